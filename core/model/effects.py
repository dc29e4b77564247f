"""The four things that can happen on the table. `Position.apply` makes them happen."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Self

import cython
from attrs import field, frozen

from .cards import Card, Cards
from .values import VarValue, variable_value


@cython.cclass
class _Alone:
    """Lets a rule return one effect where a list of them is due."""

    __slots__ = ()

    def __iter__(self) -> Iterator[Self]:
        return iter((self,))


# The two commonest effects keep their fields in these, where the compiled engine reads them in C.


@cython.cclass
class MoveFields(_Alone):
    __slots__ = ("count", "reverse", "source", "target")


@cython.cclass
class TurnFields(_Alone):
    __slots__ = ("count", "up", "zone")


@frozen
class MoveCards(MoveFields):
    """The top `count` cards go from one zone to another: as they lie, or in `reverse`."""

    source: str
    target: str
    count: int = 1
    reverse: bool = False


@frozen
class TurnCards(TurnFields):
    """The top `count` cards of a zone are turned face `up`, or down, each in its place."""

    zone: str
    count: int = 1
    up: bool = True


@frozen(init=False, repr=False, match_args=False)
class ArrangePiles(_Alone):
    """The cards of some zones are laid out anew among them, as after a shuffle."""

    # The log keeps every effect, and a tuple for each pile would keep the garbage collector busy.
    zones: tuple[str, ...]
    sizes: tuple[int, ...]
    cards: Cards

    __match_args__ = ("piles",)

    def __init__(self, piles: Mapping[str, Iterable[Card]]) -> None:
        cards: list[Card] = []
        by_zone, sizes = dict(piles), []
        for pile in by_zone.values():
            before = len(cards)
            cards.extend(pile)
            sizes.append(len(cards) - before)
        self.__attrs_init__(tuple(by_zone), tuple(sizes), tuple(cards))

    @property
    def piles(self) -> tuple[tuple[str, Cards], ...]:
        """Each zone with its cards."""
        cards = iter(self.cards)
        return tuple(zip(self.zones, [tuple(islice(cards, n)) for n in self.sizes], strict=True))

    def __repr__(self) -> str:
        return f"ArrangePiles(piles={self.piles!r})"


@frozen
class SetVar(_Alone):
    """One of the game's variables gets a new value: a whole number, a string, a bool or numbers."""

    name: str
    value: VarValue = field(converter=variable_value)

    @value.validator
    def _storable(self, _: object, value: object) -> None:
        are_numbers = isinstance(value, tuple) and all(type(each) is int for each in value)
        if not isinstance(value, int | str) and not are_numbers:
            raise ValueError(
                f"{self.name} must be a whole number, a string, a bool or a tuple of whole numbers"
            )


# For words, which make the same few effects again and again: finding one is the quicker.
moved, turned = lru_cache(8192)(MoveCards), lru_cache(1024)(TurnCards)

Effect = MoveCards | TurnCards | ArrangePiles | SetVar
"""Any one thing that can happen on the table."""
Effects = tuple[Effect, ...]
