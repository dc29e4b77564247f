"""What the two Klondike solvers' notations need of a game: a table that is like Klondike's."""

from attrs import frozen

from ...core.errors import IllegalMove
from ...core.messages import message
from ...core.model.cards import SUITS
from ...core.model.position import Position
from ...core.rules.setup import setup_of
from . import kinds

COLUMNS = 7


@frozen
class Table:
    """The zones' names, and the action that draws."""

    columns: list[str]
    stock: str
    waste: str
    draw: str


def table_of(position: Position) -> Table | None:
    """None unless the game has seven columns, four foundations, a stock and a waste."""
    setup = setup_of(position)
    columns, homes, stocks, wastes = map(setup.of_kind, ("column", "foundation", "stock", "waste"))
    if (len(columns), len(homes), len(stocks), len(wastes)) != (COLUMNS, len(SUITS), 1, 1):
        return None
    return Table(columns, stocks[0], wastes[0], setup.zones[stocks[0]].tap_action)


def home_of(position: Position, suit: str) -> str:
    """The foundation that has this suit, or else the first empty one that is for it."""
    names = [zone.name for zone in kinds.homes_of(position, suit)]
    begun = [name for name in names if (top := position.top(name)) and top.suit == suit]
    if found := begun or [name for name in names if not position.count(name)]:
        return found[0]
    raise IllegalMove(message("no foundation is for the suit {suit}", suit=suit))
