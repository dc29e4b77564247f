// The game in hand, and the queue in which the player's wishes wait their turn.

import { byId } from "./dom.js";
import { addressOf, addressedStart, recall, remember } from "./memory.js";
import { NO_SUCH_GAME, Refusal, call, refused } from "./rpc.js";
import { draw, table } from "./table.js";
import { tell } from "./words.js";

export const variants = new Map();

/** `length` is the game's number of moves while it is being looked through, and else null. */
export const hand = { state: null, layout: null, about: null, length: null };
export const looking = () => hand.length !== null;

const watchers = [];
export const onChange = (watcher) => watchers.push(watcher);

let queue = Promise.resolve();
let waiting = 0;

/** Makes a handler that runs after all earlier ones, and shows the reason if it is refused. */
export const inTurn = (task) => (...args) => {
  table.ariaBusy = String(++waiting > 0);
  queue = queue
    .then(() => task(...args))
    .catch(explain)
    .catch(reportError)
    .finally(() => (table.ariaBusy = String(--waiting > 0)));
  return queue;
};

/** The same, for a task that needs a game. */
export const inGame = (task) => inTurn((...args) => hand.state && task(...args));

async function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  draw();
  if (error.code === NO_SUCH_GAME) await arrive();
  else tell(error.message);
}

export const ask = (method, params) => call(method, { game: hand.state.game, ...params });

export const play = async (method, params) => show(await ask(method, params));

/** Shows a state of the game in hand. */
export async function show(state) {
  const open = !looking() && state.status === "playing";
  hand.state = state;
  tell("");
  draw(state, hand.layout);
  remember("game", open ? state.game : null);
  for (const watcher of watchers) watcher();
  const ending = open && (await ask("ending").catch(refused));
  byId("finish").hidden = !ending?.moves?.length;
}

/** Takes a game in hand: to play, or to look through from move `at`. */
export async function take(state, { at = null, replace = false } = {}) {
  const { game, variant } = state;
  if (!state.checked) at ??= 0;
  const layout = await call("layout", { game });
  const shown = at === null ? state : await call("state", { game, at: Math.min(at, state.move_count) });
  const about = variants.get(variant) ?? { title: variant, rules: "", options: {}, puzzles: {} };
  const entry = replace || game === hand.state?.game ? "replaceState" : "pushState";
  history[entry]({ game, at }, "", addressOf(state, about));
  Object.assign(hand, { layout, about, length: at === null ? null : state.move_count });
  await show(shown);
  if (!state.checked) tell("This game's rules are not installed, so it can only be looked through.");
  else if (state.puzzle && !state.move_count) tell(about.puzzles[state.puzzle] ?? "");
}

export const begin = async (start, how) => take(await call("new", start), how);

/** Opens what this entry of the tab's history, or else its address, stands for. */
export async function arrive() {
  if (!variants.size) for (const about of await call("variants")) variants.set(about.name, about);
  const { game, at } = history.state ?? { game: location.search ? null : recall("game") };
  let trouble = "";
  const start = addressedStart(variants);
  // Each falls back on the next, so that a bad address still leads to a table.
  const ways = [
    ["new", start],
    ["new", { variant: start.variant }],
    ["new", {}],
    ["new", { variant: [...variants.keys()][0] }],
  ];
  if (game) ways.unshift(["state", { game }]);
  for (const [method, params] of ways) {
    try {
      await take(await call(method, params), { at: method === "state" ? at : null, replace: true });
      break;
    } catch (error) {
      refused(error);
      if (error.code !== NO_SUCH_GAME) trouble ||= error.message;
      else if (history.state) trouble = "That game's record is gone, so this is a new game.";
    }
  }
  if (trouble) tell(trouble);
}
