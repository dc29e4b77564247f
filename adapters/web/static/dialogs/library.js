// My games: the past and unfinished games, and the statistics.

import { byId, html } from "../base/dom.js";
import { _, ngettext } from "../base/language.js";
import { asRefusal, call } from "../base/rpc.js";
import { capital, choiceWords, label, startWords, timeWords } from "../base/words.js";
import { currentIfAny, inTurn, isReplay, take, variants } from "../game/session.js";

const PAGE = 50;
const dialog = byId("library", HTMLDialogElement);
const [variantFilter, statusFilter] = ["past-variant", "past-status"].map((id) =>
  byId(id, HTMLSelectElement),
);
let limit = PAGE;

/** @param {string} variant */
const titleOf = (variant) => variants.get(variant)?.title ?? variant;

/**
 * The options that are not the usual ones.
 * @param {PastGame | Stats} played
 */
function optionWords({ variant, options }) {
  const usual = variants.get(variant)?.options ?? {};
  const chosen = Object.entries(options).filter(([name, value]) => value !== usual[name]?.default);
  return chosen.map(([name, value]) =>
    _("{option}: {value}", { option: label(name), value: choiceWords(value) }),
  );
}

/** @param {(string | false)[]} parts */
const facts = (...parts) => html("small", {}, parts.filter(Boolean).join(" · "));

/** @param {PastGame} entry */
function gameRow(entry) {
  const { variant, status, move_count: count, seconds, created } = entry;
  const result = { playing: _("Unfinished"), won: _("Won"), lost: _("Lost"), stuck: _("Stuck") }[
    status
  ];
  const date = new Date(created).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  /** @type {(text: string, at: number | null) => HTMLElement} */
  const button = (text, at) =>
    html("button", { type: "button", onclick: () => void open(entry.game, at) }, text);
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("b", {}, titleOf(variant)),
      html("span", { className: `result ${status}` }, result),
      facts(
        startWords(entry),
        ...optionWords(entry),
        ngettext("{count} move", "{count} moves", count),
        seconds ? timeWords(seconds) : "",
      ),
      facts(date, !entry.counts && _("Not in the statistics")),
    ),
    html(
      "div",
      { className: "buttons" },
      ...(status === "won" ? [] : [button(_("Go on"), null)]),
      button(_("Replay"), 0),
    ),
  );
}

/** @param {Stats} stats */
function statsRow(stats) {
  const figures = [
    [_("Played"), stats.played],
    [_("Wins"), stats.won],
    [_("Rate"), `${Math.round((100 * stats.won) / stats.played)}%`],
    [_("Streak"), stats.streak],
    [_("Best streak"), stats.best_streak],
    [_("Fewest moves"), stats.fewest_moves],
    [_("Best time"), stats.best_seconds && timeWords(stats.best_seconds)],
    [_("Best score"), stats.best_score],
  ].filter(([, value]) => value !== null);
  const cells = figures.map(([name, value]) =>
    html("div", {}, html("dt", {}, String(name)), html("dd", {}, String(value))),
  );
  return html(
    "li",
    {},
    html("b", {}, titleOf(stats.variant)),
    facts(...optionWords(stats)),
    html("dl", {}, ...cells),
  );
}

function complain(trouble = "") {
  byId("past-trouble").textContent = capital(trouble);
  if (trouble) byId("past-pages").scrollTop = 0;
}

/**
 * A handler that shows a refusal in the dialog, which hides the table's messages.
 * @type {typeof inTurn}
 */
const inDialog =
  (task) =>
  (...args) =>
    inTurn(async () => {
      try {
        await task(...args);
      } catch (error) {
        complain(asRefusal(error).message);
      }
    })();

const open = inDialog(async (/** @type {string} */ game, /** @type {number | null} */ at) => {
  const isInHand = currentIfAny()?.state.game === game && !isReplay() && at === null;
  await take(await call("state", { game }), { at, replace: isInHand });
  dialog.close();
});

const refresh = inDialog(async () => {
  const [variant, status] = [variantFilter.value || null, statusFilter.value || null];
  const { games, count, stats, warnings } = await call("library", { variant, status, limit });
  byId("past-games").replaceChildren(...games.map(gameRow));
  byId("past-stats").replaceChildren(...stats.map(statsRow));
  byId("past-more").hidden = games.length === count;
  byId("no-games").hidden = count > 0;
  byId("no-stats").hidden = stats.length > 0;
  byId("past-warnings").textContent = warnings.join("\n");
  if (variant || variantFilter.value) return; // one may have been chosen during the call
  const played = [...new Set([...stats, ...games].map((each) => each.variant))];
  variantFilter.replaceChildren(
    new Option(_("All games"), ""),
    ...played.map((name) => new Option(titleOf(name), name)),
  );
});

/** @param {"games" | "stats"} page */
function showPage(page) {
  dialog.dataset.page = page;
  byId("to-games").ariaPressed = String(page === "games");
  byId("to-stats").ariaPressed = String(page === "stats");
}

function fromTheTop() {
  limit = PAGE;
  complain();
  byId("past-pages").scrollTop = 0;
  return refresh();
}

export function showLibrary() {
  for (const filter of [variantFilter, statusFilter]) filter.value = "";
  byId("past-games").replaceChildren();
  showPage("games");
  dialog.showModal();
  return fromTheTop();
}

for (const filter of [variantFilter, statusFilter]) filter.onchange = fromTheTop;
byId("to-games").onclick = () => showPage("games");
byId("to-stats").onclick = () => showPage("stats");
byId("past-more").onclick = () => {
  limit += PAGE;
  refresh();
};
