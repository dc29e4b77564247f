// All that is shown around the table: the facts, the buttons' states, the actions and the end.

import { rankLetter } from "../base/deck.js";
import { all, button, byId, html } from "../base/dom.js";
import { _, ngettext } from "../base/language.js";
import { parseMove } from "../base/moves.js";
import { recall } from "../base/preferences.js";
import {
  argumentWords,
  choiceWords,
  effectWords,
  label,
  pickWords,
  rankSign,
  startWords,
} from "../base/words.js";
import { celebrate } from "../table/animations.js";
import { speak } from "../table/messages.js";
import { focusTable } from "../table/table.js";
import { act, offerLongerLook } from "./playing.js";
import { currentIfAny } from "./session.js";

/** @import { Shown } from "./session.js" */

export function showPanel() {
  const shown = currentIfAny();
  const [focused] = all(":focus-visible");
  document.body.classList.toggle("vacant", !shown);
  if (!shown) return showNoGame();
  const { state, layout, isReplay } = shown;
  showFacts(shown);
  showButtons(shown);
  showActions(shown);
  const outcome = showEnd(shown);
  byId("viewer").hidden = !isReplay;
  if (focused) keepFocus(focused);

  const count = state.move_count;
  const happened = count
    ? _("Move {count}: {effects}.", { count, effects: effectWords(state, layout) })
    : document.title;
  speak(state.picked.length ? pickWords(state, layout) : `${happened} ${outcome}`);
}

function showNoGame() {
  document.title = "pasyans";
  byId("title").textContent = "pasyans";
  for (const id of ["undo", "redo", "hint", "restart", "rules", "review", "save"])
    button(id).disabled = true;
  for (const id of ["end", "viewer"]) byId(id).hidden = true;
}

/**
 * Pass the keyboard's focus on from a control that has gone: to the end's buttons, or the table.
 * @param {HTMLElement} focused
 */
function keepFocus(focused) {
  /** @param {HTMLElement} element */
  const isUsable = (element) =>
    element.getClientRects().length > 0 && !element.matches(":disabled");
  if (isUsable(focused) || all(":focus").some(isUsable)) return;
  const next = all("#end .primary, #run").find(isUsable);
  if (next) next.focus();
  else focusTable();
}

/** @param {Shown} shown */
function showFacts({ state, layout, about, isReplay, end }) {
  const [count, length, start] = [state.move_count, end.move_count, startWords(state)];
  document.title = `${about.title} · ${start} · pasyans`;
  byId("title").textContent = about.title;
  byId("number").textContent = start;
  byId("count").textContent = isReplay
    ? _("Move {count} of {length}", { count, length })
    : _("Moves {count}", { count });
  const ranks = Object.values(layout.zones).map((spot) => spot.label_rank);
  const inSight = Object.entries(state.vars).filter(([name]) => !layout.vars[name]?.private);
  const vars = inSight.map(([name, value]) => {
    const rank = value ? rankSign(rankLetter(Number(value))) : "?"; // 0 is not chosen yet
    const words = ranks.includes(name) ? rank : [value].flat().map(choiceWords).join(" ");
    return html("span", {}, `${label(layout.vars[name]?.title || name)} ${words}`);
  });
  byId("vars").replaceChildren(...vars);
}

/** @param {Shown} shown */
function showButtons({ state, isReplay, end, ending }) {
  button("undo").disabled = isReplay ? !state.move_count : !state.can_undo;
  button("redo").disabled = isReplay ? state.move_count === end.move_count : !state.can_redo;
  button("hint").disabled = isReplay || state.status !== "playing" || state.untold.length > 0;
  button("restart").disabled = !state.checked;
  for (const id of ["rules", "review", "save"]) button(id).disabled = false;
  offerLongerLook(false);
  byId("finish").hidden = state.status !== "playing" || !ending.moves.length;
  byId("autoplay").hidden = isReplay || typeof state.options.autoplay !== "boolean";
  byId("autoplay-switch", HTMLInputElement).checked = state.options.autoplay === true;
}

/**
 * Show how the game ended, if it has, and give those words.
 * @param {Shown} shown
 */
function showEnd({ state, about, isReplay, ending }) {
  const stalled = ending.stalled ? _("No way forward was found") : "";
  const outcome = isReplay
    ? { won: _("Won"), lost: _("Lost"), stuck: _("Stuck"), playing: "" }[state.status]
    : {
        won: _("You won!"),
        lost: _("The game is lost"),
        stuck: _("Stuck: no moves are left"),
        playing: ending.lost ? _("The game is lost: no win is left") : stalled,
      }[state.status];
  const isWon = state.status === "won";
  byId("end").hidden = !outcome;
  byId("end").classList.toggle("won", isWon);
  byId("end").classList.toggle("looked-at", isReplay);
  byId("outcome").textContent = outcome;
  const moves = ngettext("{count} move", "{count} moves", state.move_count);
  byId("summary-game").textContent = [about.title, startWords(state), moves].join(" · ");
  byId("promise").textContent = isWon || isReplay ? "" : promiseWords(state);
  for (const id of ["end-back", "end-rewind"]) byId(id).hidden = isWon || !state.can_undo;
  celebrate(isWon && !isReplay);
  return outcome;
}

/**
 * Say how a deal that was chosen as winnable could be lost.
 * @param {State} state
 */
function promiseWords({ variant, deal }) {
  const promise = recall("promise");
  if (promise?.variant !== variant || promise.deal !== deal) return "";
  return promise.hidesCards
    ? _(
        "This deal can be won, but the win needed cards that you couldn't see, and hints don't peek. Undo the mistake goes back to where it could still be won.",
      )
    : _("This deal can be won. Undo the mistake goes back to where it could still be won.");
}

/**
 * Show a button for each action that no tap on the table plays, or a menu if it has arguments.
 * @param {Shown} shown
 */
function showActions({ state, layout, isReplay }) {
  const onTable = [...Object.values(layout.zones).map(({ tap }) => tap), ...layout.picks];
  const moves = (isReplay ? [] : state.moves)
    .map(parseMove)
    .filter(({ action }) => action && !onTable.includes(action));
  const controls = [...new Set(moves.map(({ action }) => action))].map((name) => {
    const ways = moves.filter(({ action }) => action === name);
    if (ways.length === 1 && !ways[0].args.length) {
      return html("button", { name, onclick: () => act(name) }, label(name));
    }
    const items = ways.map(
      ({ move, args }) => new Option(argumentWords(args, state, layout) || label(name), move),
    );
    const list = html(
      "select",
      { name, ariaLabel: label(name) },
      new Option(`${label(name)}…`, ""),
      ...items,
    );
    list.onchange = () => {
      if (list.value) act(list.value);
      list.value = "";
    };
    return list;
  });
  const focused = all("#actions :focus")[0]?.getAttribute("name");
  byId("actions").replaceChildren(...controls);
  controls.find(({ name }) => name === focused)?.focus();
}
