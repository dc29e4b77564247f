"""A zone is a place for a pile, with the rules for what leaves it and what it takes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from attrs import field, frozen

from .cards import Card, Cards
from .effects import Effect
from .errors import PluginError, unknown
from .moves import Move

if TYPE_CHECKING:
    from .position import Position

Kind = Literal["column", "cell", "foundation", "stock", "waste", "reserve", "place"]
Fan = Literal["none", "down", "right"]
Pair = Callable[[Card, Card], bool]  # may the second card lie on the first?
Condition = Callable[["Position", Move], bool]
Item = TypeVar("Item")
AnyRule = TypeVar("AnyRule", bound=Callable[..., bool])


def because(why: str | Callable[..., str]) -> Callable[[AnyRule], AnyRule]:
    """Gives a rule the words with which it refuses, in place of its docstring.

    `why` is a text, or a function that gets the rule's own arguments and returns one.
    """

    def attach(rule: AnyRule) -> AnyRule:
        rule.why = why  # type: ignore[attr-defined]
        return rule

    return attach


def reason(rule: Callable[..., bool], *args: object) -> str:
    """Why a rule said no to these arguments."""
    why: Any = getattr(rule, "why", None) or rule.__doc__
    if not why:
        name = getattr(rule, "__name__", "<lambda>").replace("_", " ").strip()
        return "the rules don't allow it" if name == "<lambda>" else f"the rule is: {name}"
    text = " ".join(str(why(*args) if callable(why) else why).split("\n\n")[0].split())
    return (text[:1].lower() + text[1:]).removesuffix(".")


def each(rules: Item | Iterable[Item]) -> tuple[Item, ...]:
    """One rule or several, in lists however nested, as a tuple."""
    if isinstance(rules, Iterable) and not isinstance(rules, str):
        return tuple(rule for item in rules for rule in each(item))
    return (rules,)


def _conditions(rules: Condition | Iterable[Condition]) -> tuple[Condition, ...]:
    return each(rules)


def _uncovered(neighbours: int) -> bool:
    """Is covered."""
    return neighbours == 0


@frozen
class Cover:
    """Makes a zone depend on how many of the zones `by` it hold cards.

    While `opens(that many)` is false, nothing leaves the zone or enters it; by default it opens
    when all of them are empty. While `clears(that many)` is false, its bottom card stays. Their
    reasons go on from the card's name: "the 9H" + " is covered".
    """

    by: str
    opens: Callable[[int], bool] = _uncovered
    clears: Callable[[int], bool] | None = None

    def count(self, position: Position) -> int:
        return sum(map(bool, position.piles(self.by)))


@frozen
class Zone:
    """A place for one pile, and its rules. A rule that is left out allows nothing.

    - `lift(under, card)`: the top card may leave, and with it each `under` for which this holds.
    - `empty(card)`, `build(under, card)`: what it takes when empty, and on its top card.
    - `takes_runs`: whether several cards may arrive at once.

    The rules below only narrow those, so leaving one out forbids nothing.

    - `holds(cards)`: what the pile must be after cards arrive, and on a board.
    - `cover`: see `Cover`.
    - `leave_if`, `run_if`, `enter_if`: conditions `(position, move)` on every move from here, on
      moves of several cards from here, and on every move to here.
    - `arrival(position, move)`: the effects of a move to here, if not the cards' arrival.

    `kind`, `fan`, `shown` (how many cards fan out), `label` (drawn in the empty zone) and `at`
    (x and y, in cards) tell taps and the adapters what it is.
    """

    name: str
    kind: Kind = "place"
    lift: Pair | None = field(default=None, kw_only=True)
    empty: Callable[[Card], bool] | None = field(default=None, kw_only=True)
    build: Pair | None = field(default=None, kw_only=True)
    takes_runs: bool = field(default=False, kw_only=True)
    holds: Callable[[Cards], bool] | None = field(default=None, kw_only=True)
    cover: Cover | None = field(default=None, kw_only=True)
    leave_if: tuple[Condition, ...] = field(default=(), kw_only=True, converter=_conditions)
    run_if: tuple[Condition, ...] = field(default=(), kw_only=True, converter=_conditions)
    enter_if: tuple[Condition, ...] = field(default=(), kw_only=True, converter=_conditions)
    arrival: Callable[[Position, Move], Iterable[Effect]] | None = field(default=None, kw_only=True)
    fan: Fan = field(default="none", kw_only=True)
    shown: int | None = field(default=None, kw_only=True)
    label: str = field(default="", kw_only=True)
    at: tuple[float, float] | None = field(default=None, kw_only=True)

    @property
    def placed(self) -> bool:
        """Whether its rules may care where it lies, so that no other zone is quite its equal."""
        plain = self.kind in ("column", "cell", "foundation")
        return not plain or bool(self.cover or self.leave_if or self.enter_if)

    @property
    def nature(self) -> tuple[object, ...]:
        """All but the name and the looks."""
        takes = (self.empty, self.build, self.takes_runs, self.holds, self.enter_if, self.arrival)
        return (self.kind, self.cover, self.lift, self.leave_if, self.run_if, *takes)


def group_of(name: str) -> str:
    """`t` for `t10`."""
    return name.rstrip("0123456789")


def select(names: Sequence[str], zones: str) -> tuple[str, ...]:
    """The names that `zones` stands for: groups (`t`), ranges (`t7..t2`) and names."""
    chosen: list[str] = []
    for word in zones.split():
        if ends := re.fullmatch(r"(\w+)\.\.(\w+)", word):
            first, last = (names.index(select(names, end)[0]) for end in ends.groups())
            chosen += names[first : last + 1] if first <= last else names[last : first + 1][::-1]
        elif word in names:
            chosen.append(word)
        elif group := [name for name in names if group_of(name) == word]:
            chosen += group
        else:
            raise PluginError(unknown("zone", word, names))
    return tuple(chosen)
