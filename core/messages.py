"""What a player is told, as data: a sentence's template and its arguments."""

from collections.abc import Mapping

from attrs import field, frozen


@frozen
class Message:
    """A `template` with named `arguments`. `str` words it in English.

    An argument may be a card or another message, and one named `zone` is a zone's name. With a
    `plural` template, the argument `count` chooses between the two.
    """

    template: str
    arguments: Mapping[str, object] = field(factory=dict, hash=False)
    plural: str = ""

    def __str__(self) -> str:
        if not self.arguments:
            return self.template  # it may be an author's own text, braces and all
        is_plural = self.plural and self.arguments["count"] != 1
        return (self.plural if is_plural else self.template).format_map(self.arguments)


def message(template: str, /, **arguments: object) -> Message:
    """`message("{zone} is empty", zone="t1")`."""
    return Message(template, arguments)


def counted(singular: str, plural: str, count: int, /, **arguments: object) -> Message:
    """A message whose wording depends on a number, which its templates call `count`."""
    return Message(singular, {"count": count, **arguments}, plural)
