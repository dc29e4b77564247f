"""Chooses among the notations' readings of a list, and reports the words that were not played."""

from ...core.errors import AmbiguousMove, UnreadableMove, log, plural, quoted
from ...core.model.position import Position
from ...core.play.game import FailedReplay, Game
from ...core.plugins.notations import is_move
from .headings import SAMPLE
from .lists import MoveList
from .readings import MOST_RETRIES, Reading, best_reading

EARLY = 100  # words


def chosen(start: Position, lists: list[MoveList], *, whole: bool) -> tuple[MoveList, Reading]:
    """The reading of a list that several notations could have written. Raises if that matters."""
    found = [
        (moves, best_reading(start, [word for _, word in moves.words], moves.notation, whole=whole))
        for moves in lists
    ]
    legal = [(moves, reading) for moves, reading in found if not reading.error]
    rivals = legal or found
    outcomes = {(*reading.moves(), str(reading.error)) for _, reading in rivals}
    if len(outcomes) == 1:
        if len(rivals) < len(found):
            name = rivals[0][0].notation.name
            log.warning(
                "the moves are read in the notation %s, the one that makes them legal", name
            )
        return rivals[0]
    if legal:
        names = " and ".join(moves.notation.name for moves, _ in legal)
        raise AmbiguousMove(f"the list means different moves in {names}; name its notation")
    faults = "; ".join(
        f"in {moves.notation.name}, {_where(moves, reading)}: {reading.error}"
        for moves, reading in found
    )
    raise UnreadableMove(f"the list could be in several notations, and is legal in none: {faults}")


def fails_early(start: Position, moves: MoveList) -> bool:
    """Whether every reading ends among the first words, so that no later one can matter."""
    first = [word for _, word in moves.words[: 2 * EARLY]]
    reading = best_reading(start, first, moves.notation)
    return bool(reading.error) and reading.done < len(first) // 2


def report(moves: MoveList, reading: Reading, game: Game) -> None:
    """Raises or warns about the words that were not played."""
    limit = f"other readings were given up after {MOST_RETRIES:,} tries, the limit"
    if reading.done == len(moves.words):
        if reading.gave_up:
            log.warning("this reading doesn't win, and %s", limit)
        return
    line, word = moves.words[reading.done]
    if reading.won:
        left = plural(len(moves.words) - reading.done, "move")
        log.warning(
            "the game is won with %s left over, from %s in line %d", left, quoted(word), line
        )
        return
    assert reading.error
    where = _where(moves, reading)
    why = f"{reading.error} ({limit})" if reading.gave_up else str(reading.error)
    if isinstance(reading.error, UnreadableMove):
        named = "" if quoted(word) in why else f"{quoted(word)}: "
        raise type(reading.error)(f"{where}: {named}{why}")
    # Among words that are no moves, one that looks illegal may well be of another dialect.
    for number, other in moves.words[reading.done + 1 : reading.done + SAMPLE]:
        if not is_move(reading.position, other, moves.notation):
            raise UnreadableMove(
                f"{where}: {quoted(word)} may be in another notation than {moves.notation.name}, "
                f"in which {quoted(other)} in line {number} is no move; here it is illegal: {why}"
            )
    raise FailedReplay(f"{where}: {quoted(word)} is illegal: {why}", game, line)


def _where(moves: MoveList, reading: Reading) -> str:
    return f"line {moves.words[reading.done][0]}, move {reading.done + 1}"
