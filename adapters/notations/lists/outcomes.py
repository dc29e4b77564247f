"""Chooses among the readings of a list, and reports the words that were not played.

A reading is a start, with its options and its stock's direction, and a notation.
"""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve, frozen

from pasyans import (
    AmbiguousMove,
    FailedReplay,
    Game,
    PasyansError,
    Setup,
    UnreadableMove,
    counted,
    message,
    read_card,
)

from ....core.dealing.new_game import find_setup
from ....core.errors import quoted
from ....core.messages import Message, joined, log
from ....core.plugins.notations import is_move
from ....core.rules.variant import spelt
from .files import ListFile
from .readings import MOST_RETRIES, Reading, best_reading
from .splitting import SAMPLE, MoveList
from .starts import Given, Options, Start, starts_of


@frozen
class Outcome:
    """How far a list gets from one start in one notation, and the warnings that go with it."""

    start: Start
    moves: MoveList
    reading: Reading
    warnings: tuple[Message, ...] = ()

    @property
    def merit(self) -> tuple[bool, int]:
        return not self.reading.error, self.reading.done


def best_outcome(starts: list[Start], lists: list[MoveList], *, whole: bool) -> Outcome:
    """Choose the first start that makes the list legal, or else the one that gets furthest."""
    tried = []
    for start in starts:
        tried.append(_from_start(start, lists, whole=whole))
        if not tried[-1].reading.error:
            break
    return max(tried, key=lambda outcome: outcome.merit)


def with_other_options(
    file: ListFile, setup: Setup, options: Options, given: Given, lists: list[MoveList]
) -> Iterator[Outcome]:
    """Yield the legal readings under other values of the options that a notation leaves open."""
    for name, option in setup.variant.options.items():
        open_to = [moves for moves in lists if name in moves.notation.open_options]
        if not open_to or name in options:
            continue
        for value in (choice for choice in option.choices if choice != setup.options[name]):
            why = message(
                "the moves are read with the option {name}={value}, which makes them legal",
                name=name,
                value=spelt(value),
            )
            with suppress(PasyansError):  # then it is no reading
                starts = starts_of(find_setup(setup.variant, {**options, name: value}), file, given)
                outcome = best_outcome(starts, open_to, whole=False)
                if not outcome.reading.error:
                    yield evolve(outcome, warnings=(why, *outcome.warnings))


def _from_start(start: Start, lists: list[MoveList], *, whole: bool) -> Outcome:
    """Choose the first notation that makes the list legal, or else the one that gets furthest."""
    # Words such as `3c` are cards too, and some tap on one is nearly always legal.
    are_cards = any(all(read_card(word) for _, word in moves.words) for moves in lists)
    found: list[Outcome] = []
    for moves in lists:
        words = [word for _, word in moves.words]
        reading = best_reading(start.position, words, moves.notation, whole=whole)
        found.append(Outcome(start, moves, reading))
        if moves.notation.games and moves.share == 1 and (are_cards or not reading.error):
            break
    if not (legal := [outcome for outcome in found if not outcome.reading.error]):
        return _furthest(found)
    best = max(legal, key=lambda outcome: outcome.reading.won)
    others = [each for each in legal if each.reading.moves() != best.reading.moves()]
    name = best.moves.notation.name
    if others and not best.reading.won:
        why = message(
            "the list means other moves in the notation {other} than in {name}; give "
            "--notation {other} for those",
            name=name,
            other=others[0].moves.notation.name,
        )
        if are_cards:
            raise AmbiguousMove(why)
    elif best is not found[0] and found[0].moves.share == 1 and not best.reading.won:
        why = message(
            "the moves are read in the notation {name}, the one that makes them legal", name=name
        )
    else:
        return best
    return evolve(best, warnings=(why,))


def _furthest(found: list[Outcome]) -> Outcome:
    """Return the failure that gets furthest. Raises if notations fail at once, each its own way."""
    best = max(found, key=lambda outcome: (outcome.reading.done, outcome.moves.share))
    rivals = [each for each in found if each.moves.share == 1]
    if best.reading.done or len({str(each.reading.error) for each in rivals}) < 2:
        return best
    faults = (
        message(
            "in {notation}, {where}: {why}",
            notation=each.moves.notation.name,
            where=_where(each.moves, each.reading),
            why=each.reading.error and each.reading.error.reason,
        )
        for each in rivals
    )
    raise UnreadableMove(
        message(
            "the list could be in several notations, and is legal in none: {faults}",
            faults=joined("; ", faults),
        )
    )


def report(moves: MoveList, reading: Reading, game: Game) -> None:
    """Raises or warns about the words that were not played."""
    limit = message(
        "other readings were given up after {limit:,} tries, the limit", limit=MOST_RETRIES
    )
    if reading.done == len(moves.words):
        if reading.gave_up:
            log.warning(message("this reading doesn't win, and {why}", why=limit))
        return
    line, word = moves.words[reading.done]
    if reading.won:
        left = counted("{count} move", "{count} moves", len(moves.words) - reading.done)
        log.warning(
            message(
                "the game is won with {moves} left over, from {word} in line {line}",
                moves=left,
                word=quoted(word),
                line=line,
            )
        )
        return
    assert reading.error
    where = _where(moves, reading)
    why = reading.error.reason
    if reading.gave_up:
        why = message("{why} ({limit})", why=why, limit=limit)
    if isinstance(reading.error, UnreadableMove):
        named = [] if quoted(word)[:50] in str(why) else [quoted(word)]
        raise type(reading.error)(joined(": ", [where, *named, why]))
    # Among words that are no moves, one that looks illegal may well be of another dialect.
    for number, other in moves.words[reading.done + 1 : reading.done + SAMPLE]:
        if not is_move(reading.position, other, moves.notation):
            raise UnreadableMove(
                message(
                    "{where}: {word} may be in another notation than {notation}, in which "
                    "{other} in line {number} is no move; here it is illegal: {why}",
                    where=where,
                    word=quoted(word),
                    notation=moves.notation.name,
                    other=quoted(other),
                    number=number,
                    why=why,
                )
            )
    raise FailedReplay(
        message("{where}: {word} is illegal: {why}", where=where, word=quoted(word), why=why),
        game,
        line,
    )


def _where(moves: MoveList, reading: Reading) -> Message:
    return message(
        "line {line}, move {move}", line=moves.words[reading.done][0], move=reading.done + 1
    )
