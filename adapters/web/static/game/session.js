// The game on the table, and the queue in which the player's wishes wait their turn.
//
// An entry of the tab's history is `{game, at, behind}`: a game's id, the move in view if it is a
// replay, and the game of the entry before. So a reload goes on, and Back returns to the last game.

import { HIDDEN } from "../base/deck.js";
import { byId } from "../base/dom.js";
import { _ } from "../base/language.js";
import { recall, remember } from "../base/preferences.js";
import {
  asRefusal,
  call,
  GAME_HAS_CHANGED,
  ignoreRefusal,
  NO_SUCH_GAME,
  RECORD_NOT_WRITTEN,
} from "../base/rpc.js";
import { capital, refusalWords } from "../base/words.js";
import { drawn } from "../geometry/arrangements.js";
import { tell } from "../table/messages.js";
import { clear, draw, redraw } from "../table/table.js";
import { addressedStart, addressOf, startOf } from "./address.js";
import { cancelSearch, isSeekingHint, search, whileBusy } from "./waiting.js";

/**
 * A game as the table shows it. It stays one object through all the moves and steps made on it.
 * @typedef {object} Shown
 * @property {State} state
 * @property {Layout} layout
 * @property {Variant} about
 * @property {boolean} isReplay whether it is being looked through, and not played
 * @property {State} end its last state, as it was when it came on the table
 * @property {Results["ending"] & {stalled?: boolean}} ending the moves that finish it, or whether
 *   it is proved lost; it is `stalled` if a hint has found no move, and has proved nothing
 */

const NO_ENDING = { moves: [], lost: false };

/** @type {Map<string, Variant>} */
export const variants = new Map();
/** @type {Shown | null} */
let shown = null;
/** @type {(() => void)[]} */
const watchers = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const currentIfAny = () => shown;

/** Give the game on the table, where there is sure to be one. */
export function current() {
  if (!shown) throw new Error("no game is on the table");
  return shown;
}

export const isReplay = () => Boolean(shown?.isReplay);

/** @param {() => void} watcher */
export const onChange = (watcher) => watchers.push(watcher);

export function announceChange() {
  for (const watcher of watchers) watcher();
}

/**
 * Make a handler that runs after all earlier ones, and shows the reason if it is refused.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} task
 * @returns {(...args: Args) => Promise<unknown>}
 */
export const inTurn =
  (task) =>
  (...args) => {
    queue = whileBusy(
      queue
        .then(() => task(...args))
        .catch(recover)
        .catch(explain)
        .catch(reportError),
    );
    return queue;
  };

/**
 * The same, for a task on the game that the player sees. It lapses if another is shown by its turn.
 * @type {typeof inTurn}
 */
export const inGame =
  (task) =>
  (...args) => {
    const seen = shown;
    return inTurn(() => {
      if (isSeekingHint()) cancelSearch();
      return shown && shown === seen && task(...args);
    })();
  };

/**
 * Start a search, and let the queue go on. Its result, or its refusal, then takes its turn.
 * @template T
 * @param {Promise<T | null>} searching
 * @param {(found: T) => unknown} then
 */
export function whenFound(searching, then) {
  const seen = shown;
  const use = inTurn(async () => {
    const found = await searching;
    if (found && shown === seen) await then(found);
  });
  searching.then(use, use);
}

/** @param {unknown} error */
function recover(error) {
  const { code } = asRefusal(error);
  if (code === NO_SUCH_GAME) return arrive();
  if (code === GAME_HAS_CHANGED) return catchUp();
  throw error;
}

/** @param {unknown} error */
function explain(error) {
  const { code } = asRefusal(error);
  const advice =
    code === RECORD_NOT_WRITTEN ? `. ${_("If it is open in the console, quit that first.")}` : "";
  redraw();
  tell(refusalWords(error, shown?.layout) + advice);
}

/** The params that name the game as the table shows it. The server refuses if it has gone on. */
export const asShown = () => ({ game: current().state.game, seq: current().state.seq });

/**
 * @template {keyof Results} Method
 * @param {Method} method
 * @param {object} [params]
 */
export const ask = (method, params) => call(method, { ...asShown(), ...params });

/** Ask how the game stands, whatever has happened to it elsewhere. */
export const latestState = () => call("state", { game: current().state.game });

/** @type {(method: "state" | "move" | "tap" | "put_back" | "tell" | "undo" | "redo", params?: object) => Promise<void>} */
export const play = async (method, params) => show(await ask(method, params));

/**
 * Show a state of the game on the table.
 * @param {State} state
 */
export async function show(state) {
  const game = current();
  game.state = state;
  tell("");
  draw(state, game.layout);
  announceChange();
  await learnEnding();
}

