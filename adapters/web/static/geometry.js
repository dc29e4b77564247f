// From a layout's card units to pixels. Nothing here touches the page.

import { HIDDEN } from "./words.js";

const [USUAL, TALLEST] = [1.4, 1.65]; // a card's height, in widths; a phone has height to spare
const [GAP_X, GAP_Y] = [0.07, 0.1]; // the least margins, in widths
const WIDEST_CARD = 190;
const SMALL_CARD = 70; // below this, pips are too fine
const FAN_ACROSS = 2.1; // from one column to the next, when they are turned sideways
const MOST_STRETCH = 1.28; // of the gaps; places that overlap still do

const clamp = (low, value, high) => Math.max(low, Math.min(value, high));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const rowsOf = (spots) => [...new Set(spots.map((spot) => spot.y))].sort((a, b) => a - b);
const columnRows = ({ zones }) => rowsOf(Object.values(zones).filter((spot) => spot.fan === "down"));

function cardWidth(layout, width, height) {
  const [across, down] = [width / layout.width / (1 + GAP_X), height / layout.height / (USUAL + GAP_Y)];
  return Math.max(8, Math.floor(Math.min(across, down, WIDEST_CARD)));
}

/** The same rows with their columns fanned to the right, which suits a wide screen. */
function sideways(layout) {
  const rows = rowsOf(Object.values(layout.zones));
  const turn = (spot) => ({
    ...spot,
    x: spot.x * FAN_ACROSS + (spot.fan === "none" ? (FAN_ACROSS - 1) / 2 : 0),
    y: rows.indexOf(spot.y),
    fan: spot.fan === "none" ? "none" : "right",
    room: FAN_ACROSS - 0.15,
  });
  const zones = Object.entries(layout.zones).map(([name, spot]) => [name, turn(spot)]);
  return { width: layout.width * FAN_ACROSS, height: rows.length, zones: Object.fromEntries(zones) };
}

/** The size of a card and of its index, and each zone's corner and room, on a table this big. */
export function fit(layout, width, height, large) {
  const turned = columnRows(layout).length > 1 && sideways(layout);
  const better = turned && cardWidth(turned, width, height) > cardWidth(layout, width, height) * 1.1;
  return arrange(better ? turned : layout, width, height, large);
}

function arrange(layout, width, height, large) {
  const w = cardWidth(layout, width, height);
  const small = w < SMALL_CARD;
  const tall = (height / layout.height) * 0.85;
  const h = Math.round(clamp(w * USUAL, tall, w * (small ? TALLEST : USUAL)));
  const stretch = (space, card, units, unit) =>
    clamp(unit, (space - card - 0.1 * w) / (units - 1 || 1), unit * MOST_STRETCH);
  const stepX = stretch(width, w, layout.width, w + w * GAP_X);

  // Height to spare goes to the rows of columns, or without any, to the gaps between all rows.
  const rows = columnRows(layout);
  const stepY = rows.length ? h + w * GAP_Y : stretch(height, h, layout.height, h + w * GAP_Y);
  const spare = height - (layout.height - 1) * stepY - h;
  const breath = rows.length ? Math.min(spare / 4, w * 0.25) : 0; // above the first row of columns
  const extra = Math.min((spare - breath) / (rows.length || Infinity), rows.length > 1 ? 2 * h : height);
  const left = (width - (layout.width - 1) * stepX - w) / 2;
  const top = rows.length ? 0 : spare / 2;
  const yOf = (y) =>
    top + y * stepY + extra * rows.filter((row) => row < y).length + (y >= Math.min(...rows)) * breath;

  const zones = {};
  for (const [name, spot] of Object.entries(layout.zones)) {
    const [x, y] = [left + spot.x * stepX, yOf(spot.y)].map(Math.round);
    const atEdge = spot.x + spot.room > layout.width - 0.01;
    const across = atEdge ? width - x : spot.room * stepX - w * 0.13;
    const down = h + (spot.room - 1) * stepY + extra;
    const room = spot.fan === "down" ? down : across;
    zones[name] = { ...spot, x, y, room };
  }
  return { w, h, small, index: w * (large ? (small ? 0.72 : 0.6) : small ? 0.46 : 0.29), zones };
}

/**
 * Where a pile's cards lie within their zone, whose top `clear` pixels no other zone covers.
 *
 * Each gets its corner, the `width` and `height` of the part that shows, and the size of its
 * `index`. A `slip` is a card that shows only a narrow strip, with its suit under its rank.
 */
export function spread(pile, zone, size, clear) {
  const { w, h, index } = size;
  const whole = { x: 0, y: 0, width: w, height: Math.min(h, clear), index };
  const count = zone.fan === "none" ? 1 : Math.max(1, zone.shown ?? pile.length);
  const fanned = pile.slice(-count);
  const fan = fanned.length < 2 ? null : zone.fan === "down" ? fanDown : fanRight;
  const boxes = fan ? fan(fanned, whole, zone.room, size) : fanned.map(() => whole);
  const buried = { ...whole, buried: true, width: Math.min(w, fan ? boxes[0].width : w) };
  return [...pile.slice(0, -count).map(() => buried), ...boxes];
}

function fanDown(pile, whole, room, { w, h, index, small }) {
  const covered = pile.slice(0, -1);
  const backs = covered.filter((name) => name === HIDDEN).length;
  const faces = covered.length - backs;
  const space = room - h;
  // Backs tighten first, then the faces, and last the index shrinks to stay whole.
  const back = clamp(Math.min(3, space / covered.length), (space - faces * index) / (backs || 1), h * 0.1);
  const roomy = Math.max(index + w * 0.05, small ? h * 0.52 : 30); // a finger needs more
  const step = Math.min(roomy, (space - backs * back) / (faces || 1));
  const steps = covered.map((name) => (name === HIDDEN ? back : step));
  return pile.map((_, n) => {
    const y = Math.round(sum(steps.slice(0, n)));
    if (n === covered.length) return { ...whole, y, height: h };
    return { ...whole, y, height: steps[n], index: Math.min(index, step / 0.94) };
  });
}

function fanRight(pile, whole, room, { w, index }) {
  const last = pile.length - 1;
  const slipIndex = (width, height) => Math.min(index, width / 0.85, height / 1.75);
  const step = Math.min(index * 1.05, (room - w) / last);
  if (step >= index * 0.6) {
    const slip = { ...whole, slip: true, width: step, index: slipIndex(step, whole.height) };
    return pile.map((_, n) => ({ ...(n < last ? slip : whole), x: Math.round(n * step) }));
  }
  // No whole card fits beside the rest, so all are slips, in the rows that show them biggest.
  const { across, width, height } = [1, 2, 3, 4]
    .map((rows) => ({ across: Math.ceil(pile.length / rows), height: whole.height / rows }))
    .map((grid) => ({ ...grid, width: room / grid.across }))
    .reduce((a, b) => (slipIndex(b.width, b.height) > slipIndex(a.width, a.height) ? b : a));
  return pile.map((_, n) => ({
    x: (n % across) * width,
    y: Math.floor(n / across) * height,
    width,
    height,
    index: slipIndex(width, height),
    slip: true,
  }));
}

/** The distance from a zone's top to the nearest of these zones that lies over it. */
export function clearance(zone, others, { w, h }) {
  const near = (other) => other.y > zone.y && Math.abs(other.x - zone.x) < w;
  return Math.min(h, ...others.filter(near).map((other) => other.y - zone.y));
}
