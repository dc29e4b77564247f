"""The file of a survey, a JSON line a deal. An interrupted survey goes on from it."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pasyans import NotAllowed, UnreadableInput

from ...core.errors import quoted
from ...core.messages import log
from ...core.plugins.registry import installed
from ...core.records.format import LONGEST_LINE
from ...core.records.journal import Journal
from ...core.records.json_lines import NotJson, blank, parse
from ...core.records.lines import CHUNK, Lines
from .question import Question, Row

DAMAGE = (NotJson, NotAllowed, UnreadableInput)


class _Journal(Journal):
    limited = False
    busy = "another survey is writing it, and a survey's file has one writer"


class RowsFile:
    """The one writer of a survey's file. Read all its `rows` before you `add` one."""

    def __init__(self, path: Path, questions: Sequence[Question]) -> None:
        self._path, self._questions = path, questions
        self._assumed: set[str] = set()
        if not path.exists():
            path.touch()
        self._journal = _Journal.open(path)

    def rows(self) -> Iterator[Row]:
        """Give the rows that are there. The file is changed only once all are known to be ours."""
        lines, torn = Lines(self._journal.chunks(), LONGEST_LINE), False
        for number, line in enumerate(lines, 1):
            try:
                if row := _row_in(line):
                    self._check(row)
                    yield row
            except DAMAGE as error:
                if not (torn := line is not None and self._is_torn(line)):
                    raise UnreadableInput(
                        f"{self._path} is damaged or is not this survey's, and is left alone: "
                        f"line {number}: {error}"
                    ) from None
                log.warning(
                    "line %d of %s is half-written; its deal is done again", number, self._path
                )
        for assumption in sorted(self._assumed):
            log.warning("%s has lines with %s", self._path, assumption)
        self._journal.go_on_from(lines.size - torn * lines.last_size, lines.codec)

    def add(self, row: Row) -> None:
        self._journal.append(json.dumps(row) + "\n")

    def close(self) -> None:
        self._journal.close()

    def _check(self, row: Row) -> None:
        question = self._questions[question_of(row, self._questions)]
        rules, row = question.rules, self._upgraded(row, question)
        if row.get("revision") != rules["revision"]:
            raise UnreadableInput(
                f"it is for revision {quoted(row.get('revision'))} of the rules, "
                f"and revision {rules['revision']} is installed"
            )
        if row["fingerprint"] != rules["fingerprint"]:
            raise UnreadableInput(
                f"it was made under other rules of {question.variant}, which has been edited or "
                "is another game of that name; use a new file"
            )
        question.check(row)

    def _upgraded(self, row: Row, question: Question) -> Row:
        """Take an old row, which names its rules by `origin` or not at all, to be of these."""
        if "fingerprint" in row:
            return row
        name, rules = question.variant, question.rules
        variant = installed().variant(name)
        origin = row.get("origin")
        if not isinstance(origin, str | None) or installed().recorded(name, origin) is not variant:
            raise UnreadableInput(
                f"it is for another game called {name}; if that is a plugin's, load the plugin"
            )
        if "revision" not in row and rules["revision"] != 1:
            self._assumed.add(f"no revision, which are taken to be of revision {rules['revision']}")
        if not installed().is_built_in(variant):
            self._assumed.add(f"no fingerprint, which are taken to be of {name} as it is now")
        return {**rules, **row}

    def _is_torn(self, line: bytes) -> bool:
        """Tell whether this is the start of a line that this very survey writes, and no more."""
        for question in self._questions:
            opening = json.dumps(question.game).removesuffix("}").encode() + b', "deal": '
            start, rest = line[: len(opening)], line[len(opening) :]
            if opening.startswith(start) and not any(end in rest for end in b"}\r\n"):
                return True
        return False


def question_of(row: Row, questions: Sequence[Question]) -> int:
    """Find which of a survey's questions a row is for."""
    for number, question in enumerate(questions):
        if (row.get("variant"), row.get("options")) == (question.variant, question.options):
            return number
    raise UnreadableInput("it is for another game, or other options")


def numbered_rows(path: Path) -> Iterator[tuple[int, Row]]:
    """Read any survey's file, and give each row with the number of its line."""
    with path.open("rb") as file:
        for number, line in enumerate(Lines(iter(partial(file.read, CHUNK), b""), LONGEST_LINE), 1):
            try:
                if row := _row_in(line):
                    yield number, row
            except DAMAGE as error:
                raise UnreadableInput(f"{path}, line {number}: {error}") from None


def _row_in(line: bytes | None) -> Row | None:
    if line is None:
        raise UnreadableInput("it is too long for a line of a survey")
    if blank(line):
        return None
    row = parse(line)
    if not isinstance(row, dict) or type(row.get("deal")) is not int or "format" in row:
        raise UnreadableInput("it is no line of a survey, which has a whole number for deal")
    return row
