"""The referee runs one game's rules. Every call into a variant's code passes through it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import compress
from operator import itemgetter
from types import MappingProxyType

from .cards import HIDDEN, RANKS, SUITS, TURN_DOWN, TURN_UP, Card, Pile
from .declarations import vet
from .effects import Effects, MoveCards, SetVar, Value
from .errors import PLUGIN_FAULTS, PluginError, fault, unknown
from .layout import lay_out
from .memo import Memo
from .miscounts import miscount
from .moves import Move, interned
from .position import Position, Ruling
from .refusals import refusal
from .rules import Rules
from .shuffles import numbered
from .transfers import Transfers
from .variant import Variant
from .zones import Zone, group_of, select

MOST_EFFECTS = 5000  # of one move
Picker = Callable[[tuple[Pile, ...]], tuple[Pile, ...]]


class _Index(dict[str, int]):
    """Each zone's place in a position."""

    def __missing__(self, name: str) -> int:
        if name in map(group_of, self):
            raise PluginError(f'{name} is a group of zones; name one, or use piles("{name}")')
        raise PluginError(unknown("zone", name, self))


class Referee:
    """A variant with its options chosen, made ready for fast play. Get one from `referee_for`."""

    stands_in = False  # for rules that are not installed

    def __init__(self, variant: Variant, options: Mapping[str, Value]) -> None:
        self.variant = variant
        self.options = MappingProxyType(dict(options))
        with self.blame():
            self.rules = rules = variant.setup(**options)
            if not isinstance(rules, Rules):
                raise PluginError("its function must return Rules(...)")
            vet(rules)
            self.zones = rules.zones
            self.index = _Index({zone.name: place for place, zone in enumerate(self.zones)})
            self.names: Memo[str, tuple[str, ...]] = Memo(partial(select, list(self.index)))
            self.places: Memo[str, tuple[int, ...]] = Memo(
                lambda zones: tuple(self.index[name] for name in self.names[zones])
            )
            self.pick = Memo(self._picker)
            self.actions = {action.name: action for action in rules.actions}
            self.derived = {name: rule for name, rule in rules.vars.items() if callable(rule)}
            self.layout = lay_out(rules, self.names.__getitem__)
            self._select = self.names.__getitem__
            self.transfers = Transfers(self.zones, self._select)
        self._deck = sorted(rules.deck)
        self.away = [zone.kind != "foundation" for zone in self.zones]
        self.won = rules.won or self._all_home
        self._plain: Memo[Move, Effects] = Memo(self._plain_effects, 16384)
        self.homeward = Memo(self._goes_home, 16384)

    def zone(self, name: str) -> Zone:
        return self.zones[self.index[name]]

    def deal(self, cards: Sequence[Card], seed: int) -> Position:
        """The position that the variant deals from the deck in this order."""
        with self.blame():
            dealt = self.rules.deal(cards, self._select)
            if not isinstance(dealt, Mapping):
                raise PluginError("its deal must return {zone: cards}")
            for name in dealt.keys() - self.index.keys():
                raise PluginError(f"in its deal, {unknown('zone', name, self.index)}")
            piles = tuple([bytes(dealt.get(name, b"")) for name in self.index])
            if sorted(b"".join(piles).translate(TURN_UP)) != self._deck:
                raise PluginError(f"its deal must use each card once: {miscount(piles, cards)}")
        return self.start(piles, {}, seed)

    def start(self, piles: tuple[Pile, ...], given: Mapping[str, Value], seed: int) -> Position:
        """A first position: its stock face down, and the variant's values for other variables."""
        fixed = {name: value for name, value in self.rules.vars.items() if not callable(value)}
        piles = tuple(
            pile.translate(TURN_DOWN) if zone.kind == "stock" and not zone.lift else pile
            for zone, pile in zip(self.zones, piles, strict=True)
        )
        position = Position(self, piles, (), seed)
        if not self.rules.vars:
            return position
        with self.blame():
            position = position.apply(SetVar(*item) for item in {**fixed, **given}.items())
            return position.apply(self._recount(position))

    def rule(self, position: Position) -> Ruling:
        """A position's status and legal moves."""
        try:
            if self.won(position):
                return "won", ()
            if self.rules.lost and self.rules.lost(position):
                return "lost", ()
            moves = self.transfers.legal(position)
            for action in self.rules.actions:
                moves += action.legal(position)
        except PLUGIN_FAULTS as error:
            raise self._failure(error) from error
        return "playing" if moves else "stuck", tuple(moves)

    def admit(self, position: Position, spelling: str) -> Move:
        """The legal move with exactly this spelling, or the reason why there is none."""
        if spelling in position.legal_moves():
            return spelling if type(spelling) is Move else interned[spelling]
        move = Move(spelling)
        with self.blame():
            error = refusal(position, move)
        raise error

    def play(self, position: Position, move: Move) -> tuple[Effects, Position]:
        """All that a legal move does, and the position that results."""
        try:
            effects = self._plain[move] or self.own_effects(position, move)
            position = position.apply(effects)
            if self.rules.then:
                effects, position = self._settle(effects, position)
            if self.derived and (changes := self._recount(position)):
                effects, position = effects + changes, position.apply(changes)
        except PLUGIN_FAULTS as error:
            raise self._failure(error) from error
        return effects, position

    def _all_home(self, position: Position) -> bool:
        return not any(compress(position.packed, self.away))

    def _goes_home(self, move: Move) -> bool:
        kinds = [self.zone(name).kind for name in (move.source, move.target) if name]
        return [kind == "foundation" for kind in kinds] == [False, True]

    def _plain_effects(self, move: Move) -> Effects:
        if move.action or self.zone(move.target).arrival:
            return ()
        return (MoveCards(move.source, move.target, move.length),)

    def own_effects(self, position: Position, move: Move) -> Effects:
        """What a move does before its consequences."""
        if move.action:
            return tuple(self.actions[move.action].effects(position, *move.args))
        arrival = self.zone(move.target).arrival
        return tuple(arrival(position, move)) if arrival else self._plain[move]

    def _settle(self, effects: Effects, position: Position) -> tuple[Effects, Position]:
        while len(effects) < MOST_EFFECTS:
            for consequence in self.rules.then:
                if more := tuple(consequence(position)):
                    effects, position = effects + more, position.apply(more)
                    break
            else:
                return effects, position
        raise PluginError("its consequences never end: each must give nothing once it is done")

    def _recount(self, position: Position) -> Effects:
        changes: Effects = ()
        for name, rule in self.derived.items():
            if (name, value := rule(position)) not in position.variables:
                changes += (SetVar(name, value),)
        return changes

    def _picker(self, zones: str) -> Picker:
        places = self.places[zones]
        first = places[0] if places else 0
        if places == tuple(range(first, first + len(places))):
            return itemgetter(slice(first, first + len(places)))
        return itemgetter(*places)

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Turns whatever the variant's code raises into an error that names the variant."""
        try:
            yield
        except PLUGIN_FAULTS as error:
            raise self._failure(error) from error

    def _failure(self, error: BaseException) -> PluginError:
        prefix = f"the game {self.variant.name} failed: "
        masked = re.sub(f"<[{RANKS}][{SUITS}]>", HIDDEN, fault(error))
        return PluginError(prefix + masked.removeprefix(prefix))

    def __reduce__(self) -> tuple[object, ...]:
        return _installed, (self.variant.name, dict(self.options))


def referee_for(variant: Variant, options: Mapping[str, object]) -> Referee:
    """The one referee for this variant with these options."""
    return _referee(variant, tuple(variant.choose(options).items()))


@lru_cache(maxsize=256)
def _referee(variant: Variant, options: Iterable[tuple[str, Value]]) -> Referee:
    referee = Referee(variant, dict(options))
    # A trial run, so that a wrong deal or a wrong zone's name fails at once.
    trial = referee.deal(numbered(referee.rules.deck, 1), 1)
    with referee.blame():
        trial.legal_moves()
        for consequence in referee.rules.then:
            tuple(consequence(trial))
    return referee


def _installed(name: str, options: Mapping[str, object]) -> Referee:
    """Lets positions be pickled, though rules can't be."""
    from .plugins import installed

    return referee_for(installed().variant(name), options)
