"""The files that a user names, with `-` for standard input."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ...core.errors import UnreadableInput
from ...core.records.journal import why
from ...core.records.json_lines import CHUNK
from ...core.text import LARGEST_TEXT, decode


def read_text(name: str) -> str:
    """The text of a board or a move list."""
    return text_of(read_chunks(name), name)


def read_chunks(name: str) -> Iterator[bytes]:
    """A file's bytes, a piece at a time."""
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                yield from iter(partial(file.read, CHUNK), b"")
        elif sys.stdin:
            yield from iter(partial(sys.stdin.buffer.read, CHUNK), b"")
    except (OSError, ValueError) as error:
        raise UnreadableInput(f"can't read {_called(name)}: {why(error)}") from error


def text_of(chunks: Iterable[bytes], name: str) -> str:
    """The text of a file's pieces. It stops reading at the limit."""
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > LARGEST_TEXT:
            raise UnreadableInput(
                f"{_called(name)} is larger than {LARGEST_TEXT >> 20} MiB, "
                "the limit for a board or a move list"
            )
    text = decode(bytes(data))
    if "\0" in text:
        raise UnreadableInput(f"{_called(name)} is not text; save it as plain text, in UTF-8")
    return text


def _called(name: str) -> str:
    return "standard input" if name == "-" else name
