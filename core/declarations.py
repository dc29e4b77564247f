"""Finds what is wrong with a declaration before a card is dealt, and says what to fix."""

from collections.abc import Callable, Iterator, Mapping
from inspect import signature
from typing import Any, get_args

from .cards import Card
from .errors import PluginError, quoted, unknown
from .rules import Action, Rules
from .vocabulary.building import down, only, up, up_or_down
from .vocabulary.dealing import in_turn
from .vocabulary.outcomes import cleared, send_home, turn_up
from .vocabulary.piles import discard_pair
from .vocabulary.stocks import refill
from .zones import Cover, Fan, Kind, Zone

# These make rules. Left uncalled, some would pass for a rule that always says yes.
_MAKERS = (up, down, up_or_down, only, in_turn, cleared, send_home, turn_up, discard_pair, refill)

_ZONE_RULES = {
    "lift": "under, card",
    "empty": "card",
    "build": "under, card",
    "holds": "cards",
    "leave_if": "position, move",
    "run_if": "position, move",
    "enter_if": "position, move",
    "arrival": "position, move",
}
_GAME_RULES = {"deal": "cards, names", "then": "position", "won": "position", "lost": "position"}


def vet(rules: Rules) -> None:
    """Raises `PluginError` for the first mistake in these rules."""
    for mistake in _mistakes(rules):
        raise PluginError(mistake)


def _mistakes(rules: Rules) -> Iterator[str]:
    if not rules.zones:
        yield "it has no zones; give Rules some, such as zones=[columns(8), foundations()]"
    for field, kind in (("zones", Zone), ("actions", Action)):
        for item in getattr(rules, field):
            if not isinstance(item, kind):
                advice = f"call it: {item.__name__}(...)" if callable(item) else "take it out"
                yield f"`{field}` holds {_named(item)}, which is no {kind.__name__}; {advice}"
    deck: Any = rules.deck
    if not isinstance(deck, list | tuple) or not deck or not all(type(c) is Card for c in deck):
        yield "`deck` must be a list of cards, such as decks(2)"
    yield from _in_fields(rules, "", _GAME_RULES)
    for name, value in rules.vars.items():
        if callable(value):
            yield from _in_rule(f"the variable {name}", value, "position")
    for zone in rules.zones:
        yield from _in_zone(zone)
    for action in rules.actions:
        takes = None if action.args else "position"
        fields = {"effects": takes, "only_if": takes, "args": "position"}
        yield from _in_fields(action, f" of the action {action.name}", fields)


def _in_zone(zone: Zone) -> Iterator[str]:
    for field, choices in (("kind", get_args(Kind)), ("fan", get_args(Fan))):
        if (value := getattr(zone, field)) not in choices:
            yield f"in the zone {zone.name}, {unknown(field, value, choices)}"
    yield from _in_fields(zone, f" of {zone.name}", _ZONE_RULES)
    cover: object = zone.cover
    if isinstance(cover, Cover):
        counts = dict.fromkeys(("opens", "clears"), "neighbours")
        yield from _in_fields(cover, f" of {zone.name}'s cover", counts)
    elif cover is not None:
        yield f'`cover` of {zone.name} must be a Cover, such as Cover("p2 p3")'
    match zone.at:
        case None | (int() | float(), int() | float()):
            pass
        case _:
            yield f"`at` of {zone.name} must be two numbers, x and y"


def _in_fields(holder: object, whose: str, fields: Mapping[str, str | None]) -> Iterator[str]:
    for field, arguments in fields.items():
        given = getattr(holder, field)
        for rule in given if isinstance(given, tuple) else () if given is None else (given,):
            yield from _in_rule(f"`{field}`{whose}", rule, arguments)


def _in_rule(place: str, rule: Any, arguments: str | None) -> Iterator[str]:
    wanted = f"{place} must be a function of ({arguments or 'position, *args'})"
    if not callable(rule):
        yield f"{wanted}, not {quoted(rule)}"
    elif rule in _MAKERS:
        yield f"{place} is {rule.__name__}, which makes a rule; call it: {rule.__name__}(...)"
    elif arguments and not _takes(rule, arguments.count(",") + 1):
        yield f"{wanted}, and {_named(rule)} takes other arguments"


def _takes(rule: Callable[..., object], count: int) -> bool:
    try:
        signature(rule).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        pass  # some built-in functions don't tell
    return True


def _named(thing: object) -> str:
    return getattr(thing, "__name__", None) or quoted(thing)
