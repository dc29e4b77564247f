"""The FreeCell solutions of macroxue/freecell: `DEAL:MOVES`, two characters a move, no spaces.

As a source, `a`-`d` count the occupied cells in the order of their filling, and the number of `h`
says which cards go home unwritten. So a word means nothing alone, and `split` plays the list
through, and adds to each word the moves that it stands for.
"""

import re
from collections.abc import Iterator, Sequence

import pasyans as p

_MOVES = "(?:[1-8a-d][1-8rh]){4,499}"  # a longer line is no solution, and would be slow to play
_GAME = rf"(?im)^[^\w#\n]*+([0-9]{{1,10}}) ?: ?({_MOVES})[^\w#\n]*+(?:#.*)?$"


def read_file(text: str) -> p.Transcript | None:
    if not (found := re.search(_GAME, text)):
        return None
    if other := re.compile(_GAME).search(text, found.end()):
        line = text.count("\n", 0, other.start(1)) + 1
        raise p.UnreadableInput(
            p.message("line {line} has another game; give each a file", line=line)
        )
    moves = text[: found.start(1)] + text[found.start(2) :]
    return p.Transcript(moves, deal=int(found[1]), variant="freecell")


def read_move(position: p.Position, word: str) -> list[list[str]] | None:
    found = re.fullmatch(r"\w\w \((.*)\)", word)
    return [found[1].split(", ")] if found else None


def split(position: p.Position, lines: Sequence[str]) -> Iterator[list[str]]:
    for line in lines:
        found = [word.lower() for word in p.split_words(line)]
        is_ours = len(found) == 1 and re.fullmatch(_MOVES, found[0]) and "c1" in position.zones
        yield list(_played(position, found[0])) if is_ours else found


def _played(position: p.Position, text: str) -> Iterator[str]:
    """Yield each word with its moves. After an illegal one, the rest can't be known."""
    homes = text.count("h")
    lead: int | None = 1  # the usual autoplay
    if homes == 0:
        lead = p.KING  # every card goes home by itself
    elif homes >= len(p.setup_of(position).deck):
        lead = None  # none does
    cells: list[str] = []  # the occupied ones, in the order of their filling
    moves, position = _autoplayed(position, lead)
    for start in range(0, len(text), 2):
        word = text[start : start + 2]
        moves.append(_move(position, word, cells))
        if moves[-1] in position.legal_moves():
            more, position = _autoplayed(position.after(moves[-1]), lead)
            moves += more
            filled = [name for name in position.names("c") if position[name]]
            cells = [name for name in dict.fromkeys([*cells, *filled]) if name in filled]
        yield f"{word} ({', '.join(moves)})"
        moves = []


def _move(position: p.Position, word: str, cells: list[str]) -> str:
    """Return the longest legal move that a word may be, or else one for the rules to refuse."""
    sources = dict(zip("abcd", [*cells, *position.empty("c")], strict=False))
    source = sources.get(word[0], f"t{word[0]}" if word[0].isdigit() else "cell")
    target = {"h": "f", "r": "c"}.get(word[1], f"t{word[1]}")
    targets = position.names(target) if target.isalpha() else (target,)
    legal = [m for m in position.legal_moves() if m.source == source and m.target in targets]
    return max(legal, key=lambda move: move.length, default=f"{source} {target}")


def _autoplayed(position: p.Position, lead: int | None) -> tuple[list[str], p.Position]:
    """Send home the twos, and cards that are at most `lead` ranks ahead of the other colour."""

    def goes(move: p.Move) -> bool:
        if lead is None or not position.goes_home(move):
            return False
        card, tops = position.lifted(move)[0], filter(None, map(position.top, position.names("f")))
        ranks = [top.rank for top in tops if top.red != card.red]
        return card.rank <= max(2, (min(ranks) if len(ranks) == 2 else 0) + lead)

    moves: list[str] = []
    while move := next(filter(goes, position.legal_moves()), None):
        moves.append(move)
        position = position.after(move)
    return moves, position


NOTATIONS = [p.Notation("macroxue", read_move=read_move, split=split, read_file=read_file)]
