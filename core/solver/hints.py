"""Hints, which use only what the player can see."""

from functools import lru_cache, partial
from time import thread_time
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from attrs import frozen

from ..engine.referee import Referee, referee_of
from ..errors import BadArgument
from ..model.deck import FACE_DOWN
from ..model.effects import ArrangePiles, TurnCards
from ..model.moves import Move
from ..model.position import Position
from ..model.shuffles import seeded
from ..play.game import Game
from .algorithms import Trail, best_first, moves_of
from .hashing import WEIGHT, Marks
from .shorten import straighten
from .space import Space, Step
from .symmetry import Sets, alike_in_turn, likely_alike

SECONDS = 0.8
# A count and not a time, so that a hint is the same wherever the hidden cards lie.
VISITS_WHILE_CARDS_ARE_HIDDEN = 600
Outlook = Literal["winning", "lost", "unknown"]
_ONE_BACK = bytes(min(card, FACE_DOWN) for card in range(256))


class Sighting(NamedTuple):
    weight: int
    news: bool  # whether a card has just turned up there
    trail: Trail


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
    start, referee = _guessed(game.position), referee_of(game.position)
    blind, deadline, seen = start.hides_cards, thread_time() + SECONDS, list[Sighting]()
    for alike in alike_in_turn(referee):
        sight = _Sight(referee, alike, blind=blind)
        for position, mark, trail, _ in best_first(sight, start):
            news = position in sight.horizon
            if referee.won(position) and not news:
                return _follow(game, straighten(start, moves_of(trail)))
            seen.append(Sighting(mark & WEIGHT, news, trail))
            if len(seen) > VISITS_WHILE_CARDS_ARE_HIDDEN if blind else thread_time() > deadline:
                return Hint(_most_promising(game, seen), "unknown")
        if sight.horizon or sight.shuffles:
            return Hint(_most_promising(game, seen), "unknown")
    return Hint(None, "lost")


def _follow(game: Game, moves: tuple[Move, ...]) -> Hint:
    position, plan = game.position, {}
    for move in moves:
        plan[position] = move
        position = position.after(move)
    _plans[game] = plan
    return Hint(plan[game.position], "winning")


def _most_promising(game: Game, seen: list[Sighting]) -> Move | None:
    """Of the moves that repeat no position: one that leads to a better one, or else to news.

    A shuffle comes last, since it is scarce, and no guess at its outcome is worth anything.
    """
    position, here = game.position, seen[0].weight
    past = {_as_seen(moment.position) for moment in game.now.line()}
    fresh = [move for move in position.legal_moves() if _as_seen(position.after(move)) not in past]
    ways = sorted(
        seen, key=lambda way: (way.weight >= here, way.weight >= here and not way.news, way.weight)
    )
    firsts = (move for way in ways for move in moves_of(way.trail)[:1] if move in fresh)
    return next(firsts, None) or min(
        fresh, key=partial(_shuffles, _guessed(position)), default=None
    )


def _as_seen(position: Position) -> int:
    """The same for positions that look the same, but for the order of equal zones."""
    masked = tuple(pile.translate(_ONE_BACK) for pile in position.packed)
    return _marks(referee_of(position)).key(
        Position(position.engine, masked, position.variables, 0)
    )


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


@lru_cache(maxsize=4)
def _marks(referee: Referee) -> Marks:
    return Marks(referee, likely_alike(referee), exact=True)


class _Sight(Space):
    """The space as far as the player can foresee it: up to a card turning up, or a shuffle."""

    def __init__(self, referee: Referee, alike: Sets, *, blind: bool) -> None:
        super().__init__(referee, alike, exact=blind)
        self.blind = blind
        self.horizon: set[Position] = set()  # where a card has just turned up
        self.shuffles = False  # whether a shuffle was left out
        if blind:
            self.hopeless = self.safe = None  # they would be judging our guess

    def steps(self, position: Position, mark: int) -> list[Step]:
        if self.horizon and position in self.horizon:
            return []
        steps = super().steps(position, mark)
        # A step of several moves deals through cards that are all in sight.
        sure = [step for step in steps if len(step[1]) > 1 or not _shuffles(position, step[1][0])]
        self.shuffles |= len(sure) < len(steps)
        for _, (move,), _, _ in sure if self.blind else ():  # an exact space moves one at a time
            effects, after = self.referee.play(position, move)
            if any(isinstance(effect, TurnCards | ArrangePiles) for effect in effects):
                self.horizon.add(after)
        return sure
