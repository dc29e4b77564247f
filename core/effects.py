"""The four things that can happen on the table. Applying one runs no rule."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from attrs import field, frozen

from .cards import CARDS, TURN_DOWN, TURN_UP, Card, Pile

Value = int | str | bool
Index = Mapping[str, int]  # where each zone's pile is


def _too_few(zone: str, pile: Pile, count: int) -> ValueError:
    return ValueError(f"{zone} has {len(pile)} cards, so its top {count} can't be taken")


class _Alone:
    """Lets a rule return one effect where a list of them is due."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Self]:
        yield self


@frozen
class MoveCards(_Alone):
    """The top `count` cards go from one zone to another: as they lie, or in `reverse`."""

    source: str
    target: str
    count: int = 1
    reverse: bool = False

    def apply(self, piles: list[Pile], index: Index) -> None:
        pile, count = piles[place := index[self.source]], self.count
        if not 0 < count <= len(pile):
            raise _too_few(self.source, pile, count)
        piles[place] = pile[:-count]
        piles[index[self.target]] += pile[: -count - 1 : -1] if self.reverse else pile[-count:]


@frozen
class TurnCards(_Alone):
    """The top `count` cards of a zone are turned face `up`, or down, each in its place."""

    zone: str
    count: int = 1
    up: bool = True

    def apply(self, piles: list[Pile], index: Index) -> None:
        pile, count = piles[place := index[self.zone]], self.count
        if not 0 < count <= len(pile):
            raise _too_few(self.zone, pile, count)
        piles[place] = pile[:-count] + pile[-count:].translate(TURN_UP if self.up else TURN_DOWN)


def _packed(piles: Mapping[str, Iterable[Card]]) -> tuple[tuple[str, Pile], ...]:
    return tuple((zone, bytes(CARDS[card] for card in cards)) for zone, cards in piles.items())


@frozen
class ArrangePiles(_Alone):
    """The cards of some zones are laid out anew among them, as after a shuffle."""

    piles: tuple[tuple[str, Pile], ...] = field(converter=_packed)

    def apply(self, piles: list[Pile], index: Index) -> None:
        before = b"".join(piles[index[zone]] for zone, _ in self.piles)
        after = b"".join(pile for _, pile in self.piles)
        if sorted(before.translate(TURN_UP)) != sorted(after.translate(TURN_UP)):
            raise ValueError("an arrangement must hold just the cards that its zones held")
        for zone, pile in self.piles:
            piles[index[zone]] = pile


@frozen
class SetVar(_Alone):
    """One of the game's variables gets a new value: a whole number, a string or a bool."""

    name: str
    value: Value = field()

    @value.validator
    def _storable(self, _: object, value: object) -> None:
        if not isinstance(value, int | str):
            raise ValueError(f"{self.name} must be a whole number, a string or a bool")


Effect = MoveCards | TurnCards | ArrangePiles | SetVar
"""Any one thing that can happen on the table."""
Effects = tuple[Effect, ...]
