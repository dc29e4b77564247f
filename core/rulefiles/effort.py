"""Reckons the most work that one move could take, since each limit alone would allow too much."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ..errors import PluginError
from ..rules.rules import Names, Rules
from ..rules.words import Word, each
from ..vocabulary.goals.outcomes import send_home
from .limits import MOST_STEPS

PICK = 20  # the steps that it takes to list one set of cards


def steps_of_a_move(rules: Rules, names: Names) -> int:
    """Count a step for each word that may be asked, and for each zone that the word looks at.

    Any card may be tried on any zone. Rules that see only cards don't count: they become tables.
    """

    def steps(*some: object) -> int:
        return sum(_steps(part, names) for part in _parts(some))

    cards, zones = len(rules.deck), rules.zones
    automatic = [part for part in _parts((rules.then, rules.after_deal)) if _lists_moves(part)]
    leaving = max(steps(zone.leave_if, zone.run_if, zone.lock, automatic) for zone in zones)
    listing = cards * sum(leaving + steps(zone.enter_if, zone.holds, zone.lock) for zone in zones)
    for action in rules.actions:
        picks = islice(action.all_args(names), MOST_STEPS // PICK + 1) if action.all_args else [()]
        listing += sum(1 for _ in picks) * (PICK + steps(action.only_if))
    return listing * (1 + cards * len(automatic))


def _parts(rules: object) -> Iterator[object]:
    """Give some rules, and all the arguments of the words among them, however deep."""
    for part in each(rules):
        yield part
        if isinstance(part, Word):
            yield from _parts(part.arguments.values())


def _steps(part: object, names: Names) -> int:
    if isinstance(part, str):
        with suppress(PluginError):
            return len(names(part))
    return int(callable(part))


def _lists_moves(part: object) -> bool:
    """Tell whether a consequence lists the moves anew for each card that it moves."""
    return isinstance(part, Word) and part.maker is send_home
