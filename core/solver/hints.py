"""Hints, which use only what the player can see."""

from functools import partial
from typing import Literal
from weakref import WeakKeyDictionary

from attrs import frozen

from ..engine.referee import referee_of
from ..errors import BadArgument
from ..model.deck import FACE_DOWN
from ..model.effects import ArrangePiles, TurnCards
from ..model.moves import Move
from ..model.position import Position
from ..model.shuffles import seeded
from ..play.game import Game
from .best_first import BestFirst
from .dominance import no_pruning, proved
from .frontier import Frontier
from .search import Effort
from .shorten import straighten
from .spaces import space_for

# Counts and not times, so that a hint is the same wherever the hidden cards lie.
STATES = 50_000
STATES_WHILE_CARDS_ARE_HIDDEN = 2000
Outlook = Literal["winning", "lost", "unknown"]
_ONE_BACK = bytes(min(card, FACE_DOWN) for card in range(256))


@frozen
class Hint:
    """A `move`, or None if none helps; and an `outlook`: `winning`, `lost` or `unknown`."""

    move: Move | None
    outlook: Outlook


# A fresh search after each move could lead in circles, so a win once found is kept.
_plans: WeakKeyDictionary[Game, dict[Position, Move]] = WeakKeyDictionary()
_OUTLOOKS: dict[str, Outlook] = {"playing": "unknown", "won": "winning"}


def hint(game: Game) -> Hint:
    """The next move of a win, if one is found in about a second; else the most promising one."""
    if not isinstance(game, Game):
        raise BadArgument(f"hint takes a game, whose past it needs; not a {type(game).__name__}")
    position = game.position
    if not game.checked or game.status != "playing":
        return Hint(None, _OUTLOOKS.get(game.status, "lost"))
    if move := _plans.get(game, {}).get(position):
        return Hint(move, "winning")
    with referee_of(position).blame():
        return _think(game)


def _think(game: Game) -> Hint:
    start = _guessed(game.position)
    blind = start.hides_cards

    def horizon(before: Position, move: Move, after: Position) -> bool:
        return _shuffles(before, move) or (blind and _is_news(before, move, after))

    prune, budget = (no_pruning, STATES_WHILE_CARDS_ARE_HIDDEN) if blind else (proved, STATES)
    for sure in False, True:
        search = BestFirst(space_for(start, prune, sure=sure), start, Frontier(), horizon)
        Effort(budget).run(search, budget)
        if search.win:
            return _follow(game, straighten(start, search.line(search.win)))
        if search.leaves or not search.is_over:
            leaves = sorted(search.leaves, key=lambda leaf: leaf.weight)
            lines = [search.line(step) for step in (search.best, *leaves)]
            return Hint(_most_promising(game, lines), "unknown")
    return Hint(None, "lost")


def _follow(game: Game, moves: tuple[Move, ...]) -> Hint:
    position, plan = game.position, {}
    for move in moves:
        plan[position] = move
        position = position.after(move)
    _plans[game] = plan
    return Hint(plan[game.position], "winning")


def _most_promising(game: Game, lines: list[list[Move]]) -> Move | None:
    """Of the moves that repeat no position: one that leads to a better one, or else to news.

    A shuffle comes last, since it is scarce, and no guess at its outcome is worth anything.
    """
    position = game.position
    past = {_as_seen(moment.position) for moment in game.now.line()}
    fresh = [move for move in position.legal_moves() if _as_seen(position.after(move)) not in past]
    shuffles = partial(_shuffles, _guessed(position))
    firsts = (move for line in lines for move in line[:1] if move in fresh and not shuffles(move))
    return next(firsts, None) or min(fresh, key=shuffles, default=None)


def _as_seen(position: Position) -> int:
    """The same for positions that look the same, but for the order of equal zones."""
    masked = tuple(pile.translate(_ONE_BACK) for pile in position.packed)
    seen = Position(position.engine, masked, position.variables, 0)
    return space_for(position, no_pruning).node(seen).key


def _shuffles(position: Position, move: Move) -> bool:
    """Whether a move's outcome depends on the seed. With few cards, many seeds agree by chance."""
    play = referee_of(position).play
    if not (move.action or referee_of(position).rules.then):
        return False
    effects, after = play(position, move)
    others = (play(position.replaced({}, seed), move)[1] for seed in range(1, 33))
    return ArrangePiles in map(type, effects) and any(o.packed != after.packed for o in others)


def _guessed(position: Position) -> Position:
    """The position with its secrets replaced by a guess that depends only on what is in sight."""
    piles = {zone: position[zone] for zone in position.zones}
    guess = iter(seeded([c for pile in piles.values() for c in pile if not c.face_up], "hint"))
    guessed = {
        zone: [c if c.face_up else next(guess) for c in pile] for zone, pile in piles.items()
    }
    return position.replaced(guessed, seed=0)


def _is_news(before: Position, move: Move, after: Position) -> bool:
    """Whether a card has turned up."""
    effects = referee_of(before).play(before, move)[0]
    return any(isinstance(effect, TurnCards | ArrangePiles) for effect in effects)
