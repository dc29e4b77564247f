// The rules of the game on the table, and how it is played by clicks.

import { byId, html } from "../base/dom.js";
import { _ } from "../base/language.js";
import { parseMove } from "../base/moves.js";
import { call } from "../base/rpc.js";
import {
  capital,
  choiceWords,
  label,
  paragraphs,
  withoutZoneNames,
  zoneWords,
} from "../base/words.js";
import { current } from "../game/session.js";

/** @param {(string | false | null | undefined)[]} texts */
const asParagraphs = (texts) => texts.flatMap((text) => (text ? html("p", {}, text) : []));

/**
 * Set a paragraph of the rule card, whose first sentence is its heading.
 * @type {(text: string, layout: Layout) => HTMLElement}
 */
function headed(text, layout) {
  const end = text.indexOf(". ") + 1;
  const sentences = withoutZoneNames(text.slice(end), layout).split(". ").map(capital);
  return html("p", {}, html("b", {}, heading(text.slice(0, end), layout)), sentences.join(". "));
}

/**
 * A heading may end in a zone's own name, as "Cell pocket." does. A player sees only its title.
 * @type {(text: string, layout: Layout) => string}
 */
function heading(text, layout) {
  const [, kind, name] = text.match(/^(\S+) ([a-z]+)\.$/) ?? [];
  const spot = Object.hasOwn(layout.zones, name) && layout.zones[name];
  if (!spot) return withoutZoneNames(text, layout, true);
  return `${spot.title ? capital(label(spot.title)) : kind}.`;
}

export async function showRules() {
  const { about, state, layout } = current();
  const { card, text, difficulty } = await call("rules", { game: state.game });
  const { puzzle, options } = state;
  const texts = [
    ...paragraphs(text),
    difficulty?.text,
    ...Object.entries(options).map(([name, value]) =>
      _("{option}: {value}.", { option: label(name), value: choiceWords(value) }),
    ),
    puzzle &&
      about.puzzles[puzzle] &&
      _("Puzzle {puzzle}: {about}", { puzzle, about: about.puzzles[puzzle] }),
  ];
  byId("help-title").textContent = about.title;
  byId("help-text").replaceChildren(
    ...card.map((each) => headed(each, layout)),
    ...asParagraphs(texts),
  );
  byId("help-clicks").replaceChildren(...asParagraphs(clickWords(state, layout)));
  byId("help", HTMLDialogElement).showModal();
  byId("help-pages").scrollTop = 0;
}

/** @type {(state: State, layout: Layout) => (string | false)[]} */
function clickWords(state, layout) {
  const spots = Object.values(layout.zones);
  const stocks = Object.entries(layout.zones).filter(([, spot]) => spot.tap);
  const onTable = [...spots.map((spot) => spot.tap), ...layout.picks];
  const buttons = new Set(
    state.moves
      .map((move) => parseMove(move).action)
      .filter((action) => action && !onTable.includes(action)),
  );
  const hasPairs = spots.some((spot) => spot.pairs);
  return [
    ...stocks.map(([name, { tap }]) =>
      _("“{action}” is a click on {zone}.", { action: label(tap), zone: zoneWords(name, layout) }),
    ),
    ...[...buttons].map((action) =>
      _("“{action}” is a button above the table.", { action: label(action) }),
    ),
    hasPairs &&
      _(
        "Click a card, and it leaves with its partner. If it has several, they light up: click the one that you want.",
      ),
    layout.picks.length > 0 &&
      _(
        "Where several cards leave together, click each of them. A second click puts a card back, or plays it alone if it can go alone.",
      ),
    !hasPairs &&
      !layout.picks.length &&
      _(
        "Click a card, and it goes to its best place. Click it again to try the next place. Where the choice is yours, the places light up: click one.",
      ),
    !hasPairs &&
      !layout.picks.length &&
      _("Click an empty place, or a pile that takes any card, to bring a card there."),
    spots.some((spot) => spot.whole) && _("A pile moves whole, by a click on its top card."),
    spots.some((spot) => spot.cover.length) &&
      _("White cards are free. Grey cards can't move yet, because of the cards around them."),
    _("You can also drag a card. A touch on a tight pile spreads it out first."),
  ];
}
