"""Pyramid."""

import pasyans as p

PLACES = [(row, column) for row in range(7) for column in range(row + 1)]


def thirteen(under: p.Card, card: p.Card) -> bool:
    """A pair must add up to 13."""
    return under.rank + card.rank == 13


def king(*cards: p.Card) -> bool:
    """Only a king goes alone."""
    return cards[-1].rank == p.KING


def place(number: int, row: int, column: int) -> p.Zone:
    return p.Zone(
        f"p{number}",
        lift=p.top_card,
        build=thirteen,
        arrival=p.discard_pair("f1"),
        cover=p.Cover(f"p{number + row + 1} p{number + row + 2}") if row < 6 else None,
        at=(column + (6 - row) / 2, row / 2),
    )


@p.variant("pyramid")
def pyramid() -> p.Rules:
    """Take the pyramid apart, in pairs that add up to 13. An ace is 1, a jack 11 and a queen 12;
    a king is 13, and goes alone.

    A card may be used when no card covers it. So may the top card of the waste.

    Deal turns a card from the stock to the waste. On an empty stock it turns the waste over, for
    three passes in all.

    Advice: pair within the pyramid first, and beware of a card whose partners all lie under it.
    """
    return p.Rules(
        zones=[
            [place(number, *spot) for number, spot in enumerate(PLACES, 1)],
            p.stock(at=(0, 0)),
            p.waste(build=thirteen, arrival=p.discard_pair("f1"), at=(1, 0)),
            p.Zone("f1", "foundation", empty=king, build=king, at=(6, 0)),
        ],
        deal=p.in_turn("p", rest="stock"),
        actions=[p.draw(recycle=True)],
        vars={"redeals": 2},
        won=p.cleared("p"),
        strategy=p.Strategy(
            weigh={"p": p.work(card=4), "waste": p.work(card=0.2)},
            estimate=lambda position: -4 * int(position.vars["redeals"]),
            safe=lambda position, move: True,  # a king, which only ever blocks
            matters={"f1": lambda _: 0},
            lazy_deal=True,
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [pyramid]
