"""A variant: a game's name, text, options and puzzles, and the way to its rules."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from inspect import cleandoc
from types import MappingProxyType
from typing import Any
from unicodedata import normalize

from attrs import evolve, field, frozen

from ..errors import BadArgument, PluginError, quoted, unknown
from ..messages import Language, message
from ..model.values import Value, VarValue, plain_value, whole_number
from .rules import Rules
from .words import each


def spelt(value: VarValue) -> str:
    """Write an option's value as the command line takes it, or a variable's likewise."""
    if isinstance(value, tuple):
        return f"[{','.join(map(str, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def letters_of(name: str) -> str:
    """`bakersgame` for `Baker's Game`: a name as it is compared in a search, with no accents."""
    return "".join(filter(str.isalnum, normalize("NFKD", name.casefold())))


def _revision(given: int) -> int:
    return whole_number(given) or given  # validation names a wrong one


def _choices(choices: Sequence[Value]) -> tuple[Value, ...]:
    return tuple(map(plain_value, choices))


@frozen
class Option:
    """A choice that a player makes before the deal. `choices` are by default false and true.

    Mark as `added` one that you give a game that people have played already. While it has its
    default, records and states leave it out, so games from before and after count as one kind.
    """

    default: Value = field(converter=plain_value)
    about: str
    choices: tuple[Value, ...] = field(default=(False, True), converter=_choices)
    added: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not self.allows(self.default):
            raise PluginError(f"an option's default, {self.default!r}, must be among its choices")

    def allows(self, value: object) -> bool:
        # True == 1 in Python, but it is no number of cells.
        return value in [choice for choice in self.choices if type(choice) is type(value)]


@frozen
class Puzzle:
    """A named start: a sentence `about` it, and the whole deck as `{zone: "7H <8S> 9D"}`."""

    about: str
    piles: Mapping[str, str]
    vars: Mapping[str, VarValue] = field(factory=dict)


@frozen(eq=False)
class Variant:
    """A game, with its `name`, `title`, `text`, `options`, `puzzles` and `revision`.

    Players find it by its `family` and its `aliases`. The `variant` decorator makes one.
    """

    name: str
    setup: Callable[..., Rules] = field(repr=False)
    title: str = ""
    text: str = field(default="", repr=False)
    options: Mapping[str, Option] = field(factory=dict, repr=False)
    puzzles: Mapping[str, Puzzle] = field(factory=dict, repr=False)
    revision: int = field(default=1, converter=_revision)
    family: str = ""
    aliases: tuple[str, ...] = ()

    def choose(self, options: Mapping[str, Any]) -> dict[str, Value]:
        """Every option's value: these, checked, and the defaults for the rest."""
        chosen = {name: option.default for name, option in self.options.items()}
        for name, given in options.items():
            if name not in self.options:
                raise BadArgument(unknown("option", name, self.options, of=self.name))
            option, value = self.options[name], plain_value(given)
            if not isinstance(value, Value) or not option.allows(value):
                choices = ", ".join(map(spelt, option.choices))
                raise BadArgument(
                    message(
                        "{name} must be one of {choices}, not {value}",
                        name=name,
                        choices=choices,
                        value=quoted(value),
                    )
                )
            chosen[name] = value
        return chosen

    def answers_to(self, words: str) -> bool:
        """Whether a search for these words finds it, by a name, its title or its family."""
        names = (self.name, self.title, self.family, *self.aliases)
        return any(letters_of(words) in letters_of(name) for name in names)

    def in_language(self, language: Language) -> Variant:
        """The game with all its texts as a player of this language reads them."""
        title, *aliases = language.names(self.title) or (self.title, *self.aliases)
        options, puzzles = self.options.items(), self.puzzles.items()
        return evolve(
            self,
            title=title,
            aliases=tuple(aliases),
            family=language.text(self.family, "family"),
            text="\n\n".join(map(language.text, self.text.split("\n\n"))),
            options={name: evolve(o, about=language.text(o.about)) for name, o in options},
            puzzles={name: evolve(p, about=language.text(p.about)) for name, p in puzzles},
        )

    def __reduce__(self) -> tuple[object, ...]:
        """By its name in its module if it has one, as a function is pickled; else by value."""
        module, name = self.setup.__module__, getattr(self.setup, "__name__", "")
        if getattr(sys.modules.get(module), name, None) is self:
            return _found_in, (module, name)
        texts, choices = (self.title, self.text), (dict(self.options), dict(self.puzzles))
        rest = (self.revision, self.family, self.aliases)
        return Variant, (self.name, self.setup, *texts, *choices, *rest)

    def __deepcopy__(self, _: object) -> Variant:
        return self


def _found_in(module: str, name: str) -> object:
    return getattr(import_module(module), name)


def variant(
    name: str,
    *,
    title: str = "",
    options: Mapping[str, Option] = MappingProxyType({}),
    puzzles: Mapping[str, Puzzle] = MappingProxyType({}),
    revision: int = 1,
    family: str = "",
    aliases: str | Iterable[str] = (),
) -> Callable[[Callable[..., Rules]], Variant]:
    """Make a game of a function that takes the options by name and returns `Rules`.

    The function's docstring is the text that players read. The `name` has small letters, digits and
    dashes, and by default gives the `title`. Players find the game by its `family` and `aliases`.
    Raise `revision` when a rule changes: older records then replay unchecked, and aren't refused.
    """
    if not isinstance(name, str) or not re.fullmatch("[a-z0-9]+([-_][a-z0-9]+)*", name):
        raise PluginError(f"rename the game {quoted(name)}: use small letters, digits and dashes")

    def declare(setup: Callable[..., Rules]) -> Variant:
        return Variant(
            name,
            setup,
            title or name.replace("-", " ").title(),
            cleandoc(setup.__doc__ or ""),
            MappingProxyType(dict(options)),
            MappingProxyType(dict(puzzles)),
            revision,
            family,
            each(aliases),
        )

    return declare
