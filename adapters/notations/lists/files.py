"""A move list's file: its lines, and all that it says of how its game starts."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from pasyans import Notation, PluginError, Transcript, UnreadableInput, Variant, message

from ....core.errors import quoted
from ....core.messages import Message, log
from ....core.model.deal_numbers import DealNumber, deal_number
from ....core.model.values import Value
from ....core.plugins.notations import blame
from ....core.plugins.registry import installed
from ....core.text import is_prose, lines_of, uncommented, words
from .headings import BOARD_MARK, Heading, as_word, headings_in, program_in

LONGEST_LEAD = 1000  # the lines above the first move
# A solution's length or a date, which are titles though they have no word of prose.
NUMERIC_TITLE = (
    r"(?i)\W*(?:[0-9]+ (?:moves?\b|ход)|moves: [0-9]+\W*$|[0-9]+([-./])[0-9]+\1[0-9]{2})"
)


@frozen
class ListFile:
    """The `lines` of a file, without what only the program that wrote it understands.

    That program's `notation` made the `transcript`. The `headings` are by their lines' numbers;
    `later` ones stand under what may be moves, and don't count for the start.
    """

    lines: list[str]
    notation: Notation | None
    transcript: Transcript
    headings: dict[int, Heading]
    later: list[Heading]

    @property
    def settings(self) -> dict[str, str]:
        return {k: v for heading in self.headings.values() for k, v in heading.settings.items()}

    @property
    def is_export(self) -> bool:
        """Whether we wrote it, so that it leaves no move out."""
        return "variant" in self.settings

    @property
    def is_whole_game(self) -> bool:
        """Whether a program wrote it as a game, so that it is one even with no moves."""
        return self.is_export or self.notation is not None

    @property
    def game(self) -> str | None:
        """The game that it is for, or at least is likely to be for."""
        named = (heading.game for heading in self.headings.values() if heading.game)
        return self.settings.get("variant") or next(named, self.transcript.variant)

    @property
    def board(self) -> str | None:
        lines = (line.lstrip() for line in self.lines[:LONGEST_LEAD])
        marked = [line.removeprefix(BOARD_MARK) for line in lines if line.startswith(BOARD_MARK)]
        return "\n".join(marked) or self.transcript.board

    def puzzle(self, variant: Variant) -> str | None:
        word = self.settings.get("puzzle")
        return word and {as_word(name): name for name in variant.puzzles}.get(word, word)

    def options(self, variant: Variant) -> dict[str, Value]:
        """Return the options that it sets. Only in our own heading must every name be one."""
        options = dict(self.transcript.options)
        for name, word in self.settings.items():
            if name in variant.options:
                choices = variant.options[name].choices
                options[name] = {as_word(choice): choice for choice in choices}.get(word, word)
            elif self.is_export and name not in ("variant", "puzzle"):
                options[name] = word
        return options

    def deal(self) -> DealNumber | None:
        """Return the deal that it names, of the program that its titles name. Raises at two."""
        named = [heading for heading in self.headings.values() if heading.deal is not None]
        if self.transcript.deal is not None:
            named.append(Heading(1, deal_number(self.transcript.deal)))
        for other in named:
            if other.deal != named[0].deal:
                raise UnreadableInput(
                    message(
                        "line {line} names deal {other_deal}, and line {number} deal {deal}; a "
                        "file holds one game",
                        line=named[0].line,
                        other_deal=named[0].deal,
                        number=other.line,
                        deal=other.deal,
                    )
                )
        if not named or not isinstance(named[0].deal, int):
            return named[0].deal if named else None
        titles = [*map(uncommented, self.lead), *(heading.rest for heading in named)]
        program = max((program_in(uncommented(title)) for title in titles), default="")
        return deal_number(f"{program}{named[0].deal}") if program else named[0].deal

    def deal_warnings(self, deal: DealNumber | None) -> Iterator[Message]:
        """Point out a comment that names a program whose deal of this number is another."""
        if not isinstance(deal, int) or deal < 0:
            return
        for number, line in enumerate(self.lead, 1):
            if (theirs := deal_number(f"{program_in(line) or 'ms'}{deal}")) != deal:
                yield message(
                    "line {line} names another program; if the number is that program's, give "
                    "the deal as {deal}",
                    line=number,
                    deal=theirs,
                )

    @property
    def lead(self) -> list[str]:
        return self.lines[: _length_of_lead(self.lines, self.headings)]


def read_file(text: str, notation: str | None = None) -> ListFile:
    """Let the notation that knows the text take out its own lines, and find the headings."""
    lines = lines_of(text)
    own, transcript = _transcript("\n".join(lines), notation)
    lines = transcript.moves.split("\n") if own else lines
    found = {heading.line: heading for heading in headings_in(lines)}
    end = _length_of_lead(lines, found)
    headings: dict[int, Heading] = {}
    later = []
    for number, heading in found.items():
        if headings and uncommented(lines[number - 1]).strip().lower() == "deal":
            continue  # `deal #2` is a move and a comment, once a deal has been named
        if number <= end:
            headings[number] = heading
        elif not heading.is_comment and not lines[number - 1].strip().isdecimal():
            later.append(heading)
    return ListFile(lines, own, evolve(transcript, moves=""), headings, later)


def check_is_one_game(file: ListFile, first_move: int) -> None:
    """Raise at a heading under the first move, as the moves after it are not for the first deal."""
    for heading in (*file.headings.values(), *file.later):
        line = file.lines[heading.line - 1]
        if heading.line > first_move and uncommented(line).strip().lower() != "deal":
            raise UnreadableInput(
                message(
                    "line {number} starts another game: {value}; give each a file of its own, or "
                    "if that is a comment, start it with # and a space",
                    number=heading.line,
                    value=quoted(line.strip()),
                )
            )


def _transcript(text: str, first: str | None) -> tuple[Notation | None, Transcript]:
    notations = sorted(installed().notations.values(), key=lambda each: each.name != first)
    for notation in (each for each in notations if each.read_file):
        assert notation.read_file
        try:
            with blame(notation):
                if not isinstance(found := notation.read_file(text), Transcript | None):
                    raise TypeError("read_file must return a Transcript, or None")
        except PluginError as error:
            log.warning("%s", error)
            continue
        if found:
            return notation, found
    return None, Transcript("")


def _length_of_lead(lines: Sequence[str], headings: dict[int, Heading]) -> int:
    """Count the first lines that could be titles or headings, in any notation."""
    for number, line in enumerate(lines[:LONGEST_LEAD], 1):
        code = uncommented(line[:1000])
        is_title = any(map(is_prose, words(code))) or re.match(NUMERIC_TITLE, code)
        if number not in headings and re.search(r"[^\W_]", code) and not is_title:
            return number - 1
    return min(len(lines), LONGEST_LEAD)
