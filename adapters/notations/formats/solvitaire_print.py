"""The positions that Solvitaire prints, and its solutions, which are a position after each move.

A position has sections under headings such as `--- Cells ---`. In each, the piles stand side by
side between tabs, bottom card first.
"""

import re
from itertools import zip_longest

import pasyans as p

MOST_DRAWS = 100  # that one of its steps may stand for, before a card is played

_NAMES = (
    r"foundations|cells|tableau piles|reserve(?: \(stacked\))?|stock(?: \| waste)?|hole card"
    r"|sequences|accordion"
)
_HEADING = rf"(?i)\s*-\s+({_NAMES})\s+-\s*(?:#.*)?"  # its dashes have become one
_END = r"\s*={9,}\s*(?:#.*)?"

Sections = dict[str, list[list[str]]]  # the piles under each heading


def read_board(position: p.Position, text: str) -> str | None:
    lines = text.split("\n")
    if not (blocks := _blocks(lines)):
        return None
    if blocks[1:]:
        raise p.UnreadableInput(p.message("there are several positions in it; keep one"))
    [block] = blocks
    piles, written = _sections(lines[block.start : block.stop]), []
    stock, waste = _stock_and_waste(piles)
    tops = [*piles.get("foundations", []), *piles.get("hole card", [])]
    written += [f"Foundations: {_row(tops)}", f"Talon: {' '.join(reversed(stock))}"]
    written += [f"Waste: {' '.join(waste)}", f"Cells: {_row(piles.get('cells', []))}"]
    stacked = [card for pile in piles.get("reserve (stacked)", []) for card in pile]
    written.append(f"Reserve: {' '.join(stacked) or _row(piles.get('reserve', []))}")
    written.append(_row(piles.get("accordion", [])))
    written += [" ".join(row) for row in piles.get("sequences", [])]
    written += [f": {' '.join(pile)}" for pile in piles.get("tableau piles", [])]
    return "\n".join([*lines[: block.start], *written, *lines[block.stop :]])


def read_file(text: str) -> p.Transcript | None:
    """Make a word of each position after `Solution:`. The first is the start."""
    if "====" not in text or not (found := re.search(r"(?im)^[ \t]*+solution:[ \t]*+$", text)):
        return None
    lines, first = text.split("\n"), text.count("\n", 0, found.start())
    if not (blocks := [block for block in _blocks(lines) if block.start > first]):
        return None
    moves = [line if line.startswith("#") and n < first else "" for n, line in enumerate(lines)]
    for block in blocks:
        moves[block.start] = _word(_sections(lines[block.start : block.stop]))
    board = "\n".join(lines[blocks[0].start : blocks[0].stop])
    return p.Transcript("\n".join(moves), board=None if "##" in board else board)


def read_move(position: p.Position, word: str) -> list[list[str]] | None:
    """Find the draws and the move that lead to a position. There may be none of either."""
    if not word.startswith("position="):
        return None
    stock, _, shown = word.removeprefix("position=").partition("~")
    ways: list[tuple[list[str], p.Position]] = []
    draws: list[str] = []
    while len(draws) <= MOST_DRAWS and not any(str(_stock(at)) == stock for _, at in ways):
        if _shows(position, shown):
            ways.append((draws, position))
        for move in position.legal_moves():
            # A finished run is still on its column there, when here it has left by itself.
            afters = position.after(move), position.apply(position.own_effects(move))
            ways += [([*draws, move], at) for at in afters if _shows(at, shown)][:1]
        if "deal" not in position.legal_moves():
            break
        position, draws = position.after("deal"), [*draws, "deal"]
    if not ways:
        raise p.IllegalMove(p.message("no legal move leads to this position"))
    return [max(ways, key=lambda way: str(_stock(way[1])) == stock)[0]]


def _blocks(lines: list[str]) -> list[range]:
    """Find the lines of each position, from its first heading to its closing rule."""
    blocks, start = [], None
    for number, line in enumerate(lines):
        if start is None and re.fullmatch(_HEADING, line):
            start = number
        elif start is not None and re.fullmatch(_END, line):
            blocks.append(range(start, number + 1))
            start = None
    return blocks if start is None else [*blocks, range(start, len(lines))]


def _sections(lines: list[str]) -> Sections:
    rows: dict[str, list[str]] = {}
    name = ""
    for line in lines:
        if heading := re.fullmatch(_HEADING, line):
            name = heading[1].lower()
        elif line.strip() and not re.fullmatch(_END, line):
            rows.setdefault(name, []).append(line)
    return {name: _piles(name, section) for name, section in rows.items()}


def _piles(name: str, lines: list[str]) -> list[list[str]]:
    lines = [line.replace("##", "??").partition("#")[0].rstrip() for line in lines]
    if name == "sequences":
        return [line.replace("__", "-").split() for line in lines]
    starts = [found.start() for found in re.finditer(r"\S+", lines[0].expandtabs())]
    rows = []
    for line in lines:
        # By its place in the line, so that it may have spaces for its tabs.
        cards = {found.start(): found[0] for found in re.finditer(r"\S+", line.expandtabs())}
        if len(cards) == len(starts):
            rows.append(list(cards.values()))
        elif cards.keys() <= set(starts):
            rows.append([cards.get(start, "") for start in starts])
        else:
            raise p.UnreadableInput(
                p.message(
                    "{line} is not cards under their piles; keep Solvitaire's tabs",
                    line=repr(" ".join(line.split())),
                )
            )
    return [[card for card in pile if card not in ("", "[]")] for pile in zip_longest(*rows)]


def _stock_and_waste(piles: Sections) -> list[list[str]]:
    """Give both piles; one that is not printed is empty."""
    printed = piles.get("stock", piles.get("stock | waste", []))
    return [*printed, [], []][:2]


def _row(piles: list[list[str]]) -> str:
    return " ".join(pile[-1] if pile else "-" for pile in piles)


def _word(piles: Sections) -> str:
    """Spell what tells one step from another: the stock's size, the tops, and the columns."""
    stock, _ = _stock_and_waste(piles)
    tops = [
        pile[-1] for name in ("foundations", "hole card") for pile in piles.get(name, []) if pile
    ]
    cells = ["".join(pile) or "_" for pile in piles.get("cells", [])]
    groups = [tops, cells, *piles.get("tableau piles", [])]
    return f"position={len(stock)}~" + "/".join("+".join(group) for group in groups)


def _stock(position: p.Position) -> int:
    return sum(map(position.count, p.setup_of(position).of_kind("stock")))


def _shows(position: p.Position, shown: str) -> bool:
    setup = p.setup_of(position)
    groups = shown.split("/") if "/" in shown else ["", ""]
    tops, cells, *columns = ([p.read_card(w) for w in group.split("+") if w] for group in groups)
    ours = [position[name] for name in setup.of_kind("column")]
    if list(map(len, ours)) != list(map(len, columns)):
        return False
    pairs = (pair for piles in zip(ours, columns, strict=True) for pair in zip(*piles, strict=True))
    built = [name for name in setup.of_kind("foundation") if setup.zones[name].build]
    return (
        all(theirs is None or theirs == card.front for card, theirs in pairs)
        and cells == list(map(position.top, setup.of_kind("cell")))
        and (not built or set(tops) == set(filter(None, map(position.top, built))))
    )


NOTATIONS = [
    p.Notation("solvitaire-print", read_move=read_move, read_file=read_file, read_board=read_board)
]
