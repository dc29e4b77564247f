"""A state in words, for a language model: a line a zone, and the moves named by their cards."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from pasyans import Move

from ...core.model.cards import HIDDEN
from ...core.model.values import VarValue
from ...core.play.view import State
from ...core.rules.layout import Layout
from ...core.rules.variant import spelt

Piles = dict[str, list[str]]

ENDS = {
    "won": "The game is won.",
    "lost": "The game is lost.",
    "stuck": "The game is stuck: no move is legal.",
}


def described(state: State, layout: Layout) -> str:
    """It is made from the state alone, so it can show no card that the state hides."""
    piles = state["piles"]
    lines = [*_heading(state, layout), "Zones, each from its bottom card to its top card:"]
    lines += [_zone(name, piles, layout, is_locked=name in state["locked"]) for name in piles]
    if state["status"] in ENDS:
        lines.append(ENDS[state["status"]])
    else:
        lines.append("Legal moves:")
        lines += [_move(Move(move), piles, layout) for move in state["moves"]]
    return "\n".join(lines)


def _heading(state: State, layout: Layout) -> Iterator[str]:
    starts = {"deal": state["deal"], "puzzle": state["puzzle"]}
    start = {name: value for name, value in starts.items() if value is not None}
    yield f"Game: {', '.join([state['variant'], *_settings(start), *_settings(state['options'])])}"
    yield f"Moves played: {state['move_count']}"
    if state["last_move"]:
        yield f"Last move: {state['last_move']}"
    if shown := layout.shown_vars(state["vars"]):
        yield f"Variables: {', '.join(_settings({title: value for _, title, value in shown}))}"
    if state["picked"]:
        yield f"Picked: {' '.join(state['picked'])}"
    if layout.cards:
        faces = [
            f"{name} ({', '.join(filter(None, [f'rank {face.rank}', face.suit, face.colour]))})"
            for name, face in layout.cards.items()
        ]
        yield f"Cards besides the usual 52: {', '.join(faces)}"
    if layout.suits:
        suits = [f"{letter} is {suit.name} {suit.sign}" for letter, suit in layout.suits.items()]
        yield f"Suits: {', '.join(suits)}"


def _settings(values: Mapping[str, VarValue]) -> list[str]:
    return [f"{name}={spelt(value)}" for name, value in values.items()]


def _zone(name: str, piles: Piles, layout: Layout, *, is_locked: bool) -> str:
    spot = layout.zones[name]
    covering = [zone for zone in spot.cover if piles[zone]]
    notes = list(filter(None, [spot.kind, spot.title, "locked" if is_locked else ""]))
    if piles[name] and covering and len(covering) not in spot.opens:
        notes.append(f"covered by {' '.join(covering)}")
    return f"{name} ({', '.join(notes)}): {_cards(piles[name]) or 'empty'}"


def _cards(cards: list[str]) -> str:
    words = []
    for hidden, group in groupby(cards, lambda card: card == HIDDEN):
        some = list(group)
        words += [f"[{len(some)} face down]"] if hidden else some
    return " ".join(words)


def _move(move: Move, piles: Piles, layout: Layout) -> str:
    if move.action:
        tops = [_cards(piles[zone][-1:]) or "empty" for zone in move.args if zone in piles]
        return f"{move} ({', '.join(tops)})" if tops else move
    cards, target = _cards(piles[move.source][-move.length :]), piles[move.target]
    kind = layout.zones[move.target].kind
    if not target:
        return f"{move} ({cards} to an empty {kind})"
    if kind == "foundation":
        return f"{move} ({cards} to the foundation with {_cards(target[-1:])})"
    link = "with" if layout.zones[move.target].pairs else "onto"
    return f"{move} ({cards} {link} {_cards(target[-1:])})"
