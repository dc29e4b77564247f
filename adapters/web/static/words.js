// Cards, zones and moves in words, and the two ways of telling the player something.

import { byId, html } from "./dom.js";

export const HIDDEN = "??";
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const plural = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The name of an option, a variable or an action, as a label. */
export const label = (name) => capital(name.replaceAll("_", " "));

export const cardWords = (name) =>
  name === HIDDEN ? "face-down card" : `${RANKS[name[0]] ?? name[0]} of ${SUITS[name[1]]}`;

export const zoneWords = (name, { kind }) => (name === kind ? name : `${kind} ${name}`);

/** A move that can be played in this state. */
export function moveWords({ from, to, count, action, args }, { piles }, { zones }) {
  if (action) return [action, ...args].join(" ");
  const under = zones[to].kind !== "foundation" && piles[to].at(-1);
  const target = under ? `the ${cardWords(under)}` : zoneWords(to, zones[to]);
  return `the ${cardWords(piles[from].at(-count))} to ${target}`;
}

/** What the last move did. */
export function effectWords({ effects }, { zones }) {
  const said = effects.map(({ effect, cards, to, up }) => {
    if (effect === "move") return `${cardWords(cards[0])} to ${zoneWords(to, zones[to])}`;
    return effect === "turn" && up ? `${cardWords(cards.at(-1))} turned up` : "";
  });
  return said.filter(Boolean).join(", ");
}

/** A card as the table shows it, over the spelling that the server gave. */
function chip(name) {
  const [rank, suit] = name;
  const element = html("b", { role: "img", ariaLabel: cardWords(name) }, html("span", { className: "unseen" }, name));
  element.className = "DH".includes(suit) ? "chip red" : "chip black";
  element.dataset.face = `${rank === "T" ? 10 : rank}${SIGNS[suit]}\ufe0e`; // not as an emoji
  return element;
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Puts a message at the foot of the table, or at its head if it hides less there. */
function keepClear(message, elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const hidden = (high) => {
    message.classList.toggle("high", high);
    const own = message.getBoundingClientRect();
    return boxes.filter((box) => overlap(box, own)).length;
  };
  message.classList.toggle("high", hidden(true) < hidden(false));
}

let fading;

/** Shows a message until the next move, or for long enough to read it twice. */
export function tell(text, { clearOf = [...document.querySelectorAll(".movable")] } = {}) {
  const message = byId("message");
  const parts = capital(text).split(/\b([2-9ATJQK][CDHS])\b/);
  message.replaceChildren(...parts.map((part, n) => (n % 2 ? chip(part) : part)).filter(Boolean));
  clearTimeout(fading);
  if (!text) return;
  keepClear(message, clearOf);
  fading = setTimeout(tell, 6000 + 60 * text.length, "");
}

/** Says to a screen reader what others can see. */
export function speak(text) {
  byId("spoken").textContent = text;
}
