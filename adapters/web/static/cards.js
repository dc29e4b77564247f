// The cards' faces. table.css chooses what shows: pips on a big card, one suit on a small one.

import { html, picture, shape, svg } from "./dom.js";
import { HIDDEN } from "./words.js";

const sides = (...rows) => rows.flatMap((y) => [[0, y], [1, y]]);
const middle = (...rows) => rows.map((y) => [0.5, y]);
const PIPS = {
  2: middle(0, 1),
  3: middle(0, 0.5, 1),
  4: sides(0, 1),
  5: [...sides(0, 1), ...middle(0.5)],
  6: sides(0, 0.5, 1),
  7: [...sides(0, 0.5, 1), ...middle(0.25)],
  8: [...sides(0, 0.5, 1), ...middle(0.25, 0.75)],
  9: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(0.5)],
  T: [...sides(0, 1 / 3, 2 / 3, 1), ...middle(1 / 6, 5 / 6)],
};

function pip(suit, [across, down]) {
  const place = `translate(${23 + 54 * across} ${16 + 80 * down}) rotate(${down > 0.5 ? 180 : 0})`;
  return shape(suit, { x: -12.5, y: -12.5, width: 25, height: 25, transform: place });
}

function art(rank, suit) {
  const draw = (kind, ...shapes) =>
    svg("svg", { class: `art ${kind}`, viewBox: "0 0 100 112" }, ...shapes);
  if (rank in PIPS) return draw("pips", ...PIPS[rank].map((spot) => pip(suit, spot)));
  if (rank === "A") return draw("ace", shape(suit, { x: 17, y: 16, width: 66, height: 66 }));
  return draw("court", shape(rank));
}

function rankText(rank) {
  const ten = rank === "T";
  return html("span", { className: ten ? "rank ten" : "rank" }, ten ? "10" : rank);
}

export function face(name) {
  if (name === HIDDEN) return html("div", { className: "face back" });
  const [rank, suit] = name;
  return html(
    "div",
    { className: `face ${"DH".includes(suit) ? "red" : "black"}`, ariaHidden: "true" },
    rankText(rank),
    picture(suit, "suit"),
    art(rank, suit),
    picture(suit, "emblem"),
  );
}

/** The outline of an empty zone, with its label: a card or a suit that it waits for, or any text. */
export function outline({ kind, label }) {
  const [, rank, suit] = label.match(/^([2-9ATJQK]?)([CDHS]?)$/) ?? [];
  const marks = [rank && rankText(rank), suit && picture(suit, "suit")].filter(Boolean);
  if (kind === "stock") marks.push(picture("again", "icon"));
  return html("div", { className: "outline", ariaHidden: "true" }, ...(marks[0] ? marks : [label]));
}
