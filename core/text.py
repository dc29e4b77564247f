"""Text as people save and type it: its encodings, lines and words. Every reader starts here.

Patterns are left for `re` to compile when they are first used, as this is imported on every start.
"""

import codecs
import re
import unicodedata

LARGEST_TEXT = 16 * 2**20  # of a board or a move list; a record has a limit of its own

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Marks of order and direction, soft hyphens, what makes a suit an emoji, DOS's end of file,
# and a terminal's colours.
_UNSEEN = "[\ufeff\u200b-\u200f\u2060\u00ad\ufe0e\ufe0f\x1a]|\x1b\\[[0-9;]{0,20}m"
_DASH = "[-\u2010-\u2015\u2212]++>?|=>|\u2192"
_SEPARATORS = '[][,;|"\u201c\u201d\u00ab\u00bb]'


def sniff(first_bytes: bytes) -> tuple[str, int]:
    """The codec of a text that starts so, and the length of its byte order mark."""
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


def decode(data: bytes) -> str:
    """The text in UTF-8, UTF-16 or Windows-1251. A byte that makes no sense becomes U+FFFD."""
    # By hand, since the release promises these encodings, and libraries that detect one misread
    # most short Russian move lists.
    codec, mark = sniff(data)
    try:
        return data[mark:].decode(codec)
    except UnicodeDecodeError:
        unmarked = codec == "utf-8" and not mark
        return data[mark:].decode("cp1251" if unmarked else codec, "replace")


def plain(text: str) -> str:
    """The text with every kind of space, digit and dash in its usual form."""
    return re.sub(_DASH, "-", unicodedata.normalize("NFKC", re.sub(_UNSEEN, "", text)))


def lines_of(text: str) -> list[str]:
    """The plain lines of a text, numbered as an editor would, whatever ends them."""
    return re.split("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]", plain(text))


def uncommented(line: str) -> str:
    """The line up to its `#`."""
    return line.partition("#")[0]


def words(line: str) -> list[str]:
    """The words of a line."""
    return re.sub(_SEPARATORS, " ", line).split()


def is_prose(word: str) -> bool:
    """Whether this is a word of some human language, as a title has."""
    return bool(re.fullmatch(r"\W*+[^\W\d_]{3,}+(['\u2019]s)?\W*+", word))
