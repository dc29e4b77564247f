// Choosing a game, its options and its start.

import { button, byId, hit, html } from "../base/dom.js";
import { _ } from "../base/language.js";
import { recall, remember } from "../base/preferences.js";
import { asRefusal, call, ignoreRefusal } from "../base/rpc.js";
import { capital, choiceWords, label } from "../base/words.js";
import { dealNumber } from "../game/address.js";
import { currentIfAny, deal, inTurn, onChange, take } from "../game/session.js";
import { cancelSearch, whileBusy } from "../game/waiting.js";
import {
  clearSearch,
  learnForeignNames,
  listGames,
  markedGame,
  searchedOptions,
} from "./catalogue.js";

/**
 * @typedef {object} Question
 * @property {string} [title]
 * @property {string} [trouble]
 * @property {"game" | "start" | "deal"} [asks] only the game, a given start too, or any deal
 * @property {(start: Start) => Promise<unknown>} [accept] which may refuse the answer
 */

const MOST_RECENT = 6;
const chooser = byId("chooser", HTMLDialogElement);
const puzzle = byId("puzzle", HTMLSelectElement);
const [number, winnable] = ["deal", "winnable"].map((id) => byId(id, HTMLInputElement));
let asking = "deal";
/** @type {Map<string, () => Value>} for each option, a function that reads its control */
const readers = new Map();
let described = 0; // counts the descriptions asked for, so that only the last is shown

const chosenOptions = () => Object.fromEntries([...readers].map(([name, read]) => [name, read()]));

/**
 * Ask for a game, its options and its start, until they are accepted.
 * @param {Question} [question]
 */
export function choose({
  title = _("Choose a game"),
  trouble = "",
  asks = "deal",
  accept = begin,
} = {}) {
  byId("chooser-title").textContent = title;
  asking = asks;
  Object.assign(number, { value: "", placeholder: asks === "deal" ? _("random") : "" });
  winnable.checked = recall("winnable") === true;
  clearSearch();
  listGames(currentIfAny()?.state.variant);
  offerOptions();
  chooser.onsubmit = (event) => {
    event.preventDefault();
    if (chooser.ariaBusy !== "true") whileBusy(submit(accept));
  };
  chooser.showModal();
  complain(trouble);
  // On a phone, a field with the focus would raise the keyboard over the list.
  if (matchMedia("(hover: hover)").matches) byId("search").focus();
}

export function chooseNumber() {
  choose();
  number.focus();
}

/** @param {Start} start */
async function begin(start) {
  const state = await deal(start);
  if (state) await inTurn(take)(state);
}

/** @param {NonNullable<Question["accept"]>} accept */
async function submit(accept) {
  /** @type {Start} */
  const start = { variant: markedGame()?.name, options: chosenOptions() };
  if (puzzle.value) start.puzzle = puzzle.value;
  else start.deal = dealNumber(number.value);
  if (!byId("winnables").hidden) {
    start.winnable = winnable.checked;
    remember("winnable", winnable.checked);
  }
  complain("");
  chooser.ariaBusy = "true";
  byId("looking").hidden = !start.winnable;
  try {
    await accept(start);
    chooser.close();
  } catch (error) {
    complain(asRefusal(error).message);
  } finally {
    chooser.ariaBusy = "false";
    byId("looking").hidden = true;
  }
}

function cancel() {
  cancelSearch();
  chooser.close();
}

/** @param {string} trouble */
function complain(trouble) {
  byId("trouble").textContent = capital(trouble);
  byId("chosen").scrollTop = 0;
}

function offerOptions() {
  const about = markedGame();
  button("start").disabled = !about;
  byId("chosen").classList.toggle("nothing", !about);
  if (!about) return;
  const state = currentIfAny()?.state;
  const last = state?.variant === about.name ? state.options : recall(`options.${about.name}`);
  const wanted = { ...last, ...searchedOptions(about) };
  readers.clear();
  const rows = Object.entries(about.options).map(([name, option]) => {
    const { control, read } = optionControl(
      option.choices,
      option.choices.includes(wanted[name]) ? wanted[name] : option.default,
    );
    readers.set(name, read);
    return html(
      "label",
      {},
      html("span", {}, label(name), html("small", {}, option.about)),
      control,
    );
  });
  byId("options").replaceChildren(...rows);
  const names = asking === "game" ? [] : Object.keys(about.puzzles);
  puzzle.replaceChildren(new Option(_("none"), ""), ...names.map((name) => new Option(name)));
  byId("puzzles").hidden = !names.length;
  byId("chosen-title").textContent = about.title;
  byId("aliases").textContent = about.aliases.length
    ? _("Also called {names}.", { names: about.aliases.join(", ") })
    : "";
  describeStart();
  describeGame();
}

/** @type {(choices: Value[], value: Value) => {control: HTMLElement, read: () => Value}} */
function optionControl(choices, value) {
  if (choices.length === 2 && choices.every((choice) => typeof choice === "boolean")) {
    const box = html("input", { type: "checkbox", role: "switch", checked: value === true });
    return { control: box, read: () => box.checked };
  }
  const list = html(
    "select",
    {},
    ...choices.map((choice) => new Option(choiceWords(choice), String(choice))),
  );
  list.selectedIndex = Math.max(0, choices.indexOf(value));
  return { control: list, read: () => choices[list.selectedIndex] };
}

function describeStart() {
  byId("deals").hidden = asking === "game" || Boolean(puzzle.value);
  byId("winnables").hidden = asking !== "deal" || Boolean(puzzle.value || number.value.trim());
}

/** Tell of the chosen puzzle, or else the goal and the difficulty with the chosen options. */
async function describeGame() {
  const [about, turn] = [markedGame(), ++described];
  byId("blurb").textContent = about?.puzzles[puzzle.value] ?? "";
  byId("difficulty").textContent = "";
  if (!about || puzzle.value) return;
  const asked = { variant: about.name, options: chosenOptions() };
  const rules = await call("rules", asked).catch(ignoreRefusal);
  if (!rules || turn !== described) return;
  byId("blurb").textContent = rules.card[0]?.replace(/^.*?\. /, "") ?? ""; // without its heading
  byId("difficulty").textContent = rules.difficulty?.text ?? "";
}

/** The game being played is the most recent, and its options are the ones to offer next time. */
function noteGame() {
  const shown = currentIfAny();
  if (!shown || shown.isReplay) return;
  const { variant, options } = shown.state;
  const earlier = [recall("recent") ?? []].flat().filter((name) => name !== variant);
  remember("recent", [variant, ...earlier].slice(0, MOST_RECENT));
  remember(`options.${variant}`, options);
}

/** @param {string} [wanted] */
function narrow(wanted) {
  listGames(wanted);
  offerOptions();
}

onChange(noteGame);
byId("search").oninput = () => narrow();
// Names in the other languages are fetched at the first key, and may find more.
byId("search").addEventListener(
  "input",
  () => whileBusy(learnForeignNames().then(() => narrow())),
  { once: true },
);
for (const id of ["family", "order"]) byId(id).onchange = () => narrow(markedGame()?.name);
byId("options").onchange = describeGame;
byId("catalogue").onchange = offerOptions;
byId("catalogue").ondblclick = (event) => hit(event, ".tile") && byId("start").click();
puzzle.onchange = () => {
  describeStart();
  describeGame();
};
number.oninput = describeStart;
byId("cancel").onclick = cancel;
chooser.oncancel = cancel;
