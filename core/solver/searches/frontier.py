# cython: overflowcheck=False
"""The steps that a search has found and not yet taken, and the order that it takes them in."""

from bisect import bisect, insort
from typing import Literal

from attrs import frozen

from ..heuristic.tables import ONE_MOVE
from ..space.keys import MASK
from ..space.step import Node, Step
from ..space.transposition import TranspositionTable, mix
from .queue import Queue

PATIENCE = 1000  # steps taken, before any is taken to explore
GRACE = 10  # idle steps in a row that cost nothing
GIVE_UP = 22  # idle steps in a row at which the first sweep turns back. Each goes one further
HUGE = 1 << 30  # fits in 32 bits
LAYERS = 1 << 21  # more than a search has


@frozen(kw_only=True)
class Tactic:
    """In what order a search takes its steps. Every order is complete.

    A step's rank is its weight, plus these costs, in which `ONE_MOVE` is a weight of 1.

    - `move_cost`: for each step on the way to it.
    - `repeat_cost`: each time that the count of steps that made the same change doubles. It keeps
      a search from trying the same few moves in every order.
    - `outline_cost`: likewise for steps to the same outline, so that it doesn't only push cards to
      and fro.
    - `tie_cost`: likewise for steps of the same weight and layer, which are mostly near twins.
    - `idle_cost`: for each step of a long line that has got nowhere. So a deal that looks bad is
      made in the end.
    - `noise`: at most, by the `seed` and the change.

    If it `explores`, every other step goes instead to a weight that has seldom been met, which
    gets it out of a dead end that looks good. With `layers`, steps compete only with those of the
    same depth, or stage. Each layer in its turn gives `width` steps, as in a beam search. By
    "outline", only a step that changes the outline goes deeper. So cards that are pushed to and fro
    stay in their layer, and compete with the positions that have used up as many chances.
    After the last layer, or one whose best step has long been idle, the first has its turn again.
    """

    move_cost: int = ONE_MOVE // 4
    repeat_cost: int = 0
    outline_cost: int = 0
    tie_cost: int = 0
    idle_cost: int = 0
    noise: int = 0
    seed: int = 0
    explores: bool = False
    layers: Literal["depth", "outline", "stage"] | None = None
    width: int = 1 << 40


PLAIN = Tactic(move_cost=ONE_MOVE, explores=True)


class Layer:
    """Steps that compete with each other: by rank, and by how rare their weights are."""

    def __init__(self) -> None:
        self.best = Queue()
        self.rare = Queue()
        self.fresh: list[Step] = []  # yet to join `rare`, which most searches never need


class Frontier:
    """Gives out every step in the end, in the order that its tactic says."""

    def __init__(self, tactic: Tactic = PLAIN) -> None:
        self._move_cost, self._repeat_cost = tactic.move_cost, tactic.repeat_cost
        self._outline_cost, self._tie_cost = tactic.outline_cost, tactic.tie_cost
        self._idle_cost, self._noise, self._seed = tactic.idle_cost, tactic.noise, tactic.seed
        self._explores, self._width = tactic.explores, tactic.width
        self._by_depth = tactic.layers in ("depth", "outline")
        self._by_outline, self._by_stage = tactic.layers == "outline", tactic.layers == "stage"
        self._layers: dict[int, Layer] = {}
        self._numbers: list[int] = []  # of the layers, in order
        self._number: int | None = None  # of the layer whose turn it is
        self._left = 0  # steps, of that turn
        self._give_up, self._turns_back = GIVE_UP, False
        self._taken = 0
        self._counts = TranspositionTable()

    def add(self, step: Step) -> None:
        number = self._number_of(step)
        layer = self._layers.get(number)
        if layer is None:
            layer = self._layers[number] = Layer()
            insort(self._numbers, number)
        layer.best.add(step, self.rank(step, True))
        if self._explores:
            layer.fresh.append(step)

    def follow(self, last: Step, node: Node, step: Step) -> None:
        """Note how far a step has come, from the node that the `last` one led to."""
        step.depth = last.depth + (not self._by_outline or step.outline != node.outline)
        setback = last.setback + step.weight - last.weight
        if setback >= 0 and step.stage >= last.stage:
            step.setback, step.idle = min(setback, HUGE), min(last.idle + 1, 255)

    def rank(self, step: Step, counts: bool) -> int:
        """Rank a step. If it `counts`, those like it will rank worse from now on."""
        rank = step.weight + self._move_cost * step.depth
        if step.idle > GRACE:
            rank += self._idle_cost * (step.idle - GRACE)
        if self._noise:
            luck = mix(step.change ^ self._seed) >> 56
            rank += luck * self._noise >> 8
        if self._repeat_cost:
            rank += self._repeat_cost * self._doublings(step.change, counts)
        if self._outline_cost:
            rank += self._outline_cost * self._doublings(mix(step.outline), counts)
        if self._tie_cost:
            tie = (step.weight * LAYERS + self._number_of(step)) & MASK
            rank += self._tie_cost * self._doublings(mix(tie), counts)
        return rank

    def pop(self) -> Step | None:
        self._taken += 1
        explores = self._explores and self._taken > PATIENCE and self._taken % 2
        while self._numbers:
            if not self._left or self._number is None:
                self._number, self._left = self._next_number(), self._width
            layer = self._layers[self._number]
            step = self._pop_rare(layer) if explores else layer.best.pop()
            if step is not None:
                if self._left == self._width:
                    self._turns_back = step.idle > self._give_up
                self._left -= 1
                return step
            del self._layers[self._number]
            self._numbers.remove(self._number)
            self._left = 0
        return None

    def _number_of(self, step: Step) -> int:
        return step.depth if self._by_depth else -step.stage if self._by_stage else 0

    def _doublings(self, key: int, counts: bool) -> int:
        """Tell how many binary digits the count of this key has."""
        times, digits = self._counts.count(key) if counts else self._counts.counted(key), 0
        while times:
            times, digits = times >> 1, digits + 1
        return digits

    def _pop_rare(self, layer: Layer) -> Step | None:
        for step in layer.fresh:
            times = self._counts.count(mix(step.weight & MASK))
            if step.origin is not None:
                layer.rare.add(step, (min(times, 1000) << 32) + step.weight)
        layer.fresh = []
        return layer.rare.pop()

    def _next_number(self) -> int:
        if self._turns_back:
            self._number, self._give_up, self._turns_back = None, self._give_up + 1, False
        place = 0 if self._number is None else bisect(self._numbers, self._number)
        return self._numbers[place % len(self._numbers)]
