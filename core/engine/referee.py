"""The referee runs one game's rules, and answers for whatever its author's code raises."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import cast

from ..cache import Cache
from ..errors import (
    PLUGIN_FAULTS,
    CardsNotConserved,
    IllegalMove,
    PluginError,
    UnreadableMove,
    unknown,
)
from ..messages import message
from ..model.board import deck_diff
from ..model.cards import Card
from ..model.deck import FACE_DOWN, TURN_DOWN, TURN_UP, Deck, Pile
from ..model.effects import Effect, Effects, MoveCards, SetVar
from ..model.moves import Move, interned
from ..model.position import Engine, Position, Ruling, Variables
from ..model.refusal import Refusal, Stage
from ..model.values import VarValue
from ..rules.rules import Consequence, Piles
from ..rules.setup import Setup
from ..rules.signatures import giving_effects
from ..rules.words import Word, bare
from ..rules.zones import Pair
from .blame import blame, failure
from .judge import judge
from .movegen import ActionGenerator, MoveGenerator
from .rows import PlacesInRow
from .sieves import sieves_of
from .tables import PairTable, SharedTables, ZoneTable

MOST_EFFECTS = 5000  # of one move
MANY_EFFECTS = 200  # past which words may be undoing each other


class Referee(Engine):
    """A variant with its options chosen, made ready for fast play. Get one from `referee_for`."""

    def __init__(self, setup: Setup) -> None:
        variant, rules = setup.variant, setup.rules
        identity = (variant.name, variant.revision, variant.setup, tuple(setup.options.items()))
        kinds = {zone.name: zone.kind for zone in rules.zones}
        Engine.__init__(self, setup, identity, Deck(setup.deck), kinds)
        self.declared = setup
        self.rules = rules
        shared, spots = SharedTables(self.deck), setup.layout.zones
        self.tables = [ZoneTable(zone, spots[zone.name], self, shared) for zone in rules.zones]
        self.generator = MoveGenerator(self.tables, sieves_of(rules.zones, self.deck))
        self.derived = tuple([(n, bare(rule)) for n, rule in setup.vars.items() if callable(rule)])
        fixed = [SetVar(name, value) for name, value in setup.vars.items() if not callable(value)]
        self._first_values = tuple(sorted([(each.name, each.value) for each in fixed]))
        stocks = [t for t in self.tables if t.zone.kind == "stock" and t.lifts is None]
        self._stocks = [t.place for t in stocks if setup.checked and not t.zone.build]  # face down
        self._open = [table.place for table in self.tables if table.zone.face_up]
        self._locks = {zone.name: bare(zone.lock) for zone in rules.zones if zone.lock}
        self._counters = [(name, each) for name, each in rules.variables.items() if each.counts]
        self._actions = [ActionGenerator(action) for action in rules.actions]
        self._effects = {action.name: giving_effects(action.effects) for action in rules.actions}
        self._arrivals = {z.name: giving_effects(z.arrival) for z in rules.zones if z.arrival}
        self._then = tuple(map(giving_effects, rules.then))
        self._words = [bare(r) for r in rules.then + rules.after_deal if isinstance(r, Word)]
        self._deal = bare(rules.deal)
        self._won = rules.won and bare(rules.won)
        self._lost = rules.lost and bare(rules.lost)
        self._select = self.names.__getitem__
        self._plain: Cache[Move, Effects] = Cache(self._plain_effects)
        self._counts: Cache[tuple[str, int], tuple[SetVar]] = Cache(lambda item: (SetVar(*item),))
        self._spaces: Cache[str, list[ZoneTable]] = Cache(self._taking_any_card)
        self._builders: Cache[int, bytes] = Cache(self._built_on)
        self._rows: Cache[str, PlacesInRow] = Cache(partial(PlacesInRow, self), 2000)
        self._pairs: Cache[Pair, PairTable] = Cache(partial(PairTable, deck=self.deck), 20_000)

    # Starting

    def deal(self, cards: Sequence[Card], seed: int) -> Position:
        """The position that the variant deals from the deck in this order."""
        try:
            position = self._first_position(self._dealt_piles(cards), {}, seed)
            if self.rules.after_deal:
                for name, rule in self.declared.vars.items():
                    if isinstance(rule, Word):  # a consequence or a condition may read it
                        position = position.apply(SetVar(name, rule(position)))
                after_deal = tuple(map(giving_effects, self.rules.after_deal))
                position = self._settle(after_deal, (), position)[1]
            return self.recounted(position)
        except PLUGIN_FAULTS as error:
            raise failure(self.declared.variant, error) from error

    def position(self, piles: Piles, given: Mapping[str, VarValue], seed: int) -> Position:
        """A first position with these piles, and the variant's values for other variables."""
        packed = [self.deck.pack(piles.get(name, ())) for name in self.zones]
        with self.blame():
            return self.recounted(self._first_position(packed, given, seed))

    def _dealt_piles(self, cards: Sequence[Card]) -> list[Pile]:
        dealt = self._deal(cards, self._select)
        if not isinstance(dealt, dict | Mapping):
            raise PluginError("its deal must return {zone: cards}")
        piles = [b""] * len(self.zones)
        for name, pile in dealt.items():
            if name not in self.index:
                raise PluginError(f"in its deal, {unknown('zone', name, self.zones)}")
            piles[self.index[name]] = self.deck.pack(pile)
        if not self.deck.is_whole(piles):
            faults = deck_diff([self.deck.unpack(pile) for pile in piles], cards)
            is_word = isinstance(self.rules.deal, Word)
            advice = '; say where the rest go, as rest="stock"' if is_word else ""
            raise CardsNotConserved(f"its deal must use each card once: {faults}{advice}")
        return piles

    def _first_position(
        self, piles: list[Pile], given: Mapping[str, VarValue], seed: int
    ) -> Position:
        for place in self._stocks:
            piles[place] = piles[place].translate(TURN_DOWN)
        for place in self._open:
            piles[place] = piles[place].translate(TURN_UP)
        position = Position(self, tuple(piles), self._first_values, seed)
        return position.apply([SetVar(*item) for item in given.items()]) if given else position

    def recounted(self, position: Position) -> Position:
        """The position with its derived variables worked out afresh."""
        return self._recount((), position)[1]

    # Which moves are legal

    def rule(self, position: Position) -> Ruling:
        try:
            if self.won(position):
                return "won", ()
            if self._lost is not None and self._lost(position):
                return "lost", ()
            moves = self.generator.transfers(position)
            for action in self._actions:
                action.add_legal(position, moves)
        except PLUGIN_FAULTS as error:
            raise failure(self.declared.variant, error) from error
        return "playing" if moves else "stuck", tuple(moves)

    def won(self, position: Position) -> bool:
        if self._won is not None:
            return bool(self._won(position))
        for place in range(len(position.packed)):
            if not self.is_home[place] and position.packed[place]:
                return False
        return True

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        with self.blame():
            return judge(position, self._as_listed(move))

    def admit(self, position: Position, spelling: str) -> Move:
        for move in position.legal_moves():
            if move is spelling:  # as most are, and it is quicker to tell than equal text
                return move
        if spelling in position.legal_moves():
            return spelling if type(spelling) is Move else interned[spelling]
        move = self._as_listed(Move(spelling))
        if move in position.legal_moves():
            return move
        refusal = self.refusal(position, move)
        if refusal is None:  # a rule has answered otherwise than when the moves were listed
            raise IllegalMove(message("{move} is not among the legal moves", move=move))
        raise (UnreadableMove if refusal.stage is Stage.SPELLING else IllegalMove)(refusal.reason)

    def _as_listed(self, move: Move) -> Move:
        """Cards may be picked in any order, and are listed in that of their zones."""
        action = self.declared.actions.get(move.action)
        if action is None or not action.picks or not set(move.args) <= self.index.keys():
            return move
        return interned[":".join((move.action, *sorted(move.args, key=self.index.__getitem__)))]

    # What a move does

    def play(self, position: Position, move: Move) -> tuple[Effects, Position]:
        try:
            effects = self._plain[move] or self.own_effects(position, move)
            after = position.apply(effects)
            if self._then:
                effects, after = self._settle(self._then, effects, after)
            if self._counters:
                points = self._points(position, move, effects, after)
                effects, after = effects + points, after.apply(points)
            return self._recount(effects, after) if self.derived else (effects, after)
        except PLUGIN_FAULTS as error:
            raise failure(self.declared.variant, error) from error

    def own_effects(self, position: Position, move: Move) -> Effects:
        if action := move.action:
            effects, args = self._effects[action], move.args
            return tuple(effects(position, *args) if args else effects(position))
        arrival = self._arrivals.get(move.target)
        return tuple(arrival(position, move)) if arrival else self._plain[move]

    def _plain_effects(self, move: Move) -> Effects:
        """The effects of a move that are the same in every position; else none."""
        if move.action or move.target in self._arrivals:
            return ()
        return (MoveCards(move.source, move.target, move.length),)

    def _settle(
        self, consequences: tuple[Consequence, ...], effects: Effects, position: Position
    ) -> tuple[Effects, Position]:
        own, start = effects, position
        while len(effects) < MOST_EFFECTS:
            if len(effects) > MANY_EFFECTS and self._are_words(consequences):
                return _settled_short_of_a_repeat(consequences, own, start)
            for consequence in consequences:
                more = tuple(consequence(position))
                if more:
                    effects, position = effects + more, position.apply(more)
                    break
            else:
                return effects, position
        raise PluginError("its consequences never end: each must give nothing once it is done")

    def _are_words(self, consequences: tuple[Consequence, ...]) -> bool:
        return all(consequence in self._words for consequence in consequences)

    def _points(self, before: Position, move: Move, effects: Effects, after: Position) -> Effects:
        """What a move does to the variables that count by themselves."""
        changes: Effects = ()
        for name, variable in self._counters:
            value = after.number(name)
            if (counted := variable.counted(value, before, move, effects)) != value:
                changes += self._counts[name, counted]
        return changes

    def _recount(self, effects: Effects, position: Position) -> tuple[Effects, Position]:
        """Works out the derived variables in turn, so that each sees those before it as new."""
        for name, rule in self.derived:
            value = rule(position)
            if not _has(position.variables, name, value):
                change = self._counts[name, value] if type(value) is int else (SetVar(name, value),)
                effects, position = effects + change, position.with_variable(change[0])
        return effects, position

    # What rules ask about the table

    def covered(self, position: Position, place: int) -> bool:
        table = self.tables[place]
        return not table.opens[table.neighbours(position.packed)]

    def locked(self, position: Position, zones: Iterable[str]) -> list[str]:
        locks = self._locks
        return (
            [zone for zone in zones if zone in locks and locks[zone](position, zone)]
            if locks
            else []
        )

    def spaces(self, position: Position, kind: str, besides: str) -> int:
        count, piles, tables = 0, position.packed, self._spaces[kind]
        for table in tables:
            pile = piles[table.place]
            if not pile and self.zones[table.place] != besides:
                if self._locks and self.locked(position, [self.zones[table.place]]):
                    continue
                count += table.opens[table.neighbours(piles)]
        return count

    def needed(self, position: Position, card: Card) -> bool:
        builders = self._builders[self.deck.codes[card] % FACE_DOWN]
        for place in range(len(position.packed)):
            if not self.is_home[place]:
                pile = position.packed[place]
                for code in pile:
                    if builders[code % FACE_DOWN]:
                        return True
        return False

    def between(
        self, position: Position, zones: str, ends: Pair, count: int
    ) -> list[tuple[str, ...]]:
        return self._rows[zones].between(position, count, self._pairs[ends])

    def closing(self, position: Position, zones: str) -> list[Effect]:
        return self._rows[zones].closing(position)

    def _taking_any_card(self, kind: str) -> list[ZoneTable]:
        of_kind = [t for t in self.tables if t.zone.kind == kind and t.lifts is not None]
        return [table for table in of_kind if table.takes_any_card(self.deck)]

    def _built_on(self, under: int) -> bytes:
        """The cards that some zone other than a foundation would put on this one."""
        away = [table for table in self.tables if not self.is_home[table.place]]
        rows = [table.builds.row(under) for table in away if table.builds is not None]
        return bytes([any(row[code] for row in rows) for code in range(FACE_DOWN)])

    def blame(self) -> AbstractContextManager[None]:
        """Turns whatever the variant's code raises into an error that names the variant."""
        return blame(self.declared.variant)

    def __deepcopy__(self, _: object) -> Referee:
        return self


def _has(variables: Variables, name: str, value: object) -> bool:
    for variable in variables:
        if variable[0] == name:
            return bool(variable[1] == value)
    return False


def _settled_short_of_a_repeat(
    consequences: tuple[Consequence, ...], effects: Effects, position: Position
) -> tuple[Effects, Position]:
    """Apply words that undo each other, passing over any that would bring a position back."""
    seen = {position}
    while len(effects) < MOST_EFFECTS:
        for consequence in consequences:
            more = tuple(consequence(position))
            if (after := position.apply(more)) not in seen:
                effects, position = effects + more, after
                seen.add(after)
                break
        else:
            break
    return effects, position


def referee_of(position: Position) -> Referee:
    return cast(Referee, position.engine)
