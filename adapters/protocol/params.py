"""Checks a request's params against the keyword arguments of a function."""

from collections.abc import Callable, Collection, Mapping
from inspect import Parameter, signature
from typing import Any

import msgspec

from pasyans import BadArgument

from ...core.errors import unknown

Params = type[msgspec.Struct]


def params_of(
    function: Callable[..., object], shared: Mapping[str, Any], without: Collection[str] = ()
) -> Params:
    """Make the type of a function's params. `shared` has the types of more, which are optional."""
    fields: list[Any] = []
    for name, parameter in signature(function).parameters.items():
        if parameter.kind is not Parameter.KEYWORD_ONLY or name in without:
            continue
        if parameter.default is Parameter.empty:
            fields.append((name, parameter.annotation))
        else:
            fields.append((name, parameter.annotation | None, parameter.default))
    fields += [(name, kind | None, None) for name, kind in shared.items()]
    return msgspec.defstruct(function.__name__, fields, kw_only=True, forbid_unknown_fields=True)


def checked(params: Mapping[str, Any], kind: Params) -> dict[str, Any]:
    """Give the params that are there, or raise `BadArgument`. Null counts as not there."""
    known = kind.__struct_fields__
    given: dict[str, Any] = {}
    for name, value in params.items():
        if name not in known:  # by hand, to suggest the param that was meant
            raise BadArgument(unknown(f"{kind.__name__} param", name, known))
        if isinstance(value, dict):
            given[name] = {key: _whole(item) for key, item in value.items()}
        elif value is not None:
            given[name] = _whole(value)
    try:
        msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise BadArgument(f"the params of {kind.__name__} are wrong: {error}") from None
    return given


def _whole(value: object) -> object:
    """To JSON Schema, and in many a client's language, 1.0 is the number 1."""
    return int(value) if type(value) is float and value.is_integer() else value
