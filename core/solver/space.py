"""The space that a search walks: the steps from each position, and how promising each looks."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from operator import getitem

from ..cards import Cards, Pile, cards_of
from ..memo import Memo
from ..moves import Move, interned
from ..position import Position
from ..referee import Referee
from .likeness import CACHED_PILES, Likeness
from .weights import work

Step = tuple[tuple[Move, ...], Position]
DEAL = interned["deal"]
LONGEST_TALON = 1000
USUAL_WORK = work(pile=2, card=4, hidden=2, burying=2, burying_suit=2)
Talon = tuple[Pile, Pile, tuple[tuple[str, object], ...]]


class Space:
    """A game as its strategy lets a search see it.

    A `plain` space takes one move at a time and keeps distances true, as a shortest win needs.
    """

    def __init__(self, referee: Referee, alike: str, *, plain: bool = False) -> None:
        self.referee = referee
        self.strategy = strategy = referee.rules.strategy
        self.likeness = Likeness(referee, alike, {} if plain else strategy.matters)
        self.key = self.likeness.key
        self.hopeless = strategy.hopeless
        self._safe = strategy.safe if strategy.bound or not plain else None
        self._futile = None if plain else strategy.futile
        self._lazy_deal = strategy.lazy_deal and not plain
        self._weights = _weights(referee)
        self._talons: dict[Talon, list[Position]] = {}

    def estimate(self, position: Position) -> float:
        weight = sum(map(getitem, self._weights, position.packed))
        return weight + self.strategy.estimate(position) if self.strategy.estimate else weight

    def moves(self, position: Position) -> list[Move]:
        """The moves worth trying."""
        moves = position.legal_moves()
        if safe := self._first_safe(position, moves):
            return [safe]
        spare, futile = self.likeness.spare(position), self._futile
        if futile:
            return [m for m in moves if m.target not in spare and not futile(position, m)]
        return [move for move in moves if move.target not in spare]

    def steps(self, position: Position) -> list[Step]:
        play, moves = self.referee.play, self.moves(position)
        steps: list[Step] = []
        if self._lazy_deal and DEAL in moves:
            moves.remove(DEAL)
            for deals, dealt in self._from_talon(position):
                drawn = [move for move in dealt.legal_moves() if move.source == "waste"]
                if safe := self._first_safe(dealt, drawn):
                    return [((*deals, safe), play(dealt, safe)[1])]
                steps += [((*deals, move), play(dealt, move)[1]) for move in drawn]
        return steps + [((move,), play(position, move)[1]) for move in moves]

    def _first_safe(self, position: Position, moves: Iterable[Move]) -> Move | None:
        if self._safe:
            for move in filter(self.referee.homeward.__getitem__, moves):
                if self._safe(position, move):
                    return move
        return None

    def _from_talon(self, position: Position) -> Iterator[Step]:
        """Each way to deal until the waste's top card is one that some zone wants."""
        referee, (stock, waste) = self.referee, self._talon_places
        wanted, piles = referee.transfers.wanted(position), list(position.packed)
        for deals, turned in enumerate(self._round(position), 1):
            pile = turned.packed[waste]
            if pile and wanted(pile[-1]):
                piles[stock], piles[waste] = turned.packed[stock], pile
                yield (
                    (DEAL,) * deals,
                    Position(referee, tuple(piles), turned.variables, position.seed),
                )

    def _round(self, position: Position) -> list[Position]:
        """The positions that dealing again and again leads to, good for their talons alone."""
        stock, waste = self._talon_places
        talon = position.packed[stock], position.packed[waste], position.variables
        if (known := self._talons.get(talon)) is not None:
            return known
        if len(self._talons) >= 4096:
            self._talons.clear()
        action, seen = self.referee.actions[DEAL], {position.packed: position}
        while len(seen) < LONGEST_TALON and all(rule(position) for rule in action.only_if):
            position = position.apply(action.effects(position))
            if position.packed in seen:
                break
            seen[position.packed] = position
        self._talons[talon] = known = list(seen.values())[1:]
        return known

    @cached_property
    def _talon_places(self) -> tuple[int, int]:
        return self.referee.index["stock"], self.referee.index["waste"]


def _weights(referee: Referee) -> list[Memo[Pile, float]]:
    strategy = referee.rules.strategy
    weigh = strategy.weigh
    if not weigh and not strategy.estimate:
        weigh = {z.name: USUAL_WORK for z in referee.zones if z.kind != "foundation"}
    memos = {rule: Memo(partial(_weigh, rule), CACHED_PILES) for rule in weigh.values()}
    by_name = {name: memos[rule] for zones, rule in weigh.items() for name in referee.names[zones]}
    weightless = Memo[Pile, float](lambda pile: 0)
    return [by_name.get(name, weightless) for name in referee.index]


def _weigh(rule: Callable[[Cards], float], pile: Pile) -> float:
    return rule(cards_of[pile])
