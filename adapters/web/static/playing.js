// What the player can do in a game.

import { byId, calm, pause } from "./dom.js";
import { shake } from "./flourish.js";
import { parseMove, spellMove } from "./rpc.js";
import { ask, begin, hand, inGame, looking, play, take } from "./session.js";
import { draw, landing, locate, mark, topCards } from "./table.js";
import { stepBy } from "./viewer.js";
import { moveWords, tell } from "./words.js";

const OUTLOOKS = { winning: " This game can be won.", lost: " This game can't be won from here." };

/** A handler for what can't be done while the game is being looked through. */
const inPlay = (task) =>
  inGame((...args) => {
    if (!looking()) return task(...args);
    draw();
    tell(hand.state.checked ? "Take over to play from here." : "This game can only be looked through.");
  });

// A card is found when its turn comes, because an earlier click may yet move it.
export const tap = inPlay((element) => {
  const { zone, count, stock } = locate(element) ?? {};
  if (!count && !stock) return;
  return play("tap", { zone, count: count || 1 }).catch((refusal) => {
    shake(topCards(zone, count || 1));
    throw refusal;
  });
});

export const drop = inPlay((element, target) => {
  const place = locate(element);
  return place && play("move", { move: spellMove(place.zone, target, place.count) });
});

export const act = inPlay((move) => play("move", { move }));

export const undo = inGame(() => (looking() ? stepBy(-1) : hand.state.can_undo && play("undo")));

export const redo = inGame(() => (looking() ? stepBy(1) : hand.state.can_redo && play("redo")));

export const restart = inGame(async () => take(await ask("fork", { at: 0 })));

export const newDeal = inGame(() => {
  const { variant, options } = hand.state;
  return begin({ variant, options });
});

export const finish = inPlay(async () => {
  for (const move of (await ask("ending")).moves) {
    await play("move", { move });
    if (!calm.matches) await pause(45);
  }
});

export const hint = inPlay(async () => {
  if (hand.state.status !== "playing") return;
  tell("Thinking…");
  const { move, outlook } = await ask("hint");
  const prospect = OUTLOOKS[outlook] ?? "";
  if (!move) return tell(`No move helps.${prospect}`);
  const parts = parseMove(move);
  const movers = parts.action ? actors(parts) : topCards(parts.from, parts.count);
  const targets = parts.action ? [] : [landing(parts.to)];
  mark("hinted", movers);
  mark("hinted-target", targets);
  const words = moveWords(parts, hand.state, hand.layout);
  tell(`Try: ${words}.${prospect}`, { clearOf: [...movers, ...targets] });
});

/** The stock or the control that plays an action, and the zones that it names. */
function actors({ action, args }) {
  const zones = Object.entries(hand.layout.zones)
    .filter(([name, { kind }]) => args.includes(name) || (action === "deal" && kind === "stock"))
    .map(([name]) => landing(name));
  return [...zones, ...[...byId("actions").children].filter(({ name }) => name === action)];
}
