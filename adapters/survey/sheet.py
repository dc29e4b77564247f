"""The file of a survey, a JSON line a deal. An interrupted survey goes on from it."""

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from ...core.errors import NotAllowed, UnreadableInput, log
from ...core.records.json_lines import NotJson, blank, parse
from .findings import Finding, Question

LONGEST_LINE = 1 << 16


def resume(path: Path, question: Question) -> Iterator[Finding]:
    """The findings in the file, if there is one. Once all are read, it is fit to be added to."""
    if not path.is_file():
        return
    with path.open("r+b") as file:
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), 1):
            ended = line.endswith(b"\n")
            try:
                if not blank(line):
                    yield _checked(parse(line), question)
            except (NotJson, NotAllowed, UnreadableInput) as error:
                if ended or isinstance(error, UnreadableInput) or not _is_torn(line):
                    raise UnreadableInput(
                        f"{path} is damaged or is not this survey's, and is left alone: "
                        f"line {number}: {error}"
                    ) from None
                log.warning("line %d of %s is half-written; its deal is done again", number, path)
                file.truncate(file.tell() - len(line))
                return
            if not ended and len(line) < LONGEST_LINE:
                file.write(b"\n")


def _is_torn(line: bytes) -> bool:
    return len(line) < LONGEST_LINE and b'{"variant"'.startswith(line[:10])


def _checked(line: object, question: Question) -> Finding:
    match line:
        case {"deal": int(), "states": int(), "verdict": "solved", "length": int()} | {
            "deal": int(),
            "states": int(),
            "verdict": "unsolvable" | "unknown",
            "length": None,
        }:
            finding = cast(Finding, line)
        case _:
            raise UnreadableInput(
                "it is no line of a survey, which has whole numbers for deal and states, a verdict "
                "of solved, unsolvable or unknown, and a length only if solved"
            )
    if (finding.get("variant"), finding.get("options")) != (question.variant, question.options):
        raise UnreadableInput("it is for another game, or other options")
    if finding.get("shortest", False) != question.shortest:
        raise UnreadableInput(
            f"it was made {'without' if question.shortest else 'with'} --shortest"
        )
    return finding
