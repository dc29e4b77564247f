"""Reads a game's rules into traits, once."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import compress
from typing import Any, Self

from attrs import fields, frozen

from ...engine.referee import Referee, referee_of
from ...engine.tables import Row, ZoneTable
from ...model.deck import FACE_DOWN
from ...model.position import Position
from ...rules.actions import Action
from ...rules.rules import Rules
from ...rules.variables import Var
from ...rules.words import Word, call_of, each, made_by
from ...rules.zones import RULE_FIELDS, Zone, well_built
from ...vocabulary.deals.stocks import REDEALS, STOCK
from ...vocabulary.goals.outcomes import turn_up
from ...vocabulary.zones.foundations import BASE, starts_at
from . import meanings
from .meanings import Place
from .trait import T, Trait

MOST_GAMES = 12  # whose traits are kept

# The fields that are read here, or that have no say once the cards are dealt. Any other gives the
# trait UNKNOWN, unless it has its default.
KNOWN_FIELDS: Mapping[type, Collection[str]] = {
    Zone: {
        *("kind", "lift", "empty", "build", "takes_runs", "whole", "cover", "holds", "arrival"),
        *("lock", "leave_if", "run_if", "enter_if", "face_up"),
        *{field.name for field in fields(Zone)}.difference(RULE_FIELDS),
    },
    Rules: {
        *("zones", "actions", "then", "vars", "won", "lost", "strategy"),
        *("deal", "deck", "suits", "after_deal", "layout"),
    },
    Var: {"start", "points", "reset", "least", "most", "title", "private"},
}


@frozen
class Finding:
    """A `trait` of the zones at some `places`, and the `rule` that gives it.

    It `is_selection` if the rule names those zones, and so tells them from all others.
    """

    trait: Trait
    places: tuple[int, ...] = ()
    rule: Any = None
    is_selection: bool = False

    @property
    def given(self) -> Mapping[str, Any]:
        """The arguments of the word."""
        call = call_of(self.rule)
        return call.arguments if call else {}


@frozen
class Draw:
    """The word `draw`. It is `endless` if it may go through the stock without limit."""

    count: int
    stock: int
    waste: int
    recycles: bool
    endless: bool


@frozen(eq=False)
class Traits:
    """The traits of a `game`, those of each of its `zones`, and the `findings` that gave them."""

    referee: Referee
    findings: tuple[Finding, ...]
    game: frozenset[Trait]
    zones: tuple[frozenset[Trait], ...]

    @classmethod
    def of(cls, referee: Referee, findings: Iterable[Finding]) -> Self:
        findings = tuple(findings)
        zones: list[set[Trait]] = [set() for _ in referee.zones]
        for finding in findings:
            for place in finding.places:
                zones[place].add(finding.trait)
        game = frozenset(finding.trait for finding in findings)
        return cls(referee, findings, game, tuple(map(frozenset, zones)))

    def find(self, *traits: Trait) -> list[Finding]:
        return [finding for finding in self.findings if finding.trait in traits]

    def places(self, *traits: Trait) -> list[int]:
        """List the zones that have any of these traits."""
        return [place for place, own in enumerate(self.zones) if not own.isdisjoint(traits)]

    def all_within(self, places: Iterable[int], tolerated: Collection[Trait]) -> bool:
        """Tell whether these zones have no traits but the tolerated ones."""
        return all(self.zones[place].issubset(tolerated) for place in places)

    def without(self, is_left_out: Callable[[Finding], bool]) -> Self:
        return self.of(self.referee, [each for each in self.findings if not is_left_out(each)])

    @property
    def draw(self) -> Draw | None:
        for found in self.find(T.DRAWN_TO):
            recycles = T.RECYCLED in self.game
            endless = recycles and REDEALS not in self.referee.declared.vars
            stock = self.referee.index[STOCK]
            return Draw(found.given["count"], stock, found.places[0], recycles, endless)
        return None


def codes_in(row: Row) -> list[int]:
    """List the cards that a row of a table allows."""
    return list(compress(range(FACE_DOWN), row))


def traits_of(start: Position) -> Traits:
    """Read the traits of a game, for a search from this position."""
    referee = referee_of(start)
    return _read(referee, tuple(sorted(set(_odd_piles(start, _read(referee, ()))))))


@lru_cache(MOST_GAMES)
def _read(referee: Referee, odd_piles: tuple[int, ...]) -> Traits:
    findings = [*_of_game(referee), *_of_variables(referee.rules)]
    for table in referee.tables:
        findings += _of_zone(table, referee)
    if odd_piles:
        findings.append(Finding(T.ODD_START, odd_piles))
    if _may_loop(Traits.of(referee, findings)):
        findings.append(Finding(T.LOOPS))
    return Traits.of(referee, findings)


def _of_game(referee: Referee) -> Iterator[Finding]:
    rules = referee.rules
    yield from _unknown_fields(rules)
    yield from _of_rules(rules.won, meanings.WON, referee)
    yield from _of_rules(rules.lost, meanings.LOST, referee)
    yield from _of_rules(rules.then, meanings.CONSEQUENCE, referee)
    for action in rules.actions:
        yield from _of_action(action, referee)
    if own := rules.strategy.futile or rules.strategy.matters:
        yield Finding(T.OWN_PRUNING, rule=own)


def _of_action(action: Action, referee: Referee) -> Iterator[Finding]:
    call = call_of(action)
    if call is None or call.again() != action:
        yield Finding(T.ANY_EFFECTS, rule=action)
    if call is None:
        return
    # An action that was changed since is still the best guess at what it does, for the weights.
    yield from _of_rules(action, meanings.ACTION, referee)
    stock = referee.places[STOCK] if STOCK in referee.index else ()
    yield from _of_rules(call.arguments.get("only_if"), meanings.CONDITION, referee, stock)


def _of_variables(rules: Rules) -> Iterator[Finding]:
    entries = [made_by(rule, starts_at) for zone in rules.zones for rule in zone.enter_if]
    base_ranks = [given["base_rank"] for given in entries if given]
    for name, variable in rules.variables.items():
        yield from _unknown_fields(variable)
        is_derived = callable(variable.start)
        if is_derived:
            yield Finding(T.DERIVED)
        if variable.counts:
            yield Finding(T.TALLIED)
        # Words read these two, so whatever else sets one is a rule.
        is_own = is_derived and not (name == BASE and variable.start in base_ranks)
        if name in (BASE, REDEALS) and (variable.counts or is_own):
            yield Finding(T.UNKNOWN, rule=name)


def _of_zone(table: ZoneTable, referee: Referee) -> Iterator[Finding]:
    zone, here, lifts = table.zone, (table.place,), table.lifts
    codes = range(len(referee.deck.faces))
    is_well_built = table.builds and zone.build and zone.holds == well_built(zone.empty, zone.build)
    has = {
        T.HOME: zone.kind == "foundation",
        T.GIVES: lifts,
        T.GIVES_RUNS: lifts and any(1 in lifts.row(code) for code in codes),
        T.STARTS: zone.empty,
        T.BUILDS: zone.build,
        T.TAKES_RUNS: zone.takes_runs and (zone.empty or zone.build),
        T.WHOLE: zone.whole,
        T.COVERED: zone.cover,
        T.PINNED: zone.cover and zone.cover.clears,
        T.WELL_BUILT: is_well_built,
    }
    yield from (Finding(trait, here) for trait, is_so in has.items() if is_so)
    yield from _unknown_fields(zone)
    if table.covered_by:
        yield Finding(T.COVERS, table.covered_by)
    yield from _of_rules(zone.lock, meanings.LOCK, referee, here)
    if table.holds is not None and not is_well_built:  # a cell's is in its table of first cards
        yield from _of_rules(zone.holds, meanings.HOLDS, referee, here)
    conditions = (zone.leave_if, zone.run_if, zone.enter_if)
    yield from _of_rules(conditions, meanings.CONDITION, referee, here)
    yield from _of_rules(zone.arrival, meanings.ARRIVAL, referee, here)


def _of_rules(
    rules: object, place: Place, referee: Referee, here: tuple[int, ...] = ()
) -> Iterator[Finding]:
    """Read one rule, several or none."""
    for rule in () if rules is None else each(rules):
        if place in (meanings.CONDITION, meanings.LOCK) and (parts := meanings.parts_of(rule)):
            yield Finding(T.LOOKS, here)
            yield from _of_rules(parts, place, referee, here)
            continue
        for trait, zones in place.read(rule).items():
            if zones is meanings.HERE:
                yield Finding(trait, here, rule)
            else:
                yield Finding(trait, referee.places[zones], rule, is_selection=True)


def _unknown_fields(declared: Zone | Rules | Var) -> Iterator[Finding]:
    known = KNOWN_FIELDS.get(type(declared), ())
    for field in fields(type(declared)):
        if field.name not in known and getattr(declared, field.name) != field.default:
            yield Finding(T.UNKNOWN, rule=field.name)


def _may_loop(traits: Traits) -> bool:
    """Tell whether consequences might hand cards round, for all that can be read."""
    movers = [rule for rule in traits.referee.rules.then if not made_by(rule, turn_up)]
    if not all(isinstance(rule, Word) for rule in movers):
        return False  # then they must end: the referee raises if they don't
    flow: TopologicalSorter[int] = TopologicalSorter()
    givers, takers = traits.find(T.REFILLS, T.LOSES_RUNS), traits.find(T.REFILLED, T.GETS_RUNS)
    for sources, targets in zip(givers, takers, strict=True):
        for place in targets.places:
            flow.add(place, *sources.places)
    try:
        flow.prepare()
    except CycleError:
        return True
    return len(movers) > 1 and T.ANY_CONSEQUENCE in traits.game


def _odd_piles(start: Position, traits: Traits) -> Iterator[int]:
    """Find the piles that a deal or a board has made, and that play never could."""
    piles, faces = start.packed, traits.referee.deck.by_code
    for table, own in zip(traits.referee.tables, traits.zones, strict=True):
        if pile := piles[table.place]:
            breaks_holds = table.holds is not None and not table.holds[pile]
            hides = max(pile) >= FACE_DOWN and (T.HOME in own or T.DRAWN_TO in own)
            if breaks_holds or hides:
                yield table.place
    for found in traits.find(T.GETS_RUNS):
        yield from (p for p in found.places if 0 < len(piles[p]) < found.given["length"])
    bases = [place for place in traits.places(T.SETS_BASE) if piles[place]]
    if len({faces[piles[place][0]].rank for place in bases}) > 1:
        yield from traits.places(T.SETS_BASE)
