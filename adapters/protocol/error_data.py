"""What an error says as data, so that a client need never read its message."""

from typing import Any

from ...core.errors import IllegalMove, PasyansError
from ...core.messages import Message
from ...core.model.cards import Card


def data_of(error: PasyansError) -> dict[str, Any]:
    data: dict[str, Any] = {}
    if error.needs:
        data["needs"] = error.needs
    if isinstance(error, IllegalMove):
        data["reason"] = message_json(error.reason)
    return data


def message_json(reason: Message) -> dict[str, Any]:
    """A message as its template and its arguments, for a client to word."""
    arguments = {name: _argument(name, value) for name, value in reason.arguments.items()}
    plural = {"plural": reason.plural} if reason.plural else {}
    return {"template": reason.template, **plural, "arguments": arguments}


def _argument(name: str, value: object) -> object:
    if isinstance(value, Message):
        return message_json(value)
    if isinstance(value, Card):
        return {"card": str(value)}  # which masks one that is face down
    if name == "zone":
        return {"zone": str(value)}
    return value if type(value) is int else str(value)
