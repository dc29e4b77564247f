// What the player can do in a game.

import { all, byId, pause, reducedMotion } from "../base/dom.js";
import { _ } from "../base/language.js";
import { parseMove, spellMove } from "../base/moves.js";
import { recall } from "../base/preferences.js";
import { call } from "../base/rpc.js";
import { hintWords, reasonWords } from "../base/words.js";
import { stepBy } from "../replay/viewer.js";
import { shake } from "../table/animations.js";
import { tell } from "../table/messages.js";
import { landing, locate, mark, redraw, setsWith, topCards, zoneElement } from "../table/table.js";
import { addressedStart } from "./address.js";
import {
  asShown,
  current,
  currentIfAny,
  deal,
  inGame,
  inTurn,
  isReplay,
  learnEnding,
  play,
  setStalled,
  take,
  variants,
  whenFound,
} from "./session.js";
import { cancelSearch, search } from "./waiting.js";

/** @type {Move | undefined} the move last advised, which a click on its marked card plays */
let pointedOut;

/**
 * Make a handler for what can't be done in a replay. It ends any search, which it would outdate.
 * @type {typeof inGame}
 */
export const inPlay = (task) =>
  inGame((...args) => {
    if (isReplay()) return refuseInReplay();
    cancelSearch();
    return task(...args);
  });

function refuseInReplay() {
  redraw();
  tell(
    current().state.checked
      ? _("Take over to play from here.")
      : _("This game can only be looked through."),
  );
}

/**
 * A click on a stock is for the stock, wherever the card that was on top has gone by its turn.
 * @type {(element: HTMLElement, repeat?: boolean) => Promise<unknown>}
 */
export function tap(element, repeat = false) {
  const place = locate(element);
  return place?.acts ? tapInTurn(zoneElement(place.zone), false) : tapInTurn(element, repeat);
}

// A card is found when its turn comes, because an earlier click may yet move it.
const tapInTurn = inPlay(
  async (/** @type {HTMLElement} */ element, /** @type {boolean} */ repeat) => {
    const place = locate(element);
    // The second click of a double-click would land on whatever the first one uncovered.
    if (!place || (repeat && !current().state.picked.includes(place.zone))) return;
    const [zone, count] = [place.zone, place.count || 1];
    const isAdvised =
      element.matches(".hinted") && pointedOut?.from === zone && pointedOut.count === count;
    if (isAdvised) return play("move", { move: pointedOut?.move });
    await play("tap", { zone, count }).catch((refusal) => {
      shake(place.count ? topCards(zone, count) : [zoneElement(zone)]);
      throw refusal;
    });
  },
);

export const putBack = () => currentIfAny()?.state.picked.length && inGame(play)("put_back");

/** A card that is dropped on another of a set picks the two. */
export const drop = inPlay(
  async (/** @type {HTMLElement} */ card, /** @type {string} */ target) => {
    const place = locate(card);
    if (!place) return;
    const move = spellMove(place.zone, target, place.count);
    const sets =
      current().state.moves.includes(move) || place.count > 1 ? [] : setsWith(place.zone, target);
    const pair = sets.find(({ args }) => args.length === 2);
    if (pair || !sets.length) return play("move", { move: pair?.move ?? move });
    redraw();
    for (const zone of [place.zone, target]) {
      if (!current().state.picked.includes(zone)) await play("tap", { zone });
    }
  },
);

export const act = inPlay((/** @type {string} */ move) => play("move", { move }));

export const dealFromStock = inPlay(() => {
  const move = Object.values(current().layout.zones).find((spot) => spot.tap)?.tap;
  return move && play("move", { move });
});

export const takeBack = inPlay(() => current().state.can_undo && play("undo"));
const bringBack = inPlay(() => current().state.can_redo && play("redo"));

export const undo = () => (isReplay() ? inGame(stepBy)(-1) : takeBack());
export const redo = () => (isReplay() ? inGame(stepBy)(1) : bringBack());

export const restart = inGame(async () =>
  take(await call("fork", { game: current().state.game, at: 0 })),
);

export const newDeal = inTurn(() => {
  const { variant, options } = currentIfAny()?.state ?? addressedStart(variants);
  whenFound(deal({ variant, options, winnable: recall("winnable") === true }), take);
});

export const finish = inPlay(async () => {
  for (const move of current().ending.moves) {
    await play("move", { move });
    if (!reducedMotion.matches) await pause(45);
  }
});

/** @type {object | null} the game in which a longer look has found a win, which hints then follow */
let wonByLongLook = null;

export const hint = inPlay((/** @type {boolean | void} */ lookLonger) => {
  const game = current();
  const { seq, status } = game.state;
  if (status !== "playing") return;
  const longer = lookLonger || wonByLongLook === game || undefined;
  whenFound(search(_("Thinking…"), "hint", { ...asShown(), longer }), (found) => {
    wonByLongLook = longer && found.outlook === "winning" ? game : null;
    return game.state.seq === seq && showHint(found);
  });
});

/** @param {Results["hint"]} hint */
function showHint({ move, outlook, purpose, can_look_longer }) {
  if (outlook === "lost") return learnEnding();
  setStalled(!move);
  offerLongerLook(Boolean(can_look_longer));
  if (!move) return;
  const why = purpose ? [reasonWords(purpose, current().layout)] : [];
  const prospect = outlook === "winning" ? [_("This game can be won.")] : [];
  tell([pointOut(move), ...why, ...prospect].join(" "), { advice: true });
}

/** @param {boolean} isOffered */
export function offerLongerLook(isOffered) {
  byId("longer").hidden = !isOffered;
}

/**
 * Mark a move's cards on the table, and give the words that advise it.
 * @param {string} spelling
 */
export function pointOut(spelling) {
  const [move, { state, layout }] = [parseMove(spelling), current()];
  pointedOut = move;
  mark("hinted", move.action ? actors(move) : topCards(move.from, move.count));
  mark("hinted-target", Object.hasOwn(layout.zones, move.to) ? [landing(move.to)] : []);
  return hintWords(move, state, layout);
}

/**
 * List the stock or the control that plays an action, and the zones that it names.
 * @param {Move} move
 */
function actors({ action, args }) {
  const zones = Object.entries(current().layout.zones)
    .filter(([name, spot]) => args.includes(name) || spot.tap === action)
    .map(([name]) => landing(name));
  return [
    ...zones,
    ...all("#actions > *").filter((control) => control.getAttribute("name") === action),
  ];
}
