"""Hints, which use only what the player can see."""

from collections.abc import Hashable
from functools import lru_cache
from time import thread_time
from typing import Literal
from weakref import WeakKeyDictionary

from attrs import evolve, frozen

from ..cards import FACE_DOWN, cards_of
from ..effects import ArrangePiles, TurnCards
from ..game import Game
from ..moves import Move
from ..position import Position
from ..referee import Referee
from ..shuffles import seeded
from .detours import straighten
from .likeness import may_swap, surely_swap
from .space import Space, Step
from .walks import Trail, best_first, steps_of

SECONDS = 0.8
STATES_WHILE_CARDS_ARE_HIDDEN = 1500


@frozen
class Hint:
    """A `move`, or None if none helps; and an `outlook`: `winning`, `lost` or `unknown`."""

    move: Move | None
    outlook: Literal["winning", "lost", "unknown"]


# A fresh search after each move could lead in circles, so a win once found is kept.
_plans: WeakKeyDictionary[Game, dict[Position, Move]] = WeakKeyDictionary()


def hint(game: Game) -> Hint:
    """The next move of a win, if one is found in about a second; else the most promising one."""
    position = game.position
    if not game.checked or game.status != "playing":
        outlook = {"playing": "unknown", "won": "winning"}.get(game.status, "lost")
        return Hint(None, outlook)  # type: ignore[arg-type]
    if move := _plans.get(game, {}).get(position):
        return Hint(move, "winning")
    with position.referee.blame():
        return _think(game)


def _think(game: Game) -> Hint:
    start, referee = _guessed(game.position), game.position.referee
    sight = _Sight(referee, blind=start.hides_cards)
    deadline, seen, complete = thread_time() + SECONDS, [], True
    for position, estimate, trail in best_first(sight, start):
        if referee.won(position) and position not in sight.horizon:
            moves = straighten(sight, start, steps_of(trail), shorten=True)
            return _follow(game, moves)
        seen.append((estimate, len(seen), position in sight.horizon, trail))
        if len(seen) > STATES_WHILE_CARDS_ARE_HIDDEN if sight.blind else thread_time() > deadline:
            complete = False
            break
    if complete and not sight.horizon and sight.proves:
        return Hint(None, "lost")
    return Hint(_most_promising(game, seen), "unknown")


def _follow(game: Game, moves: tuple[Move, ...]) -> Hint:
    position, plan = game.position, {}
    for move in moves:
        plan[position] = move
        position = position.after(move)
    _plans[game] = plan
    return Hint(plan[game.position], "winning")


def _most_promising(game: Game, seen: list[tuple[float, int, bool, Trail | None]]) -> Move | None:
    """The way to the best position found. If none is better than this one, the way to news."""
    position, key = game.position, _plain_space(game.position.referee).key
    past: set[Hashable] = {key(moment.position) for moment in game.now.past()}
    fresh = [move for move in position.legal_moves() if key(position.after(move)) not in past]
    now = seen[0][0]
    for *_, trail in sorted(seen[1:], key=lambda s: (s[0] >= now, s[0] >= now and not s[2], s[:2])):
        if fresh and (move := steps_of(trail)[0][0]) in fresh:
            return move
    return next(iter(fresh), None)


def _guessed(position: Position) -> Position:
    """The position with its secrets replaced by a guess that depends only on what is in sight."""
    hidden = [card for pile in position.packed for card in cards_of[pile] if not card.face_up]
    guess = iter(seeded(hidden, "hint"))
    piles = (bytes(c if c < FACE_DOWN else next(guess) for c in pile) for pile in position.packed)
    return evolve(position, packed=tuple(piles), seed=0)


@lru_cache(maxsize=4)
def _plain_space(referee: Referee) -> Space:
    return Space(referee, referee.rules.strategy.alike or may_swap(referee), plain=True)


class _Sight(Space):
    """The space as far as the player can foresee it: up to a card turning up, or a shuffle."""

    def __init__(self, referee: Referee, *, blind: bool) -> None:
        alike = referee.rules.strategy.alike or may_swap(referee)
        super().__init__(referee, alike, plain=blind)
        self.blind = blind
        self.horizon: set[Position] = set()
        sure = Space(referee, surely_swap(referee), plain=True)
        self.proves = sure.likeness.sets == self.likeness.sets
        if blind:
            self.hopeless = self._safe = None  # they would be judging our guess

    def steps(self, position: Position) -> list[Step]:
        if self.horizon and position in self.horizon:
            return []
        steps = super().steps(position)
        rules = self.referee.rules
        if self.blind or rules.actions or rules.then:
            self.horizon.update(after for moves, after in steps if self._news(position, moves))
        return steps

    def _news(self, position: Position, moves: tuple[Move, ...]) -> bool:
        if len(moves) > 1:
            return False  # dealing through cards that are all in sight
        effects, after = self.referee.play(position, moves[0])
        if self.blind and any(isinstance(e, TurnCards | ArrangePiles) for e in effects):
            return True
        return any(isinstance(effect, ArrangePiles) for effect in effects) and (
            self.referee.play(evolve(position, seed=1), moves[0])[1].packed != after.packed
        )
