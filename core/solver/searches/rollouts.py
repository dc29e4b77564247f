# cython: overflowcheck=False, cdivision=True, wraparound=False
"""Nested rollout policy adaptation (Rosin, 2011): a search that learns what to play in one deal.

It plays games at random, by a policy that gives each plain feature of a move a liking. After each
game the policy shifts towards the moves of the best game so far. So an early move is judged by how
games end, and not by how it looks. The weights are only a bias, as in Cazenave's GNRPA.

All numbers are whole, so that every machine plays the same games.
"""

from array import array
from collections.abc import Generator
from math import exp

import cython

from ...model.deck import FACE_DOWN
from ...model.moves import Move
from ...model.position import Position
from ..space.keys import hash_of
from ..space.space import Space
from ..space.step import Edge, Node, Step
from ..space.transposition import TranspositionTable, mix
from .best_first import FAR, distance

UNIT = 64  # a liking that makes a move e times as likely
RATE = UNIT // 2  # by how much one game shifts the liking for a move
FEATURES = 1 << 14  # likings in a policy; a feature's hash says which is its own
PATIENCE = 40  # steps without progress, after which a game is given up
ODDS = [round(2**20 * exp(-behind / UNIT)) + 1 for behind in range(12 * UNIT)]


@cython.no_gc
@cython.cclass
class Option:
    """A step that could be taken, with its three features, and its `odds` under some policy."""

    step: Step
    onto: int  # this card onto that one
    into: int  # this card into that zone
    between: int  # any card between such zones
    bias: int
    odds: int


class Rollout:
    """One game: the options of each of its `choices`, the chosen first, and how `near` it came."""

    def __init__(self) -> None:
        self.choices: list[list[Option]] = []
        self.near = FAR


class Rollouts:
    """A search that can be paused, and proves no loss. It has a `win` and `states`.

    It nests one level for each number of `rounds`. `greed` is the liking for a step that looks
    better by one move. With none, no step is weighed, so it finds only the positions that it plays.
    """

    def __init__(
        self, space: Space, start: Position, rounds: tuple[int, ...], greed: int, seed: int
    ) -> None:
        self._space = space
        self._start = start
        self._roles = space.pruning.roles
        self._greed = greed
        self._dice = seed
        self._line: list[Step] = []
        self._games = self._nested(rounds, array("i", [0]) * FEATURES)
        self.win: list[Move] | None = None
        self.states = 1
        self.is_over = False

    def advance(self, states: int) -> None:
        """Play one game."""
        self.is_over = not next(self._games, False) or self.win is not None

    def _nested(
        self, rounds: tuple[int, ...], policy: "array[int]"
    ) -> Generator[bool, None, Rollout]:
        """Yield after each game, and return the best."""
        if not rounds:
            rollout = self._play(policy)
            yield True
            return rollout
        best, policy = Rollout(), policy[:]
        for _ in range(rounds[0]):
            rollout = yield from self._nested(rounds[1:], policy)
            if rollout.near <= best.near:
                best = rollout
            _adapt(policy, best)
        return best

    def _play(self, policy: "array[int]") -> Rollout:
        rollout, table, first = Rollout(), TranspositionTable(), Option.__new__(Option)
        first.step, self._line = self._space.start(self._start), []
        options, waited = [first], 0
        made: list[list[Option]] = []
        while options and waited < PATIENCE and self.win is None:
            option = self._draw(options, policy)
            node = self._space.take(option.step, table)
            steps = [] if node is None else self._steps_after(option.step, node, table)
            if node is not None and distance(node) < rollout.near:
                rollout.near, rollout.choices, waited = distance(node), [*made, options], 0
            if node is None or not steps:
                options = options[1:]  # a dead end, so another is tried in its place
            else:
                self._line.append(option.step)
                made.append(options)
                options, waited = [self._option(step, node) for step in steps], waited + 1
        return rollout

    def _steps_after(self, step: Step, node: Node, table: TranspositionTable) -> list[Step]:
        moves = self._space.moves_after(step, node.position)
        if moves is None:
            self.win = [move for each in (*self._line, step) for move in self._space.moves_of(each)]
            return []
        if not self._greed:
            self.states += 1
            return self._space.unweighed(node, moves)
        steps = self._space.steps(step, node, moves, table, 0)
        self.states += max(len(steps), 1)
        return steps

    def _option(self, step: Step, node: Node) -> Option:
        option, edge, origin = Option.__new__(Option), step.edge, step.origin
        assert edge is not None
        assert origin is not None
        option.step, option.bias = step, (node.weight - step.weight) * self._greed >> 6
        if edge.source < 0:
            _set_features_of_action(option, edge, node)
            return option
        source, target = origin.packed[edge.source], origin.packed[edge.target]
        card = source[len(source) - edge.length]
        under = target[len(target) - 1] if target else FACE_DOWN
        giver, taker = self._roles[edge.source], self._roles[edge.target]
        option.onto = _feature(1, card, under, taker)
        option.into = _feature(2, card, giver, edge.target)
        option.between = _feature(3, 1 if target else 0, giver, taker)
        return option

    def _draw(self, options: list[Option], policy: "array[int]") -> Option:
        """Draw one of the options by its odds, and put it first."""
        option, number = options[0], 0
        if len(options) > 1:
            self._dice = mix(self._dice)
            lot = self._dice % _set_odds(options, policy)
            while lot >= option.odds:
                lot, number = lot - option.odds, number + 1
                option = options[number]
            options[number], options[0] = options[0], option
        return option


def _set_features_of_action(option: Option, edge: Edge, node: Node) -> None:
    action = hash_of(edge.move)
    option.onto = mix(action ^ (option.step.change or node.outline)) % FEATURES
    option.into = mix(action ^ node.stage) % FEATURES
    option.between = action % FEATURES


def _feature(kind: int, first: int, second: int, third: int) -> int:
    return mix(kind << 48 | first << 32 | second << 16 | third) % FEATURES


def _set_odds(options: list[Option], policy: "array[int]") -> int:
    """Work out each option's odds, and return their sum."""
    most, total = -FAR, 0
    for option in options:
        # Most moves of a game share their third feature, so it counts for less.
        liking = policy[option.onto] + policy[option.into] + (policy[option.between] >> 3)
        option.odds = liking + option.bias
        most = max(most, option.odds)
    for option in options:
        option.odds = ODDS[min(most - option.odds, len(ODDS) - 1)]
        total += option.odds
    return total


def _adapt(policy: "array[int]", rollout: Rollout) -> None:
    """Like each move of the game more, and each of its options less by how likely that was."""
    choices = [options for options in rollout.choices if len(options) > 1]
    totals = [_set_odds(options, policy) for options in choices]
    for number in range(len(choices)):
        options, total = choices[number], totals[number]
        _like(policy, options[0], RATE)
        for option in options:
            _like(policy, option, -((RATE * option.odds + total // 2) // total))


def _like(policy: "array[int]", option: Option, more: int) -> None:
    policy[option.onto] += more
    policy[option.into] += more
    policy[option.between] += more
