"""Checks that each rule is of the kind that its place wants, and that what it names exists.

It all goes by annotations: those of the fields of `Rules`, `Zone` and the like, and those of the
words' parameters. So a new field or word is checked with no line added here.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from inspect import signature
from types import NoneType
from typing import Annotated, Any, Literal, cast, get_args, get_origin, get_type_hints

from attrs import frozen

from ..errors import PluginError, quoted, unknown
from ..model.cards import Card, Cards, SuitLetter
from ..model.effects import Effect, Effects
from ..model.moves import Move
from ..model.position import Position
from ..model.zone_names import Rows, ZoneName, ZoneNames, place_of, select
from .rules import Deal, Names, Rules
from .variables import NumberName, Var
from .words import SameKind, Word, Wrapper, bare, each, is_word_maker
from .zones import ActionName, Cover, Pair, VarName

_PARAMETERS = {
    Card: "card",
    Cards: "cards",
    Effects: "effects",
    Move: "move",
    Names: "names",
    Position: "position",
    int: "neighbours",
    str: "zone",
}
_SPELT_OTHERWISE = {Pair: "under, card", Deal: "cards, names"}


@frozen
class Kind:
    """A kind of rule: the types of its `parameters`, or None for a position and any more."""

    parameters: tuple[object, ...] | None
    results: frozenset[object]
    spelt: str

    def serves_as(self, wanted: "Kind") -> bool:
        if self.parameters is None:
            takes_them = not wanted.parameters or wanted.parameters[0] is Position
        else:
            takes_them = self.parameters == wanted.parameters
        return takes_them and self.results <= wanted.results


class Signatures:
    """The check of one game's rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._zones = [zone.name for zone in rules.zones]
        self._actions = [action.name for action in rules.actions]
        self._variables = rules.variables
        self._pending: set[str] = set()  # variables that are worked out after the one in hand
        self._passed: set[tuple[int, object]] = set()  # most zones share their fields' values

    def mistakes(self) -> Iterator[str]:
        rules = self._rules
        self._pending = {name for name, each in self._variables.items() if callable(each.start)}
        for name, variable in self._variables.items():
            place = f"the variable {name}"
            yield from self._in_value(place, variable.start, _checked(Var)["start"])
            self._pending.discard(name)
        for name, variable in self._variables.items():
            yield from self._in_fields(variable, f"`{{}}` of the variable {name}")
        for zone in rules.zones:
            yield from self._in_fields(zone, f"`{{}}` of {zone.name}")
        for action in rules.actions:
            yield from self._in_fields(action, f"`{{}}` of the action {action.name}")
        yield from self._in_fields(rules, "`{}`")

    def _in_fields(self, holder: Any, place: str) -> Iterator[str]:
        has_arguments = bool(getattr(holder, "args", None))
        for field, hints in _checked(holder.__class__).items():
            value = getattr(holder, field)
            if value is None or (id(value), hints) in self._passed:
                continue
            here = place.replace("{}", field, 1)
            yield from self._in_value(here, value, hints, has_arguments=has_arguments)
            if not hasattr(holder, "args"):
                self._passed.add((id(value), hints))

    def _in_value(
        self, place: str, value: object, hints: tuple[object, ...], *, has_arguments: bool = False
    ) -> Iterator[str]:
        kinds = [kind_of(hint, has_arguments) for hint in hints if get_origin(hint) is Callable]
        is_only_rule = len(kinds) == len(hints)
        if is_only_rule and value == []:
            yield f"{place} must be a function of ({kinds[0].spelt}), not a list"
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Cover):
                yield from self._in_fields(item, f"`{{}}` in {place}")
            elif kinds and (callable(item) or is_only_rule):
                yield from self._in_rule(place, item, kinds[0])
            elif why := self._against_name(item, hints):
                yield f"in {place}, {why}"

    def _in_rule(self, place: str, rule: Any, kind: Kind) -> Iterator[str]:
        wanted = f"{place} must be a function of ({kind.spelt})"
        if not callable(rule):
            yield f"{wanted}, not {quoted(rule)}"
        elif is_word_maker(rule):  # left uncalled, it might pass for one that always says yes
            yield f"{place} is {rule.__name__}, which makes a rule; call it: {rule.__name__}(...)"
        elif kind.parameters is not None and not takes(rule, len(kind.parameters)):
            yield f"{wanted}, and {name_of(rule)} takes other arguments"
        elif (own := _kind_of_word(rule, kind)) and not own.serves_as(kind):
            yield f"{wanted}, and {name_of(rule)} is a word for another place"
        elif isinstance(rule, Word):
            yield from self._in_arguments(f"{name_of(rule)} in {place}", rule, kind)

    def _in_arguments(self, place: str, rule: Word, kind: Kind) -> Iterator[str]:
        for name, hints in _checked(rule.maker).items():
            given = rule.arguments.get(name)
            if SameKind in hints:
                for part in each(given):
                    yield from self._in_rule(f"a part of {place}", part, kind)
            elif given == "" and {ZoneName, NumberName} & {*hints} and _needs(rule.maker, name):
                yield f"`{name}` of {place} is empty; give it a name"
            elif given is not None:
                yield from self._in_value(f"`{name}` of {place}", each(given), hints)

    def _suits(self) -> list[str]:
        return sorted({card.suit for card in self._rules.deck if card.suit})

    def _against_name(self, name: Any, hints: tuple[object, ...]) -> object:
        """Say why the game has no such zone, action, variable, suit or choice, if it hasn't."""
        if choices := [c for hint in hints if get_origin(hint) is Literal for c in get_args(hint)]:
            return name not in choices and unknown("choice", name, choices)
        if not name:
            return None
        variables, actions = self._variables, self._actions
        if SuitLetter in hints and name not in (suits := self._suits()):
            return unknown("suit", name, suits)
        if ActionName in hints and name not in actions:
            return unknown("action", name, actions)
        if (VarName in hints or NumberName in hints) and name not in variables:
            return unknown("variable", name, variables)
        if NumberName in hints and name in self._pending:
            return f"the variable {name} isn't worked out yet; declare it before this one"
        if NumberName in hints and not _is_number(variables[name].start):
            return f"the variable {name} must be a whole number"
        try:
            if ZoneName in hints:
                place_of(self._zones, name)
            elif ZoneNames in hints:
                select(self._zones, name)
            elif Rows in hints:
                select(self._zones, name.replace("<", " ").replace(">", " "))
        except PluginError as error:
            return error
        return None


