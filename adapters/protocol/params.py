"""Checks a request's params against the signature of its method."""

from collections.abc import Callable
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from attrs import frozen

from ...core.errors import BadArgument, quoted, unknown
from ...core.records.parsing import TYPE_WORDS


@frozen
class Signature:
    """A method, with the name of the argument that takes its game, and its params."""

    function: Callable[..., Any]
    subject: str | None
    types: dict[str, tuple[type, ...]]
    required: tuple[str, ...]

    def check(self, params: object) -> dict[str, Any]:
        """The params that are given; null counts as not given."""
        if params is None or params == []:
            params = {}
        if not isinstance(params, dict):
            raise BadArgument("params must be an object")
        given = {}
        for name, value in params.items():
            if name not in self.types:
                raise BadArgument(unknown(f"{self.function.__name__} param", name, self.types))
            if type(value) in self.types[name]:
                given[name] = value
            elif value is not None:
                wanted = " or ".join(TYPE_WORDS[kind] for kind in self.types[name])
                raise BadArgument(f"{name} must be {wanted}, not {quoted(value)}")
        for name in self.required:
            if name not in given:
                raise BadArgument(f"{self.function.__name__} needs the param {name}")
        return given


def signature_of(function: Callable[..., Any]) -> Signature:
    _, *parameters = signature(function).parameters.values()
    subject = next((p.name for p in parameters if p.kind is not Parameter.KEYWORD_ONLY), None)
    named = [p for p in parameters if p.kind is Parameter.KEYWORD_ONLY]
    types = {p.name: _json_types(p.annotation) for p in named}
    if subject:
        types["game"] = (int, str)
    required = tuple(p.name for p in named if p.default is Parameter.empty)
    return Signature(function, subject, types, required)


def _json_types(annotation: Any) -> tuple[type, ...]:
    members = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return tuple(get_origin(member) or member for member in members if member is not NoneType)
