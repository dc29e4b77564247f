"""Camelot."""

import pasyans as p

# The picture that belongs in each place of the square, row by row.
SEATS = "KQQKJ..JJ..JKQQK"
PICTURES = {"J": p.JACK, "Q": p.QUEEN, "K": p.KING}
DISCARD, TURN = p.discard_pair("f1"), p.refill("waste")
ALL_PLACED = p.because("The square must be filled first.")(p.cleared("waste"))
HAS_GAP = p.because("There is no empty place to fill.")(p.none_of(p.filled("p")))


def seat(place: p.Zone, picture: str) -> p.Zone:
    def may_sit(card: p.Card) -> bool:
        """Kings go in the corners, queens at the top and bottom, and jacks at the sides."""
        return card.rank < p.JACK or card.rank == PICTURES.get(picture)

    return place.but(empty=may_sit, arrival=arrive, label=picture.strip("."))


def placed_or_paired(position: p.Position, move: p.Move) -> bool:
    """A new card goes into an empty place, and from there leaves only as a discard."""
    return (move.source == "waste") != bool(position.count(move.target))


def arrive(position: p.Position, move: p.Move) -> list[p.Effect]:
    """A pair leaves. A new card stays, and the next is turned unless the square is full."""
    if move.source != "waste":
        return list(DISCARD(position, move))
    placed: list[p.Effect] = [p.MoveCards("waste", move.target)]
    after = position.apply(placed)
    return [*placed, *TURN(after)] if after.empty("p") else placed


@p.variant("camelot", family="Pairs and discards", aliases=["Kings in the Corners", "Royal Frame"])
def camelot() -> p.Rules:
    """Seat the twelve pictures round the square, and discard all the other cards. Kings go in the
    corners, queens between them at the top and the bottom, and jacks at the sides.

    Cards turn up one by one, and each must go into an empty place. Any place takes a card that is
    no picture. A picture that finds its own places taken ends the game.

    When the square is full, or the stock is used up, discard tens alone, and pairs that add up to
    10 with the ace as 1. Deal then starts to fill the square again. No card changes its place.

    Advice: fill the middle first, and keep a place free for each kind of picture still to come.
    """
    square = p.grid(4, 4, build=p.adds_up(10), leave_if=ALL_PLACED, enter_if=placed_or_paired)
    return p.Rules(
        zones=[
            list(map(seat, square, SEATS)),
            p.stock(at=(4.5, 0)),
            p.waste(at=(4.5, 1)),
            p.discards(takes=p.only(10), enter_if=ALL_PLACED, at=(4.5, 3)),
        ],
        deal=p.in_turn("waste", rest="stock"),
        actions=p.draw(only_if=[ALL_PLACED, HAS_GAP]),
        won=p.discarded(40, when=p.cleared("stock waste")),
    )
