// The zones and cards on the page. Each card keeps its element from move to move, so it can glide.

import { face, outline } from "./cards.js";
import { byId, calm, html, measure } from "./dom.js";
import { clearance, fit, spread } from "./geometry.js";
import { parseMove } from "./rpc.js";
import { HIDDEN, cardWords, plural, zoneWords } from "./words.js";

export const table = byId("table");
const GLIDE = { duration: 230, easing: "cubic-bezier(.25, .7, .3, 1)", fill: "backwards" };
const ALOFT = 100000; // a z-index above every card that lies still

let layout, state;
let zones = new Map(); // by name: its element, and its cards from the bottom
let moves = [];
const cardOf = new WeakMap(); // by element

/** The zone that an element is or lies in, and for a card its `name` and `count` from the top. */
export function locate(element) {
  const zone = element.closest("[data-zone]")?.dataset.zone;
  if (!zones.has(zone)) return null;
  const { cards } = zones.get(zone);
  const card = cardOf.get(element);
  const count = card ? cards.length - cards.indexOf(card) : Math.min(1, cards.length);
  return { zone, count, name: cards.at(-count)?.name, stock: layout.zones[zone].kind === "stock" };
}

/** The elements of a zone's top `count` cards. */
export const topCards = (zone, count) => zones.get(zone).cards.slice(-count).map((c) => c.element);

/** What stands for a zone as a target: its top card, or the zone itself. */
export const landing = (zone) => topCards(zone, 1)[0] ?? zones.get(zone).element;

export const targetsOf = ({ zone, count }) =>
  moves.filter((move) => move.from === zone && move.count === count).map((move) => move.to);

/** Gives a class to just these elements. */
export function mark(className, elements = []) {
  for (const element of document.querySelectorAll(`.${className}`)) element.classList.remove(className);
  for (const element of elements) element.classList.add(className);
}

/** Shows a state, or with no arguments shows the same one again. */
export function draw(newState = state, newLayout = layout, { glide = !calm.matches } = {}) {
  if (!newState) return;
  const focus = table.contains(document.activeElement) && document.activeElement;
  if (JSON.stringify(newLayout) !== JSON.stringify(layout)) layZones(newLayout);
  [state, layout, moves] = [newState, newLayout, newState.moves.map(parseMove)];
  for (const className of ["hinted", "hinted-target", "target"]) mark(className);

  const seen = new Map(allCards().map((card) => [card, card.element.getBoundingClientRect()]));
  followCards();
  const large = document.body.classList.contains("large");
  const size = fit(layout, table.clientWidth, table.clientHeight, large);
  measure(table, { "--w": size.w, "--h": size.h });
  table.classList.toggle("plain", size.small || large);
  const moved = [...zones.keys()].flatMap((name) => placeZone(name, size));

  const origin = table.getBoundingClientRect();
  for (const card of moved) {
    for (const animation of card.element.getAnimations()) animation.cancel();
    if (glide && seen.has(card)) fly(card, seen.get(card), origin);
  }
  if (focus?.isConnected) refocus(focus);
}

/** A card loses the focus when it changes its zone. If it is now buried, its pile gets it. */
function refocus(element) {
  const stop = element.matches(".stop") ? element : landing(locate(element).zone);
  stop.closest(".stop, .zone").focus({ preventScroll: true });
}

const allCards = () => [...zones.values()].flatMap((zone) => zone.cards);

function layZones({ zones: spots }) {
  zones = new Map();
  for (const [name, spot] of Object.entries(spots)) {
    const element = html("div", { className: `zone ${spot.kind}` }, outline(spot));
    element.dataset.zone = name;
    zones.set(name, { element, cards: [] });
  }
  table.classList.toggle("figure", Object.values(spots).some((spot) => spot.cover.length));
  const inReadingOrder = Object.entries(spots).sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
  table.replaceChildren(...inReadingOrder.map(([name]) => zones.get(name).element));
}

/** Finds each card's element. Those that stayed keep theirs, so equal cards never swap. */
function followCards() {
  const loose = [];
  for (const [name, { cards }] of zones) {
    const pile = state.piles[name];
    const stays = (card, n) => pile[n] && (pile[n] === card.name || [pile[n], card.name].includes(HIDDEN));
    const first = cards.findIndex((card, n) => !stays(card, n));
    if (first >= 0) loose.push(...cards.splice(first));
  }
  const take = (at) => (at < 0 ? undefined : loose.splice(at, 1)[0]);
  const fill = (find) => {
    for (const [zone, { cards }] of zones) {
      state.piles[zone].forEach((name, n) => (cards[n] ??= find(name)));
    }
  };
  fill((name) => take(loose.findIndex((card) => card.name === name)));
  fill(() => loose.pop() ?? newCard()); // what is left was turned over on its way
  for (const card of loose) card.element.remove();
}

