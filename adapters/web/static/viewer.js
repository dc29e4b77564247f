// Looking through a game: step, scrub or play, and take over at any move.

import { byId, icon, pause } from "./dom.js";
import { ask, hand, inGame, looking, onChange, play, take } from "./session.js";

const PACE = 550;
const scrub = byId("scrub");
let run = null; // stands for the playing that is under way
let wanted = 0; // where the slider was last put; a fast hand skips what lies between

async function goTo(move) {
  const at = Math.max(0, Math.min(move, hand.length));
  if (!looking() || at === hand.state.move_count) return;
  await play("state", { at });
  if (!scrub.matches(":active")) bookmark(); // browsers limit how often the history may change
}

function bookmark() {
  if (looking()) history.replaceState({ ...history.state, at: hand.state.move_count }, "");
}

export const stepBy = (moves) => goTo(hand.state.move_count + moves);

function setRun(value) {
  run = value;
  byId("run").ariaLabel = run ? "Pause" : "Play";
  byId("run").replaceChildren(icon(run ? "pause" : "play"));
}

async function playThrough() {
  const mine = {};
  setRun(mine);
  if (hand.state.move_count === hand.length) await inGame(goTo)(0).then(() => pause(PACE));
  while (run === mine) {
    const before = hand.state.move_count;
    await inGame(stepBy)(1);
    if ([before, hand.length].includes(hand.state.move_count)) setRun(null);
    await pause(PACE);
  }
}

/** A handler that stops the playing first. */
const byHand = (task) => () => {
  setRun(null);
  return inGame(task)();
};

export function watchViewer() {
  byId("review").onclick = byHand(async () => take(await ask("state"), { at: looking() ? null : 0 }));
  byId("to-first").onclick = byHand(() => goTo(0));
  byId("to-previous").onclick = byHand(() => stepBy(-1));
  byId("to-next").onclick = byHand(() => stepBy(1));
  byId("to-last").onclick = byHand(() => goTo(hand.length));
  byId("run").onclick = () => (run ? setRun(null) : playThrough());
  scrub.oninput = () => {
    wanted = scrub.valueAsNumber;
    byHand(() => goTo(wanted))();
  };
  scrub.onchange = inGame(bookmark);
  byId("take-over").onclick = byHand(async () => {
    const at = hand.state.move_count;
    await take(await (at === hand.length ? ask("state") : ask("fork", { at })));
  });

  onChange(() => {
    byId("viewer").hidden = !looking();
    byId("review").ariaPressed = String(looking());
    byId("take-over").disabled = !hand.state.checked;
    if (!looking()) return setRun(null);
    scrub.max = hand.length;
    if (!scrub.matches(":active")) scrub.value = hand.state.move_count;
  });
}
