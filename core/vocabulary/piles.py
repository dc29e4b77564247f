"""The usual zones. Each word takes any field of `Zone`, to add to or replace its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ..cards import ACE, RANKS, SUITS, Card, Cards
from ..effects import Effect, MoveCards
from ..errors import plural
from ..memo import Memo
from ..moves import Move
from ..position import Position
from ..zones import Pair, Zone, because, group_of, reason
from .building import any_card, same_suit, top_card, up

if TYPE_CHECKING:
    from ..referee import Picker, Referee

_SUIT_WORDS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


def _numbered(prefix: str, count: int, **fields: Any) -> list[Zone]:
    return [Zone(f"{prefix}{number}", **fields) for number in range(1, count + 1)]


def columns(count: int, build: Pair | None = None, *, prefix: str = "t", **own: Any) -> list[Zone]:
    """Columns `t1`…, fanned down. Cards that are built on each other move together."""
    usual = {"kind": "column", "lift": build or top_card, "takes_runs": True, "fan": "down"}
    return _numbered(prefix, count, build=build, **usual | own)


def _one_card(cards: Cards) -> bool:
    """A cell holds one card."""
    return len(cards) == 1


def cells(count: int, *, prefix: str = "c", **own: Any) -> list[Zone]:
    """Cells `c1`…, each for any one card."""
    usual = {"kind": "cell", "lift": top_card, "empty": any_card, "holds": _one_card}
    return _numbered(prefix, count, **usual | own)


def foundations(
    count: int = 4,
    base: int | None = ACE,
    build: Pair | None = None,
    *,
    prefix: str = "f",
    **own: Any,
) -> list[Zone]:
    """Foundations `f1`…, in the suits C D H S and round again. Cards stay on them.

    Each starts with its suit's card of rank `base` (any, if None), and by default builds up in
    suit.
    """
    build = build or up(same_suit)

    def foundation(place: int) -> Zone:
        suit = SUITS[place % 4]
        empty = own.get("empty", _starts(suit, base))
        label = "" if "empty" in own else (RANKS[base - 1] if base else "") + suit
        usual = {"empty": empty, "build": build, "holds": _built(empty, build), "label": label}
        return Zone(f"{prefix}{place + 1}", "foundation", **usual | own)

    return [foundation(place) for place in range(count)]


@cache
def _starts(suit: str, rank: int | None) -> Callable[[Card], bool]:
    why = (
        f"it starts with the {RANKS[rank - 1]}{suit}" if rank else f"it is for {_SUIT_WORDS[suit]}"
    )
    return because(why)(lambda card: card.suit == suit and rank in (None, card.rank))


@cache
def _built(empty: Callable[[Card], bool] | None, build: Pair) -> Callable[[Cards], bool]:
    def faults(cards: Cards) -> Iterator[tuple[Any, ...]]:
        if empty and not empty(cards[0]):
            yield empty, cards[0]
        yield from ((build, *pair) for pair in pairwise(cards) if not build(*pair))

    return because(lambda cards: reason(*next(faults(cards))))(lambda cards: not any(faults(cards)))


def stock(**own: Any) -> Zone:
    """The `stock`: face down, and dealt from by the action `deal`."""
    return Zone("stock", "stock", **own)


def waste(**own: Any) -> Zone:
    """The `waste`, whose top card may be played."""
    return Zone("waste", "waste", lift=own.pop("lift", top_card), **own)


def discard_pair(pile: str) -> Callable[[Position, Move], list[Effect]]:
    """The `arrival` for games of pairs: the card and the one that it is played on go to `pile`."""
    return lambda position, move: [MoveCards(move.target, pile), MoveCards(move.source, pile)]


def _room(position: Position, move: Move) -> tuple[int, int]:
    """The free cells, and the empty columns other than the target that any card may start."""
    referee, piles = position.referee, position.packed
    cells, columns, spaces = _spaces[referee]
    target = referee.index[move.target]
    spent = not piles[target] and target in spaces
    return cells(piles).count(b""), columns(piles).count(b"") - spent


def _find_spaces(referee: Referee) -> tuple[Picker, Picker, tuple[int, ...]]:
    cells, columns = (
        " ".join(z.name for z in referee.zones if z.kind == kind and z.empty is any_card)
        for kind in ("cell", "column")
    )
    return referee.pick[cells], referee.pick[columns], referee.places[columns]


_spaces = Memo(_find_spaces, 256)


def _too_long(position: Position, move: Move) -> str:
    cells, columns = _room(position, move)
    room = plural(cells, "free cell")
    if position.referee.zone(move.source).empty is any_card:
        empty = plural(len(position.empty(group_of(move.source))), "empty column")
        room += f" and {empty}"
    most = f"{(cells + 1) << columns}{'' if position[move.target] else ' to an empty column'}"
    return f"that run is {move.length} cards, and with {room} you can move {most}"


@because(_too_long)
def supermove(position: Position, move: Move) -> bool:
    """The `run_if` of games with cells: a run moves only if it could move card by card."""
    cells, columns = _room(position, move)
    return move.length <= (cells + 1) << columns
