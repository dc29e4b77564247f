"""Reads and writes the words of the notation `cards`."""

import re
from collections.abc import Iterator, Sequence

from pasyans import (
    AmbiguousMove,
    Move,
    NotAllowed,
    Position,
    Transcript,
    UnreadableInput,
    UnreadableMove,
    message,
    setup_of,
)

from ....core.errors import quoted
from ....core.messages import Message, either
from ....core.play.tapping import taps
from ....core.play.tapping.targets import distinct
from ....core.records.json_lines import NotJson, parse
from ....core.text import plain, words
from . import sets
from .terms import card_named, find_term, is_stuck, lifts, several, term, transfer

_TRANSFER = r"([^ :-]+)(?: ?- ?| )([^ :-]+)(?:(?: ?: ?| )([0-9]{1,3}))?"


def read_move(position: Position, text: str) -> str | list[list[str]]:
    """`t1-t2:3`, `t1 t2`, `7D-8D`, `7D-f`, `swap t1 t4`, `JH QS KD`, or a tap."""
    if text in position.legal_moves():
        return text
    text = " ".join(text.split())
    if sets.picking(position) and (moves := sets.read_sets(position, text)):
        return [moves]
    name, *args = re.split("[: ]+", text.lower())
    if name in setup_of(position).actions:
        spelling = ":".join((name, *args))
        typed = [a.lower() if a.lower() in position.zones else a for a in re.split("[: ]+", text)]
        listed = (move for move in position.legal_moves() if move.lower() == spelling)
        return next(listed, ":".join((name, *typed[1:])))
    if tap := read_tap(position, text):
        choices = taps.choices(position, *tap)
        if choices[0].action and len(choices) > 1:  # sets, of which none is the usual one
            raise several(choices)
        return choices[0]
    if not (found := re.fullmatch(_TRANSFER, text)):
        raise UnreadableMove(_how_to_write(position, text))
    source, target = (term(position, word) for word in found.group(1, 2))
    return transfer(position, source, target, int(found[3]) if found[3] else None)


def read_tap(position: Position, text: str) -> taps.Whereabouts | None:
    """Where the card lies that a lone `7D`, `t1` or `t1:3` names; None for any other text."""
    zone, colon, count = text.strip().lower().partition(":")
    if zone in setup_of(position).actions:
        return None
    if zone in position.zones:
        return (zone, int(count or 1)) if re.fullmatch("[0-9]{0,3}", count) else None
    if colon or not (card := card_named(position, zone)):
        return None
    places = lifts(position, card)
    moves = [m for m in position.legal_moves() if (m.source, m.length) in places]
    useful = distinct(position, moves)
    movable = list(dict.fromkeys((move.source, move.length) for move in useful))
    if len(movable) > 1:
        names = [name if depth == 1 else f"{name}:{depth}" for name, depth in movable]
        raise AmbiguousMove(
            message(
                "more than one {card} can move; say which: {choices}",
                card=card,
                choices=either(names),
            )
        )
    return (movable or sorted(places, key=lambda place: is_stuck(position, *place)))[0]


def write_move(position: Position, move: Move) -> str:
    """A move's listed spelling never has a second meaning."""
    return move


def split(position: Position, lines: Sequence[str]) -> Iterator[list[str]]:
    """The moves of each line. One that breaks after its dash goes on in the next."""
    broken = ""
    for number, line in enumerate(lines, 1):
        moves = list(_moves(position, f"{broken} {line}"))
        breaks = moves and number < len(lines) and re.fullmatch("[^-]*-", moves[-1])
        broken = moves.pop() if breaks else ""
        yield moves


def read_solution(text: str) -> Transcript | None:
    """Read what `solve --json` prints."""
    if not re.match(r'\W*\{(?=\s*"moves"|[^{}]*"verdict")', text[:4096]):
        return None
    try:
        solution = parse(text.encode(errors="replace"))
    except (NotJson, NotAllowed) as error:
        raise UnreadableInput(
            message("the solution can't be read as JSON: {why}", why=str(error))
        ) from None
    moves = solution.get("moves") if isinstance(solution, dict) else None
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise UnreadableInput(message('a solution in JSON must have "moves", a list of them'))
    if not moves and solution.get("verdict") != "solved":
        raise UnreadableInput(
            message(
                "it has no moves: its verdict is {value}", value=quoted(solution.get("verdict"))
            )
        )
    return Transcript(plain(", ".join(moves)))


def _how_to_write(position: Position, text: str) -> Message:
    setup = setup_of(position)
    facts = {"text": quoted(text), "move": f"{position.zones[0]}-{position.zones[-1]}"}
    if not setup.actions:
        return message("{text} is no move; write from and to, as {move} or 7D-8D", **facts)
    return message(
        "{text} is no move; write from and to, as {move} or 7D-8D, or {actions}",
        actions=either(setup.actions),
        **facts,
    )


def _moves(position: Position, line: str) -> Iterator[str]:
    """The moves of a line. Spaces and commas part them, unless they stand for a dash or a colon."""
    tight = re.sub(" ?([-:]) ?", r"\1", " ".join(words(line)))
    move: list[str] = []
    for word in (word.rstrip(".") or word for word in tight.split()):
        if move and not _goes_on(position, move, word):
            yield " ".join(move)
            move = []
        move.append(word)
    if move:
        yield " ".join(move)


def _goes_on(position: Position, move: list[str], word: str) -> bool:
    """Whether a word belongs to the move before it, as in `t1 t2 3` or `swap t1 t4`."""
    actions = setup_of(position).actions
    if "-" in move[0] or "-" in word or word.lower().partition(":")[0] in actions:
        return False
    if action := actions.get(move[0].lower()):
        return bool(action.args)
    if sets.picking(position) and find_term(position, move[-1]) and find_term(position, word):
        return True  # where one set ends and the next begins depends on the position
    if len(move) == 1:
        return all(find_term(position, side) for side in (move[0], word.partition(":")[0]))
    return len(move) == 2 and word.isdecimal()