function newCard() {
  const card = { element: html("div", { className: "card" }) };
  cardOf.set(card.element, card);
  return card;
}

/** Lays out a zone and its pile. Returns the cards that are not where they were. */
function placeZone(name, size) {
  const { element, cards } = zones.get(name);
  const [zone, pile] = [size.zones[name], state.piles[name]];
  const filled = Object.keys(size.zones).filter((other) => state.piles[other].length);
  const clear = clearance(zone, filled.map((other) => size.zones[other]), size);
  const boxes = spread(pile, zone, size, clear);
  measure(element, {
    left: zone.x,
    top: zone.y,
    "--room": zone.room,
    width: Math.max(size.w, ...boxes.map((box) => box.x + box.width)),
    height: Math.max(clear, ...boxes.map((box) => box.y + box.height)),
  });
  const z = Math.max(0, zone.y) * 20; // what lies lower on the table lies on top
  element.style.setProperty("--z", z);
  element.classList.toggle("lane", zone.fan === "down");
  element.classList.toggle("series", zone.kind === "place" && zone.fan === "right" && pile.length > 1);
  describeZone(name);

  return cards.filter((card, n) => {
    const box = boxes[n];
    // The element is only the part that shows, so that its middle is the card's own to click.
    const { x: left, y: top, width, height } = box;
    measure(card.element, { left, top, width, height, "--index": box.index, "--y": top });
    card.element.classList.toggle("partial", height < size.h * 0.6);
    card.element.classList.toggle("slip", Boolean(box.slip));
    card.element.classList.toggle("buried", Boolean(box.buried));
    if (element.children[n + 1] !== card.element) {
      element.insertBefore(card.element, element.children[n + 1] ?? null);
    }
    describeCard(card, name, n, box.buried);

    const at = { zone: name, x: zone.x + left, y: zone.y + top, z: z + n + 1 };
    const moved = card.at?.x !== at.x || card.at?.y !== at.y || card.element.style.translate;
    Object.assign(card, { at, from: card.at });
    Object.assign(card.element.style, { zIndex: at.z, translate: "" });
    card.element.classList.remove("held", "dragged");
    return moved;
  });
}

function describeZone(name) {
  const { element } = zones.get(name);
  const [spot, { length }] = [layout.zones[name], state.piles[name]];
  const stock = spot.kind === "stock";
  const deals = stock && state.moves.includes("deal");
  element.role = stock || !length ? "button" : "group";
  element.ariaLabel = `${zoneWords(name, spot)}, ${length ? plural(length, "card") : "empty"}`;
  element.tabIndex = deals ? 0 : -1;
  element.classList.toggle("stop", stock || !length);
  element.classList.toggle("deals", deals);
  element.dataset.count = length;
}

function describeCard(card, zone, n, buried) {
  const { element } = card;
  const pile = state.piles[zone];
  if (card.name !== pile[n]) element.replaceChildren(face((card.name = pile[n])));
  const hidden = card.name === HIDDEN;
  if (hidden) for (const key of ["card", "in"]) delete element.dataset[key];
  else Object.assign(element.dataset, { card: card.name, in: zone });
  const { cover, opens, clears } = layout.zones[zone];
  const neighbours = cover.filter((other) => state.piles[other].length).length;
  const free = (n ? opens : clears).includes(neighbours);
  const movable = targetsOf({ zone, count: pile.length - n }).length > 0;
  const stop = movable || !(hidden || buried); // where the arrow keys stop
  element.classList.toggle("blocked", !free);
  element.classList.toggle("movable", movable);
  element.classList.toggle("stop", stop);
  element.role = "button";
  element.ariaHidden = stop ? null : "true";
  element.ariaLabel = `${cardWords(card.name)}, ${zoneWords(zone, layout.zones[zone])}${free ? "" : ", not free"}`;
  if (stop) element.tabIndex = movable ? 0 : -1;
  else element.removeAttribute("tabindex");
}

/** Glides a card from where it was seen. A move's consequences follow it one by one. */
function fly({ element, name, at, from }, seen, origin) {
  const translate = `${seen.x - origin.x - at.x}px ${seen.y - origin.y - at.y}px`;
  const turn = state.effects
    .filter(({ effect }) => effect === "move")
    .findLastIndex(({ cards, to }) => to === at.zone && cards.includes(name));
  const zIndex = at.z + (from.zone === at.zone ? 0 : ALOFT); // a fan that tightens stays down
  element.animate(
    [{ translate, zIndex: from.z }, { zIndex, offset: 0.001 }, { translate: "0 0", zIndex }],
    { ...GLIDE, delay: 700 * (1 - 0.9 ** Math.max(0, turn)) },
  );
}
