// All that is shown around the table: the facts, the buttons' states, the actions and the end.

import { byId, html } from "./dom.js";
import { celebrate } from "./flourish.js";
import { act } from "./playing.js";
import { parseMove } from "./rpc.js";
import { hand, looking } from "./session.js";
import { effectWords, label, plural, speak } from "./words.js";

const OUTCOMES = { won: "You won!", lost: "The game is lost", stuck: "Stuck: no moves are left" };

export function showPanel() {
  const { state, layout, about, length } = hand;
  const { deal, puzzle, move_count: count, options } = state;
  const start = puzzle ? `Puzzle ${puzzle}` : deal ? `Deal ${deal}` : "Own board";
  document.title = `${about.title} · ${start} · pasyans`;
  byId("title").textContent = about.title;
  byId("number").textContent = start;
  byId("count").textContent = looking() ? `Move ${count} of ${length}` : `Moves ${count}`;
  const vars = Object.entries(state.vars).map(([name, v]) => html("span", {}, `${label(name)} ${v}`));
  byId("vars").replaceChildren(...vars);

  byId("undo").disabled = looking() ? !count : !state.can_undo;
  byId("redo").disabled = looking() ? count === length : !state.can_redo;
  byId("hint").disabled = looking() || state.status !== "playing";
  byId("restart").disabled = !state.checked;
  byId("autoplay").hidden = looking() || typeof options.autoplay !== "boolean";
  byId("autoplay").control.checked = options.autoplay;
  showActions();

  const outcome = OUTCOMES[state.status];
  Object.assign(byId("end"), { hidden: !outcome, className: state.status });
  byId("end").classList.toggle("looked-at", looking());
  byId("outcome").textContent = looking() ? label(state.status) : (outcome ?? "");
  byId("summary").textContent = `${about.title}, ${start.toLowerCase()}, ${plural(count, "move")}`;
  celebrate(state.status === "won" && !looking());
  byId("end-back").hidden = state.status === "won" || !state.can_undo;
  speak(`${count ? `Move ${count}: ${effectWords(state, layout)}` : document.title}. ${outcome ?? ""}`);
}

/** A button for each action that no stock stands for, or a menu if it has arguments. */
function showActions() {
  const hasStock = Object.values(hand.layout.zones).some(({ kind }) => kind === "stock");
  const moves = (looking() ? [] : hand.state.moves)
    .map(parseMove)
    .filter(({ action, move }) => action && !(hasStock && move === "deal"));
  const controls = [...new Set(moves.map(({ action }) => action))].map((name) => {
    const ways = moves.filter(({ action }) => action === name);
    if (ways.length === 1 && !ways[0].args.length) {
      return html("button", { name, onclick: () => act(name) }, label(name));
    }
    const items = ways.map(({ move, args }) => new Option(args.join(" ") || name, move));
    const onchange = ({ target }) => target.value && act(target.value);
    const heading = new Option(`${label(name)}…`, "");
    return html("select", { name, ariaLabel: label(name), onchange }, heading, ...items);
  });
  const focused = byId("actions").contains(document.activeElement) && document.activeElement.name;
  byId("actions").replaceChildren(...controls);
  controls.find(({ name }) => name === focused)?.focus();
}
