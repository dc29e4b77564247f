"""The action `deal`, in its usual forms."""

from collections.abc import Callable, Iterable, Sequence

from ..cards import FACE_DOWN
from ..effects import Effect, Effects, MoveCards, SetVar, TurnCards
from ..memo import Memo
from ..position import Position
from ..rules import Action, Check
from ..zones import each

REDEALS = "redeals"
Checks = Check | Iterable[Check]


def _size(position: Position, zone: str) -> int:
    return len(position.packed[position.referee.index[zone]])


def _has_stock(position: Position) -> bool:
    """The stock is empty."""
    return position.packed[position.referee.index["stock"]] != b""


def draw(
    count: int = 1, *, to: str = "waste", recycle: bool = False, only_if: Checks = ()
) -> Action:
    """`deal` turns `count` cards from the stock onto a zone, where the rules `only_if` allow.

    With `recycle`, on an empty stock it turns that zone over instead: without limit, or as often
    as the variable `redeals` allows, if the game has one.
    """
    drawn: Memo[int, Effects] = Memo(
        lambda n: (TurnCards("stock", n), MoveCards("stock", to, n, reverse=True))
    )
    turned: Memo[int, Effects] = Memo(
        lambda n: (TurnCards(to, n, up=False), MoveCards(to, "stock", n, reverse=True))
    )

    def has_cards(position: Position) -> bool:
        """There are no cards left to deal."""
        return _has_stock(position) or _size(position, to) > 0

    def has_pass(position: Position) -> bool:
        """That was the last pass through the stock."""
        return (REDEALS, 0) not in position.variables or _has_stock(position)

    def effects(position: Position) -> Iterable[Effect]:
        if left := _size(position, "stock"):
            return drawn[min(count, left)]
        redeals = position.vars.get(REDEALS)
        spent = () if redeals is None else (SetVar(REDEALS, int(redeals) - 1),)
        return (*turned[_size(position, to)], *spent)

    own = [has_cards, has_pass] if recycle else [_has_stock]
    return Action("deal", effects, [*own, *each(only_if)])


def deal_to(zones: str, *, gaps: bool = False, only_if: Checks = ()) -> Action:
    """`deal` gives a card from the stock to each of these zones; with `gaps`, to the empty ones."""

    def has_gap(position: Position) -> bool:
        """There is no empty place to fill."""
        return not all(position.referee.pick[zones](position.packed))

    def effects(position: Position) -> list[Effect]:
        return _one_each(position, "stock", (position.empty if gaps else position.names)(zones))

    return Action("deal", effects, [_has_stock, *[has_gap] * gaps, *each(only_if)])


def refill(zones: str, source: str = "stock") -> Callable[[Position], list[Effect]]:
    """Gives each empty one of these zones a card from `source`, by itself."""
    return lambda position: (
        _one_each(position, source, position.empty(zones)) if _size(position, source) else []
    )


def _one_each(position: Position, source: str, targets: Sequence[str]) -> list[Effect]:
    pile = position.packed[position.referee.index[source]]
    count = min(len(pile), len(targets))
    hidden = count and max(pile[-count:]) >= FACE_DOWN
    turn: list[Effect] = [TurnCards(source, count)] if hidden else []
    return turn + [MoveCards(source, target) for target in targets[:count]]
