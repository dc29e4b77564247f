"""The functions that a game's author wrote, as opposed to our words."""

import dis
from collections.abc import Iterator, Mapping
from inspect import isgeneratorfunction
from itertools import pairwise
from pathlib import Path
from types import FunctionType

import attrs

from ..rules.rules import Rules
from ..rules.shortcuts import OfList, shortcut_of
from ..rules.words import bare


def own_functions(rules: Rules) -> list[FunctionType]:
    """Lists them, however deep in the rules and in the words' arguments they lie."""
    callables: list[object] = [bare(each) for each in _parts(rules) if callable(each)]
    functions = [each for each in callables if isinstance(each, FunctionType)]
    return [each for each in dict.fromkeys(functions) if not _is_ours(each)]


def named(function: FunctionType) -> str:
    """Names a function so that its author can find it."""
    code = function.__code__
    return f"`{function.__name__}` ({Path(code.co_filename).name}, line {code.co_firstlineno})"


def lacks_return(function: FunctionType) -> bool:
    """Whether it can give nothing but None. To give None for "no" at times is no mistake."""
    steps = pairwise(dis.get_instructions(function))
    returns = [_gives_none(*pair) for pair in steps if pair[1].opname.startswith("RETURN_")]
    return bool(returns) and all(returns) and not isgeneratorfunction(function)


def _gives_none(before: dis.Instruction, step: dis.Instruction) -> bool:
    if step.opname == "RETURN_VALUE":
        return before.opname == "LOAD_CONST" and before.argval is None and not step.is_jump_target
    return step.opname == "RETURN_CONST" and step.argval is None


def _parts(value: object) -> Iterator[object]:
    yield value
    inside: list[object] = []
    if attrs.has(kind := type(value)):
        inside = [getattr(value, field.name) for field in attrs.fields(kind)]
    elif isinstance(shortcut := shortcut_of(value), OfList):
        inside = [shortcut.cards]
    elif isinstance(value, Mapping):
        inside = list(value.values())
    elif isinstance(value, tuple | list):
        inside = list(value)
    for part in inside:
        yield from _parts(part)


def _is_ours(function: FunctionType) -> bool:
    return str(function.__globals__.get("__name__")).startswith("pasyans.core.")
