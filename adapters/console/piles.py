"""How one zone looks: its name, and under that its cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ...core.model.cards import HIDDEN, RANKS
from ...core.rules.layout import Spot

Look = Literal["plain", "heading", "name", "movable", "empty", "back", "card", "half", "covered"]
CARD = len("[TD]")
SERIES = len("8D[9D-QD]")


class Span(NamedTuple):
    text: str
    look: Look = "plain"


Line = list[Span]


class Pile(NamedTuple):
    """A zone as a player sees it."""

    name: str
    spot: Spot
    cards: list[str]
    neighbours: int  # how many of the zones that cover it hold cards
    overlaps: bool  # it covers another zone, or is covered by one
    gives: bool  # some legal move starts here
    takes: bool  # some legal move ends here


def length(line: Line) -> int:
    return sum(len(span.text) for span in line)


def is_series(spot: Spot) -> bool:
    """A place in a figure grows to both sides, so that the figure keeps its shape."""
    return spot.kind == "place" and spot.fan == "right"


def least_width(name: str, spot: Spot) -> int:
    """The room that a zone needs, whatever it holds."""
    if is_series(spot):
        return max(len(name) + 1, SERIES)
    fanned = min(spot.shown or 3, 3) if spot.fan == "right" else 1
    return max(len(name), CARD * fanned)


def picture(pile: Pile, room: int) -> list[Line]:
    """A zone's lines, none longer than `room` if that is at least its `least_width`."""
    lines = [[_name(pile)], *_cards(pile, room)]
    if is_series(pile.spot):
        return [[Span(" " * ((SERIES - length(line)) // 2)), *line] for line in lines]
    return lines


def _name(pile: Pile) -> Span:
    if pile.spot.kind != "place":
        return _caption(pile.name)
    if pile.gives:
        return _caption(f"{pile.name}*", "movable")
    # A gap in a figure is worth naming only if a card can go there.
    return _caption(pile.name if pile.cards or pile.takes else "")


def _caption(text: str, look: Look = "name") -> Span:
    """A word that starts where a card's rank does, if it has the room."""
    return Span(f" {text}".ljust(CARD) if len(text) < CARD else text, look)


def _cards(pile: Pile, room: int) -> Iterator[Line]:
    cards, spot = pile.cards, pile.spot
    if not cards:
        blank = "." if spot.kind == "place" else "--"
        # In small letters, so that a label such as AC is not taken for the card.
        yield [_caption(f"({spot.label[:2].lower()})" if spot.label else blank, "empty")]
        return
    shown = cards[-1:] if spot.fan == "none" else cards[-(spot.shown or len(cards)) :]
    # In an open zone all cards are free, except perhaps the bottom one.
    is_open, marked = pile.neighbours in spot.opens, pile.overlaps
    look: Look = "half" if is_open else "covered"
    held = int(pile.neighbours not in spot.clears and shown == cards) if is_open else len(shown)
    if is_series(spot) and _in_sequence(shown):
        yield _series(shown[:held], shown[held:], look, marked=marked)
    else:
        spans = [_card(card, look) for card in shown[:held]]
        spans += [_card(card, "card", marked=marked) for card in shown[held:]]
        across = max(room // CARD, 1) if spot.fan == "right" else 1
        yield from (spans[start : start + across] for start in range(0, len(spans), across))
    if spot.kind != "foundation" and (len(shown) < len(cards) or spot.kind == "stock"):
        yield [_caption(f"({len(cards)})")]


def _card(text: str, look: Look, *, marked: bool = False) -> Span:
    if text == HIDDEN:
        return Span(f" {text} ", "back")
    return Span(f"[{text}]" if marked else f" {text} ", look)


def _in_sequence(cards: Sequence[str]) -> bool:
    """Are these of one suit, and all up or all down, so that the ends say what lies between?"""
    if HIDDEN in cards:
        return False
    steps = {(RANKS.index(b[0]) - RANKS.index(a[0]), a[1] == b[1]) for a, b in pairwise(cards)}
    return steps in ({(1, True)}, {(-1, True)})


def _series(held: list[str], free: list[str], look: Look, *, marked: bool) -> Line:
    def ends(cards: list[str]) -> str:
        return cards[0] if len(cards) == 1 else f"{cards[0]}-{cards[-1]}"

    if held and free:
        return [Span(ends(held), look), _card(ends(free), "card", marked=True)]
    return [_card(ends(free), "card", marked=marked) if free else _card(ends(held), look)]