/** Ask whether only moves home are left, or no win at all. */
export async function learnEnding() {
  const game = current();
  const goesOn = !game.isReplay && game.state.status === "playing";
  const ending = (goesOn && (await ask("ending").catch(ignoreRefusal))) || NO_ENDING;
  if (!game.isReplay) remember("game", goesOn && !ending.lost ? game.state.game : null);
  const isNews = JSON.stringify(ending) !== JSON.stringify(game.ending);
  game.ending = ending;
  if (isNews) announceChange();
}

/**
 * Note whether a hint has found no way forward. The next move clears that.
 * @param {boolean} stalled
 */
export function setStalled(stalled) {
  const game = current();
  if (stalled === Boolean(game.ending.stalled)) return;
  game.ending = { ...game.ending, stalled };
  announceChange();
}

/**
 * Put a game on the table: to play, or to look through from move `at`.
 * @param {State} end
 * @param {{at?: number | null, replace?: boolean}} [how]
 */
export async function take(end, { at = null, replace = false } = {}) {
  const { game, variant, seq, move_count: length } = end;
  if (!end.checked) at ??= 0;
  cancelSearch();
  const layout = drawn(await call("layout", { game }));
  const state = at === null ? end : await call("state", { game, seq, at: Math.min(at, length) });
  if (end.checked && !variants.has(variant)) variants.set(variant, await call("adopt", { game })); // its record has its rules
  const about = variants.get(variant) ?? strangeVariant(variant);
  const address = addressOf(await startOf(end), about);
  // One replay takes the place of another, so that Back always leaves them.
  if (replace || (isReplay() && at !== null))
    history.replaceState({ ...history.state, game, at }, "", address);
  else history.pushState({ game, at, behind: shown?.state.game }, "", address);
  shown = { state, layout, about, isReplay: at !== null, end, ending: NO_ENDING };
  await show(state);
  if (!end.checked)
    tell(_("This game's rules are not installed, so it can only be looked through."));
  else if (end.puzzle && !length) tell(about.puzzles[end.puzzle] ?? "");
}

/** @type {(name: string) => Variant} */
const strangeVariant = (name) => ({
  name,
  title: name,
  family: "",
  aliases: [],
  options: {},
  puzzles: {},
  difficulty: null,
});

/**
 * Deal a game, without showing it. Give null if the player won't wait for a winnable one.
 * @param {Start} start
 */
export async function deal(start) {
  const state = await search(
    start.winnable ? _("Looking for a winnable deal…") : _("Dealing…"),
    "new",
    start,
  );
  if (state && start.winnable) {
    const hidesCards = Object.values(state.piles).flat().includes(HIDDEN);
    remember("promise", { variant: state.variant, deal: state.deal, hidesCards });
  }
  return state;
}

/** Show the game as it now stands, if another tab or the console has played on in it. */
export async function catchUp() {
  const [latest, { state }] = [await latestState(), current()];
  if (latest.seq === state.seq) return;
  await take(latest, { at: isReplay() ? state.move_count : null, replace: true });
  tell(_("This game has gone on in another window. This is how it stands now."));
}

/** Open what this entry of the tab's history, or else its address, stands for. */
export async function arrive() {
  try {
    if (!variants.size)
      for (const about of await call("variants", { brief: true })) variants.set(about.name, about);
    const { game, at } = history.state ?? { game: location.search ? null : recall("game") };
    const state = game && (await call("state", { game }).catch(unlessGone));
    if (state) await take(state, { at, replace: true });
    else
      await startAfresh(
        history.state ? _("That game's record is gone, so this is a new game.") : "",
      );
  } catch (error) {
    vacate(asRefusal(error).message);
  }
}

/** @param {unknown} error */
function unlessGone(error) {
  if (asRefusal(error).code !== NO_SUCH_GAME) throw error;
}

/**
 * Each start falls back on the next, so that a bad address still leads to a table.
 * @param {string} trouble
 */
async function startAfresh(trouble) {
  const addressed = addressedStart(variants);
  for (const start of [
    addressed,
    { variant: addressed.variant },
    {},
    { variant: [...variants.keys()][0] },
  ]) {
    try {
      await take(await call("new", start), { replace: true });
      return trouble && tell(trouble);
    } catch (error) {
      const { code, message: reason } = asRefusal(error);
      if (!code) throw error; // the server is gone
      trouble ||= _("This is a new game, since the address can't be used: {reason}", { reason });
    }
  }
  vacate(trouble);
}

/**
 * Show no game at all. The entry and its address stay as they are, for another try.
 * @param {string} reason
 */
export function vacate(reason) {
  shown = null;
  clear();
  tell("");
  byId("why-vacant").textContent = capital(reason);
  announceChange();
}
