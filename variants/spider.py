"""Spider."""

import pasyans as p

SUITS = {4: "CDHS", 2: "SHHS", 1: "SSSS"}


def in_suit(under: p.Card, card: p.Card) -> bool:
    """Only a run of one suit moves together."""
    return under.suit == card.suit and under.rank == card.rank + 1


def no_empty_column(position: p.Position) -> bool:
    """You can't deal while a column is empty."""
    return not position.empty("t")


@p.variant("spider", options={"suits": p.Option(4, "how many suits there are", [1, 2, 4])})
def spider(suits: int) -> p.Rules:
    """Build eight runs from king to ace, each in one suit. A finished run leaves by itself.

    Columns build down in any suit, but only a run of one suit moves together. An empty column
    takes any card or run. An uncovered card turns up by itself.

    Deal lays a card on each of the ten columns, and is not allowed while one is empty.

    Advice: build in suit where you can, work for an empty column, and tidy up before you deal.
    """
    return p.Rules(
        zones=[
            p.columns(10, p.down(), lift=in_suit, empty=p.any_card),
            p.stock(),
            [p.Zone(f"f{n}", "foundation") for n in range(1, 9)],
        ],
        deck=p.decks(2, SUITS[suits]),
        deal=p.in_turn("<t> " * 4, "<t1 t4 t7 t10>", "t", rest="stock"),
        actions=[p.deal_to("t", only_if=no_empty_column)],
        then=[p.remove_run("t", in_suit), p.turn_up("t")],
        strategy=p.Strategy(
            weigh={
                "t": p.work(pile=2, card=1, hidden=3, gap=4, run=in_suit),
                "stock": p.work(card=5),
            }
        ),
    )


@p.hookimpl
def pasyans_variants() -> list[p.Variant]:
    return [spider]
