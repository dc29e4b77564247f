"""The files that a user names, with `-` for standard input."""

import os
import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from pasyans import Game, UnreadableInput, message

from ...core.decoding import decode
from ...core.messages import Message
from ...core.paths import home, user_path
from ...core.records.format import LARGEST_RECORD
from ...core.records.journal import why
from ...core.records.lines import CHUNK, sniff
from ...core.replay.load import read_stream
from ...core.text import LARGEST_TEXT
from ..notations.recognising import holds_record
from ..output import one_line


def file_meant(name: str) -> str:
    """A number stands for that game of `pasyans games`, unless a file has it for a name."""
    if not re.fullmatch("[0-9]{1,9}", name) or Path(name).exists():
        return name
    from ..library.games import numbered_file

    return numbered_file(home(), int(name))


def read_text(name: str) -> str:
    """The text of a board or a move list."""
    return _text_of(_read_chunks(name), name)


def read_game(name: str) -> Game:
    """The game in a record."""
    return _game_in(_read_chunks(name), name)


def read_game_or_text(name: str) -> Game | str:
    """As `read_game` if the file is a record, and else as `read_text`."""
    rest = _read_chunks(name)
    first = next(rest, b"")
    codec, mark = sniff(first)  # a record is always Unicode, so there is no encoding to guess
    read = _game_in if holds_record(first[mark:].decode(codec, "replace")) else _text_of
    return read(chain([first], rest), name)


def _read_chunks(name: str) -> Iterator[bytes]:
    """A file's bytes, a piece at a time."""
    try:
        if name != "-":
            with user_path(name).open("rb") as file:
                yield from _chunks(file, name)
        elif sys.stdin:
            yield from _chunks(sys.stdin.buffer, name)
    except (OSError, ValueError) as error:
        raise UnreadableInput(
            message("can't read {name}: {why}", name=_called(name), why=why(error))
        ) from error


def _chunks(file: BinaryIO, name: str) -> Iterator[bytes]:
    with suppress(OSError):  # not every stream has a size
        _check_size(os.fstat(file.fileno()).st_size, name)
    return iter(partial(file.read, CHUNK), b"")


def _game_in(chunks: Iterable[bytes], name: str) -> Game:
    """The game in a record's pieces. A pipe's size shows only at its end, so all are read first."""
    held, size = deque[bytes](), 0
    for chunk in chunks:
        held.append(chunk)
        _check_size(size := size + len(chunk), name)
    return read_stream(held.popleft() for _ in range(len(held)))


def _check_size(size: int, name: str) -> None:
    if size > LARGEST_RECORD:
        raise UnreadableInput(
            message(
                "{name} is larger than {record} MiB, the limit for a record, and larger than "
                "{limit} MiB, the limit for a board or a move list",
                name=_called(name),
                record=LARGEST_RECORD >> 20,
                limit=LARGEST_TEXT >> 20,
            )
        )


def _text_of(chunks: Iterable[bytes], name: str) -> str:
    """The text of a file's pieces. It stops reading at the limit."""
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > LARGEST_TEXT:
            raise UnreadableInput(
                message(
                    "{name} is larger than {limit} MiB, the limit for a board or a move list",
                    name=_called(name),
                    limit=LARGEST_TEXT >> 20,
                )
            )
    text = decode(bytes(data))
    if "\0" in text:
        raise UnreadableInput(
            message("{name} is not text; save it as plain text, in UTF-8", name=_called(name))
        )
    return text


def _called(name: str) -> Message | str:
    return message("standard input") if name == "-" else one_line(name)
