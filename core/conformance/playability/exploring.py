"""Plays a game as far as it can be taken, and notes what ever happened in it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from ...model.effects import ArrangePiles, Effects, MoveCards, SetVar, TurnCards
from ...model.events import Moved
from ...model.position import Position
from ...play.game import Game
from ...solver.solve import Verdict, solve
from ..soundness.playing import candidates
from ..trials import Start, Subject, Trial, first_position

STATES = 5000  # for a search of one deal
WANDERING = 400  # moves


class Observations:
    """What happened in all the games seen so far of one game with its options."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.setup = subject, subject.setup
        self.starts: list[Position] = []
        self.verdicts: Counter[Verdict] = Counter()
        self.states = 0  # that the searches took
        self.won = False
        self.most_home = 0  # cards on the foundations
        self.all_home: list[Game] = []  # that have every card home, and are not won
        self.actions: set[str] = set()  # that were legal
        # The zones that a move took cards from, gave cards to, and turned a card of, either way:
        self.gave, self.took, self.turned = set[str](), set[str](), set[str]()
        self.face_down_top: dict[str, Game] = {}  # the shortest game that leaves a zone so

    def explore(self, start: Start) -> None:
        """Wanders through one deal, and searches it for a win."""
        trial = Trial(self.subject, start)
        self.note(_wander(trial, Random(len(self.starts))))
        solution = solve(first_position(self.setup, start), max_states=STATES)
        self.verdicts[solution.verdict] += 1
        self.states += solution.states
        if solution.moves:
            self.note(_played(trial, solution.moves))
        elif self.setup.rules.won and not self.won:
            self.note(_played(trial, self._way_home(start)))

    def note(self, game: Game) -> None:
        """Adds what happened in one game."""
        line = list(game.now.line())
        self.starts.append(line[0].position)
        self.won |= game.status == "won"
        for moment in line:
            position = moment.position
            self.most_home = max(self.most_home, self._home(position))
            self.actions.update(move.action for move in position.legal_moves())
            for zone in position.face_down(" ".join(position.zones)):
                known = self.face_down_top.get(zone)
                is_shorter = not known or moment.move_count < known.now.move_count
                if is_shorter and not position.covered(zone):
                    self.face_down_top[zone] = game.fork(moment.move_count)
        for before, after in pairwise(line):
            assert isinstance(after.cause, Moved)
            self._note_move(before.position, after.cause.effects, after.position)
        if game.status != "won" and self._home(game.position) == len(self.setup.deck):
            self.all_home.append(game)

    def _note_move(self, before: Position, effects: Effects, after: Position) -> None:
        for effect in effects:
            if isinstance(effect, MoveCards):
                self.gave.add(effect.source)
                self.took.add(effect.target)
            elif isinstance(effect, TurnCards):
                self.turned.add(effect.zone)
            elif isinstance(effect, ArrangePiles):
                zones = set(effect.zones)
                traded = {zone for zone in zones if _names(before, zone) != _names(after, zone)}
                self.gave |= traded
                self.took |= traded
        if not all(isinstance(effect, MoveCards | SetVar) for effect in effects):
            # A card may be turned before it arrives, or after it has left.
            changes = {zone: _hidden(after, zone) - _hidden(before, zone) for zone in after.zones}
            total = sum(changes.values())
            self.turned |= {zone for zone, change in changes.items() if change * total > 0}

    def _home(self, position: Position) -> int:
        return sum(map(position.count, self.setup.of_kind("foundation")))

    def _way_home(self, start: Start) -> Sequence[str]:
        """Moves that bring every card home, whatever the game's own goal is."""
        if not self.setup.of_kind("foundation"):
            return ()
        solution = solve(first_position(self.subject.won_at_home, start), max_states=STATES)
        self.states += solution.states
        return solution.moves


def _hidden(position: Position, zone: str) -> int:
    return sum(not card.face_up for card in position[zone])


def _names(position: Position, zone: str) -> list[str]:
    return sorted(card.name for card in position[zone])


def _played(trial: Trial, moves: Iterable[str]) -> Game:
    game = trial.game()
    for move in moves:
        if game.status == "playing":
            game.play(move)
    return game


def _wander(trial: Trial, random: Random) -> Game:
    """A long random game that keeps away from where it has been."""
    game, style = trial.game(), random.randrange(2)
    seen = {game.position}
    while game.legal_moves() and len(seen) <= WANDERING:
        moves = candidates(game.position, random, style)
        fresh = next((move for move in moves if game.position.after(move) not in seen), None)
        if fresh is None:
            break
        game.play(fresh)
        seen.add(game.position)
    return game
