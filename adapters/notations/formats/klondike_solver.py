"""ShootMe's Klondike-Solver: its moves, its two diagrams, and its deck of 156 digits."""

import re
from collections.abc import Iterator, Sequence

import pasyans as p

COLUMNS, PILES, DIGITS = 7, 13, 156
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

_ADVICE = p.message("is the list for this board, and for so many cards a draw?")
_NOT_KLONDIKE = p.message("a deck in digits is for Klondike; give that game")
_PILE = r"\W*+([0-9]{1,2}) ?:(.*)"
_TALON = r"(?im)^[^\w\n]*+talon ?:([^-=\n]*+)=*+-(.*)<=+(.*)$"  # its ==> has become a dash
_RESULT = r"(?i)\W*(?:(?:solved|minimal\W+solution)\W+in\W|(?:impossible|unknown)\W+max\W+cards)"
_ESTIMATE = r"(?i)\W*minimum\W+moves\W+needed"
_OF_A_DIAGRAM = rf"(?i){_PILE}|\W*(?:foundations|talon|) ?:"
_STEP = r"(?i)\W*(?:draw|move|flip|redeal)\b"  # what /R says of each move


def read_move(position: p.Position, word: str) -> list[list[str]] | None:
    """Read `W3`, `67-4`, `4C`, `DR2`, `NEW`, or `F3` for a card that turns up by itself."""
    word, columns = word.upper(), p.setup_of(position).of_kind("column")
    if len(columns) != COLUMNS or not {"stock", "waste"} <= set(position.zones):
        return None
    if re.fullmatch("F[1-7]", word):
        return [[]]
    if word == "NEW":
        if position.count("stock"):
            raise p.IllegalMove(
                p.message(
                    "the waste can't be turned over while the stock has cards; {advice}",
                    advice=_ADVICE,
                )
            )
        return [["deal"]]
    if found := re.fullmatch("DR([0-9]{1,2})", word):
        for _ in range(int(found[1])):
            if not position.count("stock"):
                raise p.IllegalMove(p.message("the stock runs out; {advice}", advice=_ADVICE))
            position = position.after("deal")
        return [["deal"] * int(found[1])]
    if found := re.fullmatch("([1-7WCDHS])([1-7CDHS])(?:-([1-9][0-9]?))?", word):
        zones = {"W": "waste", **SUITS, **dict(zip("1234567", columns, strict=True))}
        return [[f"{zones[found[1]]} {zones[found[2]]} {found[3] or 1}"]]
    return None


def split(position: p.Position, lines: Sequence[str]) -> Iterator[list[str]]:
    for line in lines:
        tight = re.sub(" ?- ?", "-", " ".join(p.split_words(line)))
        yield [word.rstrip(".") or word for word in tight.split()]


def read_file(text: str) -> p.Transcript | None:
    """The output is a diagram, the result, with `/R` each step, and with `/MOVES` the list."""
    lines = text.split("\n") if re.search(r"(?i)took\W+[0-9]+\W+ms", text) else []
    results = [n for n, line in enumerate(lines) if re.match(_RESULT, line)]
    if not results:
        return None
    if results[1:]:
        raise p.UnreadableInput(
            p.message("line {line} ends another game; give each a file", line=results[1] + 1)
        )
    own = [any(re.match(form, x) for form in (_OF_A_DIAGRAM, _ESTIMATE, _RESULT)) for x in lines]
    moves = [
        "" if own[n] or (n > results[0] and re.match(_STEP, line)) else line
        for n, line in enumerate(lines)
    ]
    if not re.search(r"\w", "".join(moves[results[0] :])):
        raise p.UnreadableInput(
            p.message("Klondike-Solver has printed no moves here; run it again with /MOVES")
        )
    board = "\n".join(line if own[n] else "" for n, line in enumerate(lines[: results[0]]))
    return p.Transcript("\n".join(moves), board=board.rstrip() or None, variant="klondike")


def read_board(position: p.Position, text: str) -> str | None:
    lines = [
        "" if re.match(_ESTIMATE, line) or re.match(_RESULT, line) else line.partition("#")[0]
        for line in text.split("\n")
    ]
    return _from_arrows("\n".join(lines)) or _from_piles(lines) or _from_digits(position, lines)


def _from_arrows(text: str) -> str | None:
    """`/OUT 1` is PySolFC's form, but for `Talon: WASTE ==> STOCK <==`, the waste top first."""
    if "<=" not in text or not (found := re.search(_TALON, text)):
        return None
    waste = " ".join(reversed(p.split_words(found[1])))
    return (
        f"{text[: found.start()]}Talon: {found[2]} {found[3]}{text[found.end() :]}\nWaste: {waste}"
    )


def _from_piles(lines: list[str]) -> str | None:
    """Lines 0 to 12 are the waste, the columns, the stock and the foundations, each top first."""
    piles = {n: found for n, line in enumerate(lines) if (found := re.fullmatch(_PILE, line))}
    if [int(found[1]) for found in piles.values()] != list(range(PILES)):
        return None
    written, tops = list(lines), []
    for pile, (number, found) in enumerate(piles.items()):
        up, *down = found[2].split("-")
        cards = [
            *p.split_words(up),
            *(f"<{card}>" for part in down for card in p.split_words(part)),
        ]
        if pile <= COLUMNS:
            written[number] = f"{'' if pile else 'Waste'}: {' '.join(reversed(cards))}"
        elif pile == COLUMNS + 1:
            written[number] = f"Talon: {' '.join(cards)}"
        else:
            tops += cards[:1]
            written[number] = f"Foundations: {' '.join(tops)}" if pile == PILES - 1 else ""
    return "\n".join(written)


def _from_digits(position: p.Position, lines: list[str]) -> str | None:
    """Three digits a card, dealt row by row; the rest are the stock, the next card first."""
    tight = ["".join(p.split_words(line)) for line in lines]
    digits = "".join(line for line in tight if re.fullmatch("[0-9]+", line))
    if len(digits) < DIGITS / 2:
        return None
    if len(p.setup_of(position).of_kind("column")) != COLUMNS or "stock" not in position.zones:
        raise p.UnreadableInput(_NOT_KLONDIKE)
    if len(digits) != DIGITS:
        raise p.UnreadableInput(
            p.message(
                "the deck has {count} digits, and 52 cards need {needed}",
                count=len(digits),
                needed=DIGITS,
            )
        )
    sizes = [position.count(name) for name in p.setup_of(position).of_kind("column")]
    if sizes != list(range(1, COLUMNS + 1)):
        raise p.UnreadableInput(_NOT_KLONDIKE)
    cards = (_card(digits[start : start + 3]) for start in range(0, DIGITS, 3))
    columns = [":"] * COLUMNS
    for row in range(COLUMNS):
        for column in range(row, COLUMNS):
            columns[column] += f" {next(cards)}"
    others = ["" if word.isdecimal() else line for line, word in zip(lines, tight, strict=True)]
    return "\n".join([*others, *columns, f"Talon: {' '.join(cards)}"])


def _card(digits: str) -> str:
    rank, suit = int(digits[:2]), int(digits[2])
    if not (p.ACE <= rank <= p.KING and 1 <= suit <= len(SUITS)):
        raise p.UnreadableInput(
            p.message(
                "the deck has {digits}, which is no card: that is a rank 01-13 and a suit 1-4",
                digits=digits,
            )
        )
    return "A23456789TJQK"[rank - 1] + "CDHS"[suit - 1]


NOTATIONS = [
    p.Notation(
        "klondike-solver",
        read_move=read_move,
        split=split,
        read_file=read_file,
        open_options="draw",
        read_board=read_board,
    )
]
