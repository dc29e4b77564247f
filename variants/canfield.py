"""Canfield and its relatives: a reserve fills the columns, and the deal sets a base rank."""

import pasyans as p

FAMILY = "Canfield"
IN_SUIT = p.down(p.same_suit, wrap=True)


@p.variant("canfield", family=FAMILY, aliases=["Demon", "Fascination"])
def canfield() -> p.Rules:
    """Advice: play from the reserve whenever you can."""
    return p.Rules(
        zones=[
            p.columns(4, p.down(p.alternating, wrap=True), empty=p.any_card),
            p.Zone("reserve", "reserve", lift=p.top_card),
            p.stock(),
            p.waste(fan="right", shown=3),
            p.foundations(base="dealt"),
        ],
        deal=p.in_turn("<reserve> " * 12, "reserve f1 t", rest="stock", by_suit="f"),
        actions=[p.draw(3, recycle=True)],
        then=[p.refill("t", "reserve"), p.turn_up("reserve")],
        layout=["stock waste . f", "reserve . . t"],
        strategy=p.Strategy(bound=lambda position: position.count("t reserve stock waste")),
    )


ONE_OR_ALL = p.because("A column gives its top card, or moves whole.")(p.whole_pile)


def reserve_of(cards: int) -> str:
    """Write the row for `in_turn` that deals a reserve with only its top card face up."""
    return "<reserve> " * (cards - 1) + "reserve"


def family_rules(columns: int, build: p.Pair, reserve: str, redeals: int = 0) -> p.Rules:
    """Canfield by single cards, with no split runs. The base card is dealt before the `reserve`."""
    return p.rules_of(canfield).but(
        p.columns(columns, build, empty=p.any_card, run_if=ONE_OR_ALL),
        p.waste(),
        deal=p.in_turn("f1", reserve, f"t{columns}..t1", rest="stock", by_suit="f"),
        actions=p.draw(redeals=redeals),
    )


@p.variant("rainbow", family=FAMILY)
def rainbow() -> p.Rules:
    """Advice: join columns whenever you can, since each space takes a card off the reserve."""
    return family_rules(4, p.down(wrap=True), reserve_of(13))


@p.variant("chameleon", family=FAMILY, aliases="Kansas")
def chameleon() -> p.Rules:
    """Advice: don't build past the base rank, or you bury the cards that you need first."""
    rules = family_rules(3, p.down(wrap=True), reserve_of(12))
    return rules.but(layout=["stock waste . f", "reserve . . t ."])


@p.variant("storehouse", family=FAMILY, aliases=["Thirteen Up", "Straight Up", "Provisions"])
def storehouse() -> p.Rules:
    """Advice: play from the reserve before the waste, whose cards will come round again."""
    reserve = reserve_of(13)
    deal = p.in_turn(reserve, "t4..t1", rest="stock", aside={"f": "2*"})
    homes = p.foundations(4, 2, p.up(p.same_suit, wrap=True))
    return family_rules(4, IN_SUIT, reserve, redeals=2).but(homes, deal=deal)


@p.variant("american-toad", family=FAMILY)
def american_toad() -> p.Rules:
    """Advice: read the reserve, and leave places in the columns for the cards that come next
    in it.
    """
    rules = family_rules(8, IN_SUIT, "reserve " * 20, redeals=1).with_zones("reserve", fan="down")
    layout = ["stock waste f", "reserve . t"]
    return rules.but(p.foundations(8, "dealt"), deck=p.decks(2), layout=layout)


@p.variant("eagle-wing", family=FAMILY, aliases=["Thirteen Down", "Wings"])
def eagle_wing() -> p.Rules:
    """Advice: only a space gets a card out of the reserve, so keep the columns short."""
    rules = family_rules(8, IN_SUIT, "<reserve> " * 13, redeals=2)
    turn_last = p.when(p.has_cards("reserve", most=1), p.turn_up("reserve"))
    return rules.with_zones("t", lift=p.top_card, holds=p.at_most(3)).but(
        then=[p.refill("t", "reserve"), turn_last],
        layout=["stock waste . . . f", "t1..t4 reserve t5..t8"],
    )


@p.variant("casino-canfield", family=FAMILY)
def casino_canfield() -> p.Rules:
    """Advice: you pay 52 and earn 5 a card, so eleven cards home make a profit."""
    rules = family_rules(4, p.down(p.alternating, wrap=True), reserve_of(13))
    return rules.plus(vars={"score": p.card_count("f", each=5, plus=-52)})


def move_and_fill(position: p.Position, move: p.Move) -> list[p.Effect]:
    """Fill a rail that this move empties from the longer gatepost, or else from the waste."""
    moved = p.MoveCards(move.source, move.target, move.length)
    source = max(("r1", "r2"), key=position.count) if position.count("r") else "waste"
    is_gap = move.source in position.apply([moved]).empty("t") and position.count(source)
    return [moved, p.MoveCards(source, move.source)] if is_gap else [moved]


@p.variant("gate", family=FAMILY)
def gate() -> p.Rules:
    """An empty rail is filled by itself from the longer gatepost, or from the waste once both are
    gone.

    Advice: join the rails to bring the posts' cards into play.
    """
    rails = p.columns(8, p.down(p.alternating), empty=p.any_card)
    return p.Rules(
        zones=[rails, p.reserves(2, fan="down"), p.stock(), p.waste(), p.foundations()],
        deal=p.in_turn("r " * 5, "t waste", rest="stock"),
        actions=p.draw(),
        layout=["stock waste f", "r1 t1..t4 r2", ". t5..t8 ."],
    ).with_zones("t f", arrival=move_and_fill)


@p.variant("aces-and-kings", title="Aces and Kings", family=FAMILY)
def aces_and_kings() -> p.Rules:
    """Advice: play from the two reserves whenever you can, since nothing else will shift them."""
    homes = [
        p.foundations(4, p.ACE, p.up(), suits=""),
        p.foundations(4, p.KING, p.down(), first=5, suits=""),
    ]
    return p.Rules(
        zones=[
            p.columns(4, lift=p.top_card),
            p.reserves(2, fan="right"),
            p.stock(),
            p.waste(),
            *homes,
        ],
        deck=p.decks(2),
        deal=p.in_turn("r " * 13, "t waste", rest="stock"),
        actions=p.draw(),
        then=p.refill("t"),
        layout=["r1 . . . r2 . . .", "f", "stock waste . . t"],
    )


@p.variant("deuces-and-queens", title="Deuces and Queens", family=FAMILY)
def deuces_and_queens() -> p.Rules:
    """Advice: the columns build both ways, so use them to unload the reserves."""
    twos = p.foundations(4, 2, p.up(wrap=True), suits="", size=13)
    queens = p.foundations(4, p.QUEEN, p.down(wrap=True), first=5, suits="", size=13)
    columns = p.columns(4, p.up_or_down(wrap=True), lift=p.top_card)
    layout = ["r1 . . r2 . . r3 . .", "f", "stock waste . . t"]
    rules = p.rules_of(aces_and_kings)
    return rules.but(columns, p.reserves(3, fan="right"), twos, queens, layout=layout)