def giving_effects(rule: Callable[..., Iterable[Effect]]) -> Callable[..., Iterable[Effect]]:
    """Make an author's function name itself if it returns anything but effects."""
    function = bare(rule)
    if isinstance(function, Wrapper):  # it only marks a kind of arrival
        function = function.rule
    if isinstance(rule, Word):
        return function

    def checked(*arguments: object) -> Effects:
        result = function(*arguments)
        effects = tuple(result) if hasattr(result, "__iter__") else (result,)
        for effect in effects:
            if not isinstance(effect, Effect):
                raise PluginError(
                    f"{name_of(rule)} returned {quoted(effect)}, which is no effect; return "
                    "effects such as MoveCards, or [] for none"
                )
        return cast(Effects, effects)

    return checked


def takes(rule: Callable[..., object], count: int) -> bool:
    """Tell whether a rule can be called with so many arguments."""
    try:
        signature(bare(rule)).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        pass  # some built-in functions don't tell
    return True


def name_of(thing: object) -> str:
    return getattr(thing, "__name__", None) or quoted(thing)


def _needs(maker: Callable[..., object], parameter: str) -> bool:
    return bool(signature(maker).parameters[parameter].default != "")


def _is_number(start: object) -> bool:
    return callable(start) or isinstance(start, int)


@cache
def _checked(owner: Any) -> Mapping[str, tuple[object, ...]]:
    """The fields of a class, or the parameters of a word, that hold a rule, a name or a choice."""
    hints = {name: leaves_of(hint) for name, hint in hints_of(owner).items()}
    return {
        name: leaves
        for name, leaves in hints.items()
        if name not in ("return", "vars")  # variables are checked apart, whoever declares them
        if any(leaf is Cover or get_origin(leaf) for leaf in leaves)
    }


@cache
def hints_of(owner: Any) -> Mapping[str, Any]:
    # A compiled module has no Python name for a class that it imports in C.
    names = {"Position": Position, **vars(sys.modules[owner.__module__])}
    return get_type_hints(owner, names, include_extras=True)


def leaves_of(hint: object) -> tuple[object, ...]:
    """The types that an annotation allows, alone or in any collection."""
    if get_origin(hint) in (None, Callable, Annotated, Literal):
        return () if hint in (NoneType, ...) else (hint,)
    return tuple(dict.fromkeys(leaf for part in get_args(hint) for leaf in leaves_of(part)))


@cache
def kind_of(hint: Any, has_arguments: bool = True) -> Kind:
    """An action's rules get its arguments after the position, if it has any."""
    parameters, result = get_args(hint)
    results = frozenset(leaves_of(result))
    if parameters is ... and has_arguments:
        return Kind(None, results, "position, *args")
    parameters = (Position,) if parameters is ... else tuple(parameters)
    spelt = ", ".join(_PARAMETERS.get(each, "value") for each in parameters)
    return Kind(parameters, results, _SPELT_OTHERWISE.get(hint, spelt))


def _kind_of_word(rule: Any, wanted: Kind) -> Kind | None:
    """None for a rule that isn't ours. Some say yes or no to whatever arguments are `wanted`."""
    yes_or_no = Kind(wanted.parameters, frozenset([bool]), "")
    if isinstance(rule, Word):
        result = hints_of(rule.maker)["return"]
        return kind_of(result) if get_origin(result) is Callable else yes_or_no
    function = bare(rule)
    module = sys.modules.get(getattr(function, "__module__", ""))
    ours = getattr(module, getattr(function, "__name__", ""), None)
    if not ours or bare(ours) is not function or not function.__module__.startswith("pasyans.core"):
        return None
    hints, parameters = hints_of(function), signature(function).parameters.values()
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        return yes_or_no
    types = tuple(hints[each.name] for each in parameters)
    return Kind(types, frozenset(leaves_of(hints["return"])), "")
