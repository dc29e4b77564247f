"""Headings: the lines that say which deal a list is for. No notation has a say in them.

    heading = "#" DEAL [anything]                      #617 A. Player
            | [program] [game] label DEAL [remark]     PySolFC FreeCell game 54100
            | DEAL                                     617, with three digits or more
            | "#" settings                             # variant=golf

A label is `game`, `deal`, `No.` or `#`. A remark starts with a sign, a capital or `by`. After `# `
a line is a comment, unless the whole of it is a heading that names a program, or settings.
"""

import re
from collections.abc import Iterator, Sequence

from attrs import field, frozen

from pasyans import UnreadableInput, Variant, message

from ....core.errors import quoted
from ....core.model.deal_numbers import DealNumber, typed_deal
from ....core.model.values import Value
from ....core.plugins.registry import installed
from ....core.records.format import Header
from ....core.rules.variant import spelt
from ....core.text import words

BOARD_MARK = "#|"  # starts each line of the board in a list that has no deal's number
LONGEST_LINE = 1000  # that is looked at

LABELS = {"#", "game", "deal", "no", "number"}
LABELS |= {"игра", "игры", "расклад", "расклада", "партия", "пасьянс"}
PROGRAMS = {  # with the prefix of their deals
    **dict.fromkeys(("pysolfc", "pysol"), "pysol:"),
    **dict.fromkeys(("kpatience", "kpat"), "kpat:"),
    **dict.fromkeys(("microsoft", "windows", "ms"), ""),
}

_NUMBER = r"-[12]|[0-9]{1,3}(?:,[0-9]{3}){1,3}|[0-9]{1,20}"
_LEAD = r"(\D{0,80}?)(?:(?<![\w-])|(?<=no))"  # `No` is what becomes of the numero sign
_PREFIX = "((?:ms|[a-z-]{1,30}:)?)"
_LINE = rf"(?is){_LEAD}{_PREFIX}({_NUMBER})(?!\w|[-./][0-9])(.*)"
_REMARK = r"[\s*_\"]*+(?:$|[-.,:;(#A-ZА-Я]|by\b)"
_SETTING = r"(?<![^\s,;#\"])([^\s=,;#\"]++) ?= ?([^\s,;\"]+)"


@frozen
class Heading:
    """What the heading in this `line` says, and the `rest` of it, which is a title or moves."""

    line: int
    deal: DealNumber | None
    game: str | None = None
    settings: dict[str, str] = field(factory=dict)
    rest: str = ""
    is_comment: bool = False  # so it is a heading only above the first move


def headings_in(lines: Sequence[str]) -> Iterator[Heading]:
    for number, line in enumerate(lines, 1):
        could_be = "#" in line or number < LONGEST_LINE or re.match(r"\W*[^\W\d]{2}", line)
        if could_be and line and (heading := _heading(number, line)):
            yield heading


def write_heading(header: Header, variant: Variant) -> str:
    """Write `#617 variant=freecell cells=2`, with the options that are not the defaults."""
    known = variant.options
    settings = [
        ("variant", header.variant),
        *([("puzzle", header.puzzle)] if header.puzzle else []),
    ]
    chosen = [(k, v) for k, v in header.options.items() if k not in known or v != known[k].default]
    written = " ".join(f"{name}={as_word(value)}" for name, value in [*settings, *chosen])
    return f"#{header.deal or ''} {written}"


def as_word(value: Value) -> str:
    """Spell a setting's value."""
    return "_".join(words(spelt(value).lower()))


def program_in(text: str) -> str:
    """Return the prefix of the deals of a program that a text names, if they are not ours."""
    return max((PROGRAMS.get(word, "") for word in _plain_words(text)), default="")


def _heading(number: int, whole: str) -> Heading | None:
    line = " ".join(whole[:LONGEST_LINE].split()).lstrip('*_" ') + whole[LONGEST_LINE:]
    if line.startswith("#") and not words(re.sub(_SETTING, "", line[1:LONGEST_LINE])):
        settings = _settings(line[:LONGEST_LINE])
        return Heading(number, None, settings=settings) if "variant" in settings else None
    if not (found := re.match(_LINE, line)):
        return None
    lead, prefix, digits, rest = found.groups()
    if prefix[:-1].lower() not in ("", "m", *_numberings()):
        lead, prefix = lead + prefix, ""
    is_comment = lead.startswith("#") and lead != "#"
    names = _plain_words(lead.lstrip("#") if is_comment else lead)
    game = "-".join(name for name in names if name not in LABELS and name not in PROGRAMS)
    if game and game not in installed().names():
        return None
    if is_comment and not PROGRAMS.keys() & names:
        return None
    if not (LABELS.intersection(names) or (not is_comment and (prefix or len(digits) > 2))):
        return None
    if re.match(r"[ '\u2019][0-9]{3}\b", rest) and names and not is_comment:
        raise UnreadableInput(
            message(
                "line {number} has {value} after the deal's number; write that number with "
                "nothing between its digits",
                number=number,
                value=quoted(rest[1:4]),
            )
        )
    is_whole = not re.search(r"\w", rest)
    if lead != "#" and not (is_whole or (names and not is_comment and re.match(_REMARK, rest))):
        return None
    settings = _settings(rest[:LONGEST_LINE]) if lead == "#" else {}
    deal = typed_deal((prefix or program_in(lead)) + digits.replace(",", ""))
    rest = re.sub(_SETTING, " ", rest) if settings else rest
    return Heading(number, deal, game or None, settings, rest.lstrip(" .:,;-*_\"'"), is_comment)


def _plain_words(text: str) -> list[str]:
    return re.findall(r"\w+|#", re.sub("['\u2019]", "", text[:LONGEST_LINE].lower()))


def _numberings() -> list[str]:
    return [name for name, notation in installed().notations.items() if notation.deal]


def _settings(text: str) -> dict[str, str]:
    settings: dict[str, str] = {}
    for name, word in re.findall(_SETTING, text.lower()):
        if settings.setdefault(name, word) != word:
            raise UnreadableInput(
                message(
                    "the file sets {name} to both {first} and {second}",
                    name=quoted(name),
                    first=quoted(settings[name]),
                    second=quoted(word),
                )
            )
    return settings
