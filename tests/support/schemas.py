"""Compares a published JSON Schema with the types that check the same JSON in the product.

A shape keeps fields, which are required, and JSON types. Ranges and patterns are checked elsewhere.
"""

import msgspec

JSON_TYPES = {int: "integer", str: "string", bool: "boolean"}


def shape_of(kind, *, nulls=True, deep=True):
    """The shape of a type."""
    schema = msgspec.json.schema(kind)
    return described(schema, schema, nulls=nulls, deep=deep)


def described(part, schema, *, nulls=True, deep=True):
    """The shape of a part of a schema, as a set of sentences that are easy to compare."""

    def facts(part, path):
        if "$ref" in part:
            yield from facts(schema["$defs"][part["$ref"].rpartition("/")[2]], path)
        for choice in part.get("anyOf", part.get("oneOf", ())):
            yield from facts(choice, path)
        values = part.get("enum", [part["const"]] if "const" in part else [])
        kinds = part.get("type", [JSON_TYPES[type(value)] for value in values])
        for kind in [kinds] if isinstance(kinds, str) else kinds:
            if path and (nulls or kind != "null"):
                yield f"{path} may be {kind}"
        if path and not deep:
            return
        if tag := part.get("properties", {}).get("effect"):
            path += f"({tag.get('const') or tag['enum'][0]})"
        yield from (f"{path}.{name} is required" for name in part.get("required", ()))
        for name, field in part.get("properties", {}).items():
            yield from facts(field, f"{path}.{name}")
        for inner in part.get("items"), part.get("additionalProperties"):
            if isinstance(inner, dict):
                yield from facts(inner, f"{path}[]")

    return set(facts(part, ""))
