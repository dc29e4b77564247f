"""What a word says about its rule, so that move generation need not ask it about every move.

The judge takes no shortcut: it calls the rule itself.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any

from ..model.cards import Card, Cards
from ..model.moves import Move
from ..model.position import Position
from .setup import leading_card
from .words import Explained, Shortcut, Word

Tries = Callable[[Position], Iterable[tuple[str, ...]]]
ListCards = Callable[[Position, str], Iterable[Card | None]]


class OfZones(Shortcut):
    """A condition that depends only on which two zones a move is between. It is asked once."""


class OfTarget(Shortcut):
    """A condition that may look at the position, but at nothing of a move except its target."""


class OfPosition(OfTarget):
    """A condition that looks at nothing of a move, and so may be asked without one."""


class OfCard(Shortcut):
    """A condition of whether a move's leading card `fits(seen, card)`.

    All else that it needs is what it `sees(position, target)`, so its answers make a table.
    """

    def __init__(
        self, sees: Callable[[Position, str], Hashable], fits: Callable[[Any, Card], bool]
    ) -> None:
        def allows(position: Position, move: Move) -> bool:
            return fits(sees(position, move.target), leading_card(position, move))

        super().__init__(allows)
        self.sees, self.fits = sees, fits


class OfList(Shortcut):
    """A condition of whether a move's leading card is among the `cards(position, target)`."""

    def __init__(self, cards: ListCards) -> None:
        @wraps(cards)
        def allows(position: Position, move: Move) -> bool:
            return leading_card(position, move) in cards(position, move.target)

        super().__init__(allows)
        self.cards = cards


def lists_cards(cards: ListCards) -> Callable[[Position, Move], bool]:
    """Make an `enter_if` of a function `(position, target)` that lists the cards which it allows.

    That is asked once for each target, where a plain condition is asked for each move. A None in
    the list, as from `position.top`, stands for no card.
    """
    return OfList(cards)


class Combined(Shortcut):
    """A rule whose answer is that of its `parts`, folded by a bitwise `join`, perhaps `negated`."""

    def __init__(
        self,
        rule: Callable[..., bool],
        parts: tuple[Callable[..., bool], ...],
        join: Callable[[int, int], int],
        *,
        negated: bool = False,
    ) -> None:
        super().__init__(rule)
        self.parts, self.join, self.negated = parts, join, negated


class Among(Shortcut):
    """A rule of several cards, which refuses them if any fails the test `each`."""

    def __init__(self, rule: Callable[[Cards], bool], each: Callable[[Card], bool]) -> None:
        super().__init__(rule)
        self.each = each


class Shortlisted(Shortcut):
    """An action's `args`, with a quicker `shortlist` that leaves out some that can't be legal."""

    def __init__(self, args: Tries, shortlist: Tries) -> None:
        super().__init__(args)
        self.shortlist = shortlist


def shortcut_of(rule: object) -> Shortcut | None:
    """Find the shortcut inside a rule, if it has one."""
    while isinstance(rule, Word | Explained):
        rule = rule.rule
    return rule if isinstance(rule, Shortcut) else None


def is_only(condition: object, *kinds: type[Shortcut]) -> bool:
    """Tell whether a condition has a shortcut of these kinds, or is combined of such alone."""
    shortcut = shortcut_of(condition)
    if isinstance(shortcut, Combined):
        return all(is_only(part, *kinds) for part in shortcut.parts)
    return isinstance(shortcut, kinds)
