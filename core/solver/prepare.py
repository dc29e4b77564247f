"""Prepares the space in which to search from a position."""

from functools import lru_cache

from attrs import evolve, frozen

from ..model.position import Position
from .guesses import likely_classes, likely_forgotten, likely_ignored, likely_roles
from .heuristic.order import Order, home_order
from .heuristic.usual import usual_heuristic, waiting_heuristic
from .heuristic.waiting import bases_of, heaps_of, waiting_cells_of
from .heuristic.weights import Heuristic, heuristic_of, preferring_base, with_heavy
from .proofs.prunings import Prune, basic_pruning, proved
from .proofs.top_card import with_tops
from .space.pruning import Roles
from .space.safety import Safety
from .space.space import Space
from .traits.reading import MOST_GAMES, Traits, traits_of

MOST_SPACES = 24  # that are kept, of all games together
# Which zones and cards are alike, which variables are ignored, and where the order is forgotten.
Keys = tuple[Roles, bytes, frozenset[str], tuple[int, ...]]


def space_for(start: Position, prune: Prune = proved, *, sure: bool = False) -> Space:
    """Find the space in which to search from this position.

    Unless it must be `sure`, a space makes the `guesses`. So only a complete search of a sure space
    proves a loss; but often the two are the same space.
    """
    traits = traits_of(start)
    strategy, (likely, proved_keys) = traits.referee.rules.strategy, _keys(traits)
    order = () if strategy.weigh or strategy.estimate else home_order(start)
    return _space(traits, prune, proved_keys if sure else likely, order)


@lru_cache(MOST_GAMES)
def _keys(traits: Traits) -> tuple[Keys, Keys]:
    pruning = basic_pruning(traits)
    likely = (
        likely_roles(pruning, traits),
        likely_classes(traits),
        likely_ignored(pruning, traits),
        likely_forgotten(traits),
    )
    return likely, (pruning.roles, pruning.classes, pruning.ignore, ())


@lru_cache(MOST_SPACES)
def _space(traits: Traits, prune: Prune, keys: Keys, order: Order) -> Space:
    roles, classes, ignore, forgotten = keys
    pruning = evolve(basic_pruning(traits), roles=roles, classes=classes, ignore=ignore)
    pruning = with_tops(prune(pruning, traits), traits, forgotten, counted=forgotten)
    return Space(traits.referee, pruning, _heuristic(traits, order))


def has_waiting_cards(position: Position) -> bool:
    """Tell whether the game has cards that can only wait, and no weights of its own."""
    traits = traits_of(position)
    strategy = traits.referee.rules.strategy
    is_weighed = strategy.weigh or strategy.estimate
    return not is_weighed and bool(heaps_of(traits) or waiting_cells_of(traits))


def waiting_space_for(start: Position, prune: Prune, *, sure: bool = False) -> Space:
    """Find the same space, but weigh waiting cards by when the foundations will want them."""
    space, traits = space_for(start, prune, sure=sure), traits_of(start)
    if not has_waiting_cards(start):
        return space
    return _reweighed(space, traits, home_order(start), bases_of(traits, start))


@lru_cache(MOST_SPACES)
def _reweighed(space: Space, traits: Traits, order: Order, bases: tuple[bytes, ...]) -> Space:
    return Space(space.referee, space.pruning, waiting_heuristic(traits, order, bases))


@frozen
class Leaning:
    """Another view of a game: a kind of zone that is `heavy`, and a `base` rank to choose.

    One that `is_hasty` sends every card home as soon as it can, and so may miss a win.
    """

    heavy: str = ""
    base: int = 0
    is_hasty: bool = False


def leaning_space(space: Space, start: Position, leaning: Leaning) -> Space:
    """Make a space like this one, but for the leaning."""
    traits, heuristic, pruning = traits_of(start), space.heuristic, space.pruning
    if base := leaning.base:
        heuristic = preferring_base(_heuristic(traits, home_order(start, base)), traits, base)
    if leaning.is_hasty:
        pruning = evolve(pruning, safety=Safety(), is_hasty=True)
    return Space(space.referee, pruning, with_heavy(heuristic, traits, leaning.heavy))


def _heuristic(traits: Traits, order: Order) -> Heuristic:
    strategy = traits.referee.rules.strategy
    if order and not (strategy.weigh or strategy.estimate):
        return usual_heuristic(traits, order)
    return heuristic_of(traits, strategy.weigh, estimate=strategy.estimate)
