"""What a catalogue's entry is made from."""

from attrs import field, frozen


def _on_one_line(text: str) -> str:
    return " ".join(text.split())


@frozen
class Phrase:
    """An English text, the `place` that has it, and perhaps a `note` for the translator."""

    text: str = field(converter=_on_one_line)
    place: str
    plural: str = ""
    context: str | None = None
    note: str = ""
