"""Cuts a stream of bytes into lines, and holds none that is longer than a limit."""

import codecs
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from select import select

CHUNK = 1 << 16
# Python misses a Ctrl+C that comes just before it begins a wait, until that wait ends.
LONGEST_WAIT = 0.5  # seconds

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def arriving(descriptor: int) -> Iterator[bytes]:
    """Chunks of a stream as they come, however long that takes."""
    while True:
        # Windows can select only sockets.
        if sys.platform == "win32" or select([descriptor], [], [], LONGEST_WAIT)[0]:
            if not (chunk := os.read(descriptor, CHUNK)):
                return
            yield chunk


def sniff(first_bytes: bytes) -> tuple[str, int]:
    """Return the Unicode codec of a stream that starts so, and the length of its byte order mark.

    A stream is answered line by line, so it can't wait for `decode`, which needs a whole text.
    """
    for mark, codec in _MARKS:
        if first_bytes.startswith(mark):
            return codec, len(mark)
    start = first_bytes[:64]
    # In UTF-16, every other byte of Latin or Russian text is 0 or 4.
    for high, low, codec in ((1, 0, "utf-16-le"), (0, 1, "utf-16-be")):
        if (
            sum(byte in b"\0\4" for byte in start[high::2]) * 4 > len(start)
            and 0 not in start[low::2]
        ):
            return codec, 0
    return "utf-8", 0


def as_utf8(chunks: Iterable[bytes], codec: str) -> Iterator[bytes]:
    """Chunks in this encoding, as UTF-8. Half a character at the very end is left out."""
    if codec == "utf-8":
        return iter(chunks)
    decode = codecs.getincrementaldecoder(codec)("replace").decode
    return (decode(chunk).encode() for chunk in chunks)


class Lines:
    """A file's lines as UTF-8, and where they lie in it, so that a writer can go on."""

    def __init__(self, chunks: Iterable[bytes], longest: int) -> None:
        chunks = iter(chunks)
        first = next(chunks, b"")
        self.codec, mark = sniff(first)
        self.size, self.last_size = mark, 0
        self._lines = split(as_utf8(chain([first[mark:]], chunks), self.codec), longest)

    def __iter__(self) -> Iterator[bytes | None]:
        for line in self._lines:
            own = line or b""
            if self.codec != "utf-8":
                own = own.decode().encode(self.codec)
            self.size, self.last_size = self.size + len(own), len(own)
            yield line


def split(chunks: Iterable[bytes], longest: int) -> Iterator[bytes | None]:
    """Lines with their ends, and None for each that is too long, the rest of which is not held."""
    held: list[bytes] = []
    size = 0
    for piece in _pieces(chunks):
        fitted, size = size <= longest, size + len(piece)
        ended = piece.endswith((b"\n", b"\r"))
        if size <= longest:
            held.append(piece)
        elif fitted:
            held.clear()
            yield None
        if ended:
            line, held, size = b"".join(held), [], 0
            if line:
                yield line
    if held:
        yield b"".join(held)


def _pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Chunks cut after each line end. A last CR waits, since it may be half of a CRLF."""
    carry = b""
    for chunk in chunks:
        chunk = carry + chunk
        chunk, carry = (chunk[:-1], b"\r") if chunk.endswith(b"\r") else (chunk, b"")
        yield from chunk.splitlines(keepends=True)
    if carry:
        yield carry
