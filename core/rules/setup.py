"""A variant with its options chosen: all that is declared about the game on the table."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from types import MappingProxyType
from typing import cast

from attrs import field, frozen

from ..errors import PluginError
from ..model.cards import Card, Cards
from ..model.deck import Deck
from ..model.moves import Move
from ..model.position import Position
from ..model.values import Value, VarValue
from ..model.zone_names import select
from .actions import Action
from .layout import Layout, lay_out
from .rules import Rules
from .validation import vet
from .variant import Variant
from .zones import Zone


@frozen(eq=False, repr=False)
class Setup:
    """A `variant`, its `options`, and the `rules` that they gave.

    For looking things up, it has the `deck`; the `zones`, `actions` and `vars` by name; and the
    `layout`. It is not `checked` if it only stands in for a game that is not installed.
    """

    variant: Variant
    options: MappingProxyType[str, Value]
    rules: Rules
    deck: Cards
    unusual_cards: Cards  # one of each that is not among the usual 52
    zones: Mapping[str, Zone]
    actions: Mapping[str, Action]
    vars: Mapping[str, VarValue | Callable[[Position], VarValue]]  # how each starts
    layout: Layout
    _list_moves: Callable[["Setup"], tuple[Move, ...]]  # the engine's, which lies a floor above
    checked: bool = field(default=True, kw_only=True)

    @cached_property
    def possible_moves(self) -> tuple[Move, ...]:
        """Every move that could ever be legal in this game, always in the same order."""
        return self._list_moves(self)

    @cached_property
    def stated_options(self) -> MappingProxyType[str, Value]:
        """The options as a record or a state has them: without `added` ones at their defaults."""
        known = self.variant.options.items()
        usual = {(name, option.default) for name, option in known if option.added}
        return MappingProxyType(dict(item for item in self.options.items() if item not in usual))

    def of_kind(self, kind: str) -> list[str]:
        """The names of the zones of one kind."""
        return [zone.name for zone in self.rules.zones if zone.kind == kind]

    def __str__(self) -> str:
        return self.variant.name


def set_up(
    variant: Variant, options: Mapping[str, Value], list_moves: Callable[[Setup], tuple[Move, ...]]
) -> Setup:
    """Runs the variant's function, and checks what it declares."""
    rules = variant.setup(**options)
    if not isinstance(rules, Rules):
        raise PluginError("its function must return Rules(...)")
    vet(rules)
    zones, deck = {zone.name: zone for zone in rules.zones}, Deck(rules.deck)
    return Setup(
        variant,
        MappingProxyType(dict(options)),
        rules,
        deck.cards,
        deck.unusual,
        MappingProxyType(zones),
        MappingProxyType({action.name: action for action in rules.actions}),
        MappingProxyType({name: each.start for name, each in rules.variables.items()}),
        lay_out(rules, partial(select, list(zones))),
        list_moves,
    )


def setup_of(position: Position) -> Setup:
    """All that is declared about a position's game."""
    return cast(Setup, position.engine.setup)


def leading_card(position: Position, move: Move) -> Card:
    """Find the card by which a transfer is judged: the bottom one, or the top of a whole pile."""
    run = position.lifted(move)
    return run[-1] if len(run) == 1 or setup_of(position).zones[move.source].whole else run[0]
