"""What the lines above the first move say of the game: its deal, and in our own lists the rest."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from ...core.model.effects import Value
from ...core.plugins.registry import installed
from ...core.records.format import Header
from ...core.rules.variant import Variant, spelt
from ...core.text import uncommented, words

BOARD_MARK = "#|"  # starts each line of the board in a list that has no deal's number

_NUMBER = r"([0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,20})(?!\w|[-./][0-9])"
_WORDS = "game|deal|freecell|ms|игра|игры|расклад|расклада|партия|пасьянс"
_LABEL = rf"(?i:\b(?:{_WORDS}) ?[:=]? ?(?:no\.?|number|#)? ?)"
_ALONE = r"^(?:No\.? ?|(?=[0-9]{3,}[.:]?$))"  # `No` is what becomes of the numero sign
_NAMED = f"(?:{_LABEL}|{_ALONE}){_NUMBER}"
# After a space, a number is a deal only before a name: not in `# 10 moves to go`.
_HASHED = rf"^\"?#(?: (?=[0-9]+(?:$|[.:]? [-(A-ZА-Я])))?{_NUMBER}"


class Title(NamedTuple):
    """The title that `export` writes. It has a `variant`, and its list leaves no move out."""

    variant: str
    puzzle: str | None
    options: dict[str, Value]


def write_title(header: Header, variant: Variant) -> str:
    """`#617 variant=freecell cells=2`: a catalogue's first line, with what a catalogue assumes."""
    known = variant.options
    settings = [
        ("variant", header.variant),
        *([("puzzle", header.puzzle)] if header.puzzle else []),
    ]
    chosen = [(k, v) for k, v in header.options.items() if k not in known or v != known[k].default]
    written = " ".join(f"{name}={_word(value)}" for name, value in [*settings, *chosen])
    return f"#{header.deal or ''} {written}"


def read_title(lines: Iterable[str]) -> Title | None:
    """Our own title, from among the comments that a list starts with."""
    for line in takewhile(lambda line: not _has_moves(line), lines):
        if found := re.match(r"\W*#[0-9]* variant=(\S+)(?: puzzle=(\S+))?(.*)", _tidy(line)):
            variant = installed().variant(found[1])
            puzzle = {_word(name): name for name in variant.puzzles}.get(found[2], found[2])
            options: dict[str, Value] = {}
            for setting in found[3].split():
                name, equals, word = setting.partition("=")
                choices = variant.options[name].choices if name in variant.options else ()
                if equals:
                    options[name] = {_word(c): c for c in choices}.get(word, word)
            return Title(variant.name, puzzle, options)
    return None


def names_deal(line: str) -> bool:
    """Whether a line is a title like `Game 24`, though 24 is a move too."""
    found = re.search(_NAMED, line := " ".join(line.split()))
    return bool(found and found.start() < len(uncommented(line)))


def deals_in(heading: Sequence[str]) -> list[int]:
    """The numbers of the deals that these lines name, the surest first."""
    lines = [" ".join(line.split()) for line in heading]
    found = [re.search(form, line) for form in (_HASHED, _NAMED) for line in lines]
    found += [re.search(f"#{_NUMBER}", line) for line in lines if not line.startswith("#")]
    return [int(match[1].replace(",", "")) for match in found if match]


def _has_moves(line: str) -> bool:
    return any(re.search("[0-9]|-", word) for word in words(uncommented(line))[:1])


def _tidy(line: str) -> str:
    return " ".join(words(line)).lower()


def _word(value: Value) -> str:
    return "_".join(words(spelt(value).lower()))
