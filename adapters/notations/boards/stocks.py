"""A stock written as bare cards, which don't show which end is its top."""

from attrs import frozen

from pasyans import Card, Position, UnreadableInput, message, setup_of

from ....core.messages import Message
from .lines import STOCK_TOP, Piles, WrittenBoard
from .piles import shared_out

ENDS = ("first", "last")


@frozen
class BareStock:
    """The `cards` from this `line` on, whose `usual` end is on top unless the board says otherwise.

    That is `in_doubt` where programs differ. With `starts`, the top card is dealt to that zone.
    """

    line: int
    cards: list[Card]
    usual: str
    in_doubt: bool
    starts: str | None = None

    def piles(self, dealt: Position, top: str) -> Piles:
        pile = self.cards[::-1] if top == "first" else self.cards[:]
        first = {self.starts: [pile.pop().front]} if self.starts else {}
        return shared_out(dealt, "stock", pile) | first


def stock_readings(
    written: WrittenBoard, stock: BareStock | None
) -> list[tuple[Piles, list[Message]]]:
    """List the ways in which the stock may lie, the usual one first, each with its warnings."""
    said = [row.rest.strip(' ,;"\t').lower() for row in written.settings if row.label == STOCK_TOP]
    if said and (not stock or said[0] not in ENDS):
        raise UnreadableInput(
            message("stock-top is first or last, and is for a stock that is a line of bare cards")
        )
    if not stock:
        return [({}, [])]
    if said or len(stock.cards) < 2:
        return [(stock.piles(written.position, said[0] if said else stock.usual), [])]
    [other] = set(ENDS) - {stock.usual}
    warnings = [_warning(stock.line, stock.usual)] if stock.in_doubt else []
    return [
        (stock.piles(written.position, stock.usual), warnings),
        (stock.piles(written.position, other), [_warning(stock.line, other)]),
    ]


def zone_started(dealt: Position, placed: Piles) -> str | None:
    """Find the waste or the only foundation, if the deal gives it a card and the board doesn't."""
    setup = setup_of(dealt)
    names = [*setup.of_kind("waste"), *setup.of_kind("foundation")]
    started = [name for name in names if dealt[name] and name not in placed]
    return started[0] if sum(map(dealt.count, started)) == 1 else None


def _warning(line: int, top: str) -> Message:
    if top == "first":
        return message(
            "the stock in line {line} is read with its first card on top; for its last, give "
            "--stock-top last, or add the line stock-top = last",
            line=line,
        )
    return message(
        "the stock in line {line} is read with its last card on top; for its first, give "
        "--stock-top first, or add the line stock-top = first",
        line=line,
    )
