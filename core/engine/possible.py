"""Lists every move that could ever be legal in a game, as a fixed action space needs.

The list may have moves that never come up, since a rule that looks at the table is taken to allow
whatever it is asked.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, islice, product
from random import Random
from typing import Any, NoReturn

from ..errors import PluginError
from ..model.cards import Card, Cards
from ..model.moves import Move
from ..model.position import Position
from ..model.shuffles import numbered
from ..model.zone_names import group_of, select
from ..rules.actions import Action
from ..rules.setup import Setup
from ..rules.words import bare
from ..rules.zones import Pair, Zone
from .blame import blame
from .judge import conditions
from .referee import Referee

TRIAL_DEALS, TRIAL_MOVES = 20, 100  # of the random games in which an action's arguments are watched
MOST_GUESSES = 100_000  # for one action

Arguments = tuple[str, ...]


def possible_moves(setup: Setup) -> tuple[Move, ...]:
    """The transfers by source, target and length; and then the actions."""
    with blame(setup.variant):
        moves = list(_transfers(setup))
        for action in setup.rules.actions:
            moves += [Move(":".join((action.name, *args))) for args in _arguments(setup, action)]
    return tuple(dict.fromkeys(moves))


# Asking a rule with no cards on the table


class _Looked(BaseException):
    """Not an `Exception`, so that no rule catches it."""


class _NoTable:
    """Stands in for a position, but knows only the zones' names.

    Rules are pure, so what one answers without looking further, it answers in every position.
    """

    def __init__(self, setup: Setup) -> None:
        self.zones = tuple(setup.zones)
        self.names = partial(select, self.zones)

    def _look(self, *_: object) -> NoReturn:
        raise _Looked

    __getattr__ = __getitem__ = __eq__ = __hash__ = __repr__ = _look

    def ask(self, rule: Callable[..., Any], *arguments: object, otherwise: object) -> Any:
        try:
            return rule(self, *arguments)
        except (_Looked, Exception):  # a compiled rule refuses anything but a real position
            return otherwise


# Transfers


def _transfers(setup: Setup) -> Iterator[Move]:
    table = _NoTable(setup)
    runs_of = cache(partial(_longest_runs, setup.deck))
    taken_by = {zone.name: _taken(setup.deck, zone) for zone in setup.rules.zones}
    for source, target in product(setup.rules.zones, repeat=2):
        if source is target or not source.lift or not taken_by[target.name]:
            continue
        runs = runs_of(source.lift)
        # The target judges a run by its bottom card, but a whole pile by its top card.
        longest = max(runs[card] for card in (runs if source.whole else taken_by[target.name]))
        for length in range(1, (longest if target.takes_runs else 1) + 1):
            move = Move.between(source.name, target.name, length)
            rules = map(bare, conditions(source, target, length))
            if all(table.ask(rule, move, otherwise=True) for rule in rules):
                yield move


def _taken(deck: Cards, zone: Zone) -> set[Card]:
    """The cards that a zone takes, when empty or on some card."""
    faces = set(deck)
    taken = set(filter(zone.empty, faces)) if zone.empty else set()
    if zone.build:
        build = bare(zone.build)
        taken |= {card for card in faces - taken if any(build(under, card) for under in faces)}
    return taken


def _longest_runs(deck: Cards, lift: Pair) -> dict[Card, int]:
    """For each card, how long a run that starts with it can be, at most."""
    faces, follows = set(deck), bare(lift)
    above = {under: {card for card in faces if follows(under, card)} for under in faces}

    @cache
    def next_tops(tops: frozenset[Card]) -> frozenset[Card]:
        return frozenset().union(*[above[card] for card in tops])

    longest = {}
    for first in faces:
        reached, tops, length = {first}, frozenset([first]), 0
        while tops and length < len(deck):
            tops = next_tops(tops)
            length += 1
            reached |= tops
        # A run that can go round in a circle ends when the deck has no more cards for it.
        longest[first] = min(length, sum(card in reached for card in deck))
    return longest


# The arguments of actions


def _arguments(setup: Setup, action: Action) -> list[Arguments]:
    if not action.args:
        return [()]
    table = _NoTable(setup)
    if action.all_args:
        found = [tuple(map(str, args)) for args in action.all_args(table.names)]
    else:
        found = table.ask(action.tries, otherwise=None) or _guessed(setup, action)
    return [tuple(sorted(args, key=table.zones.index)) for args in found] if action.picks else found


def _guessed(setup: Setup, action: Action) -> list[Arguments]:
    """All arguments of the same kinds as those that the action tries in some random games."""
    tried = {args for position in _trials(setup) for args in action.tries(position)}
    guesses: list[Arguments] = []
    for count in sorted(set(map(len, tried))):
        places = list(zip(*[args for args in tried if len(args) == count], strict=True))
        alike: Iterable[Arguments]
        if action.picks:
            groups = {group_of(zone) for place in places for zone in place}
            alike = combinations([zone for zone in setup.zones if group_of(zone) in groups], count)
        else:
            alike = product(*[_words_like(setup, place) for place in places])
        guesses += islice(alike, MOST_GUESSES + 1)
    if not 0 < len(guesses) <= MOST_GUESSES:
        raise PluginError(
            f"the arguments that {action.name} may have can't be worked out; "
            "list them in the action's all_args"
        )
    return guesses


def _words_like(setup: Setup, seen: Sequence[str]) -> list[str]:
    """One zone stands for all zones, one card for all cards, and a number for any count of them."""
    numbers = [int(word) for word in seen if word.isdecimal()]
    counts = range(min(max([*numbers, len(setup.deck)]), MOST_GUESSES) + 1)
    kinds = [
        list(setup.zones),
        [card.name for card in setup.deck],
        [card.suit for card in setup.deck if card.suit.isalnum()],
        list(map(str, counts)),
    ]
    alike = [word for kind in kinds if not set(kind).isdisjoint(seen) for word in kind]
    return list(dict.fromkeys([*alike, *sorted(seen)]))


def _trials(setup: Setup) -> Iterator[Position]:
    referee, random = Referee(setup), Random(0)
    for deal in range(1, TRIAL_DEALS + 1):
        position = referee.deal(numbered(setup.deck, deal), deal)
        for _ in range(TRIAL_MOVES):
            if position.status in ("won", "lost"):
                break
            yield position
            if not (moves := position.legal_moves()):
                break
            # Only `random()` is the same in every version of Python.
            position = position.after(moves[int(random.random() * len(moves))])
