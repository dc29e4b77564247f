// Choosing a game, and reading its rules.

import { byId, html } from "./dom.js";
import { dealNumber } from "./memory.js";
import { refused } from "./rpc.js";
import { begin, hand, inTurn, variants } from "./session.js";
import { capital, label } from "./words.js";

const chooser = byId("chooser");
const [variant, puzzle, deal] = ["variant", "puzzle", "deal"].map(byId);
let fields = []; // each option's name, and a function that reads its value

/** Asks for a game, its options and its start, until `then` accepts them. */
export function choose({ title = "Choose a game", trouble = "", blank = "random", then = begin } = {}) {
  byId("chooser-title").textContent = title;
  byId("trouble").textContent = capital(trouble);
  const games = [...variants.values()].sort((a, b) => a.title.localeCompare(b.title));
  variant.replaceChildren(...games.map((about) => new Option(about.title, about.name)));
  if (variants.has(hand.state?.variant)) variant.value = hand.state.variant;
  Object.assign(deal, { value: "", placeholder: blank });
  offerOptions();

  chooser.onsubmit = (event) => {
    event.preventDefault();
    const options = Object.fromEntries(fields.map(([name, read]) => [name, read()]));
    const start = puzzle.value ? { puzzle: puzzle.value } : { deal: dealNumber(deal.value) };
    inTurn(async () => {
      try {
        await then({ variant: variant.value, options, ...start });
        chooser.close();
      } catch (error) {
        refused(error);
        byId("trouble").textContent = capital(error.message);
      }
    })();
  };
  chooser.showModal();
}

export function chooseNumber() {
  choose();
  deal.focus();
}

function offerOptions() {
  const about = variants.get(variant.value);
  const current = hand.state?.variant === about.name ? hand.state.options : {};
  const rows = [];
  fields = Object.entries(about.options).map(([name, option]) => {
    const [control, read] = optionControl(option.choices, current[name] ?? option.default);
    const words = html("span", {}, label(name), html("small", {}, option.about));
    rows.push(html("label", {}, words, Object.assign(control, { name })));
    return [name, read];
  });
  byId("options").replaceChildren(...rows);
  const names = Object.keys(about.puzzles);
  puzzle.replaceChildren(new Option("none", ""), ...names.map((name) => new Option(name)));
  byId("puzzles").hidden = !names.length;
  describeStart();
}

function optionControl(choices, value) {
  if (choices.length === 2 && choices.every((choice) => typeof choice === "boolean")) {
    const box = html("input", { type: "checkbox", role: "switch", checked: value });
    return [box, () => box.checked];
  }
  const list = html("select", {}, ...choices.map((choice) => new Option(choice)));
  list.selectedIndex = Math.max(0, choices.indexOf(value));
  return [list, () => choices[list.selectedIndex]];
}

function describeStart() {
  const about = variants.get(variant.value);
  byId("deals").hidden = Boolean(puzzle.value);
  byId("blurb").textContent = about.puzzles[puzzle.value] ?? paragraphs(about.rules)[0];
}

const SWITCHED = new Map([[true, "on"], [false, "off"]]);
const paragraphs = (text) => text.split(/\n\s*\n/);

export function showRules() {
  const { about, state } = hand;
  const settings = Object.entries(state.options).map(([name, value]) => `${name} ${SWITCHED.get(value) ?? value}`);
  const texts = [
    ...paragraphs(about.rules),
    settings.length && `Options: ${settings.join(", ")}.`,
    about.puzzles[state.puzzle] && `Puzzle ${state.puzzle}: ${about.puzzles[state.puzzle]}`,
  ];
  byId("help-title").textContent = about.title;
  byId("help-text").replaceChildren(...texts.filter(Boolean).map((text) => html("p", {}, text)));
  byId("help").showModal();
}

variant.onchange = offerOptions;
puzzle.onchange = describeStart;
byId("cancel").onclick = () => chooser.close();
