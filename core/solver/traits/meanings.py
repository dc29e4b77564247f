"""What each word means to the solver, in each place where it may stand.

A meaning gets those of the word's arguments that it names, and returns its traits, each with the
zones that have it. A word that is not listed, or that is given any other argument, can't be read:
it is taken to do the worst that its place allows.
"""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import signature
from typing import Any

from attrs import frozen

from ...rules.words import Call, bare, call_of, each, made_by
from ...vocabulary.cards.building import at_most
from ...vocabulary.deals.stocks import STOCK, deal_to, draw, refill
from ...vocabulary.facts import each_pile, filled, has_cards, holding
from ...vocabulary.goals.outcomes import (
    cleared,
    discarded,
    remove_run,
    turn_up,
)
from ...vocabulary.logic import all_of, any_of, if_then, none_of, when
from ...vocabulary.moves.arrivals import discard_pair, discard_set, only_from, underneath
from ...vocabulary.moves.conditions import (
    from_base,
    into_space,
    lands_on,
    moving,
    not_on_base,
    only_to,
    outranked,
    rank_in,
    run_of,
    whole_pile,
    whole_run,
)
from ...vocabulary.moves.runs import supermove
from ...vocabulary.zones.figures import close_gaps
from ...vocabulary.zones.foundations import incomplete, starts_at
from .trait import T, Trait

HERE = None  # the zone whose rule it is
Named = Mapping[Trait, str | None]
Meaning = Callable[..., Named]


@frozen(eq=False)
class Place:
    """The `meanings` of words in one place, and the `worst` that a rule could do there."""

    worst: Trait
    meanings: Mapping[object, Meaning]

    def read(self, rule: object) -> Named:
        """Find the traits of a rule that stands here."""
        word, call = word_of(rule), call_of(rule)
        meaning = next(
            (found for key, found in self.meanings.items() if word_of(key) is word), None
        )
        if meaning is None:
            return {self.worst: HERE}
        if call is None:
            return meaning()
        known = _defaults(meaning)
        if not _has_defaults_but_for(call, known):
            return {self.worst: HERE}
        return meaning(**{name: call.arguments[name] for name in known})


def word_of(rule: Any) -> object:
    """Find the word that made a rule, or that it is."""
    call = call_of(rule)
    return call.maker if call else bare(rule)


def _has_defaults_but_for(call: Call, known: Mapping[str, object]) -> bool:
    defaults = _defaults(call.maker)
    return all(name in known or given == defaults[name] for name, given in call.arguments.items())


@cache
def _defaults(function: Callable[..., object]) -> dict[str, object]:
    return {name: given.default for name, given in signature(function).parameters.items()}


def parts_of(rule: object) -> list[object]:
    """List the rules that this one combines, if it does."""
    call = call_of(rule)
    if call and call.maker in (all_of, any_of, none_of, if_then):
        return list(each(call.arguments.values()))
    return []


def _looks_at(zones: str | None) -> Named:
    return {T.LOOKS: HERE, T.LOOKED_AT: zones}


def _sees_cards_of(zones: str | None) -> Named:
    return {**_looks_at(zones), T.SEES_CARDS: HERE}


def _at_times(test: object, then: object) -> Named:
    """Read a `when` that counts cards, for a consequence that treats all its zones alike."""
    counts = next(
        filter(None, [made_by(test, fact) for fact in (cleared, filled, has_cards)]), None
    )
    if not counts or not (made_by(then, turn_up) or made_by(then, refill)):
        return {T.ANY_CONSEQUENCE: HERE}
    return {T.AT_TIMES: HERE, T.LOOKED_AT: counts["zones"], **CONSEQUENCE.read(then)}


HOLDS = Place(T.ANY_HOLDS, {at_most: lambda count: {T.LIMITED: HERE}})
CONDITION = Place(
    T.ANY_CONDITION,
    {
        cleared: lambda zones: {T.WAITS: HERE, T.WATCHED: zones},
        only_from: lambda zones: {T.CHOOSY: HERE, T.CHOSEN: zones},
        starts_at: lambda base_rank: {T.BASE_RANK: HERE, T.SETS_BASE: base_rank.arguments["zones"]},
        incomplete: lambda size: {T.FILLS_UP: HERE},
        supermove: lambda: {T.SUPERMOVE: HERE},
        only_to: lambda zones: {T.LOOKS: HERE, T.CHOSEN: zones},
        into_space: lambda: {T.LOOKS: HERE},
        whole_pile: lambda: {T.LOOKS: HERE},
        whole_run: lambda: {T.LOOKS: HERE, T.SEES_CARDS: HERE},
        lands_on: lambda build: {T.LOOKS: HERE, T.SEES_TARGET: HERE, T.SEES_CARDS: HERE},
        not_on_base: lambda: {T.LOOKS: HERE, T.SEES_TARGET: HERE},
        run_of: lambda length: {T.LOOKS: HERE},
        from_base: lambda ranks: {T.LOOKS: HERE},
        moving: lambda cards: {T.LOOKS: HERE, T.SEES_CARDS: HERE},
        rank_in: _looks_at,
        outranked: lambda zones, ace_high: _sees_cards_of(zones),
        filled: _looks_at,
        has_cards: lambda zones, least, most: _looks_at(zones),
        each_pile: lambda zones, rule: _sees_cards_of(zones),
    },
)
LOCK = Place(
    T.ANY_CONDITION,
    {
        cleared: _looks_at,
        filled: _looks_at,
        has_cards: lambda zones, least, most: _looks_at(zones),
        holding: lambda rule: _sees_cards_of(HERE),
    },
)
ARRIVAL = Place(
    T.ANY_EFFECTS,
    {
        underneath: lambda: {T.UNDERNEATH: HERE},
        discard_pair: lambda pile, refill: (
            {T.PAIRS: HERE, T.GETS_PAIRS: pile} | ({T.REPLACES_PAIRS: refill} if refill else {})
        ),
    },
)
CONSEQUENCE = Place(
    T.ANY_CONSEQUENCE,
    {
        turn_up: lambda zones: {T.TURNS_UP: zones},
        refill: lambda zones, source: {T.REFILLED: zones, T.REFILLS: source},
        remove_run: lambda zones, run, length, to: {T.LOSES_RUNS: zones, T.GETS_RUNS: to},
        when: _at_times,
        close_gaps: lambda zones, source: {
            T.ANY_CONSEQUENCE: HERE,
            T.REFILLED: zones,
            T.REFILLS: source,
        },
    },
)
# The conditions `only_if` are read apart, as the stock's.
ACTION = Place(
    T.ANY_EFFECTS,
    {
        draw: lambda count, to, recycle, redeals, only_if: (
            {T.DRAWN_FROM: STOCK, T.DRAWN_TO: to} | ({T.RECYCLED: to} if recycle or redeals else {})
        ),
        deal_to: lambda zones, gaps, only_if: {
            T.DEALT_FROM: STOCK,
            T.DEALT_TO_GAPS if gaps else T.DEALT_TO: zones,
        },
        discard_set: lambda zones, size, rule, to: {T.PICKED: zones, T.GETS_SETS: to},
    },
)
WON = Place(
    T.ANY_WIN,
    {
        cleared: lambda zones: {T.TO_CLEAR: zones},
        discarded: lambda count, to: {T.TO_FILL: to},
        each_pile: lambda zones, rule: {T.WON_BY_LOOKING: HERE, **_sees_cards_of(zones)},
    },
)
LOST = Place(T.ANY_LOSS, {cleared: lambda zones: {T.LOST_IF_CLEARED: zones}})
