"""Forty Thieves and its relatives: open columns, a waste, and one pass through the stock."""

import pasyans as p

FAMILY = "Forty Thieves"
IN_SUIT, ALTERNATING = p.down(p.same_suit), p.down(p.alternating)


def family_rules(
    columns: int, cards: int, build: p.Pair, *, runs: bool = False, hidden: int = 0
) -> p.Rules:
    """Two decks, and columns of so many `cards`, of which the lowest may be `hidden`."""
    lift = build if runs else p.top_card
    tableau = p.columns(columns, build, lift=lift, empty=p.any_card)
    return p.Rules(
        zones=[tableau, p.stock(), p.waste(), p.foundations(8)],
        deck=p.decks(2),
        deal=p.in_turn("<t> " * hidden, "t " * (cards - hidden), rest="stock"),
        actions=p.draw(),
        then=[p.turn_up("t")] if hidden else [],
    )


@p.variant(
    "forty-thieves", family=FAMILY, aliases=["Napoleon at St Helena", "Big Forty", "Le Cadran"]
)
def forty_thieves() -> p.Rules:
    """Advice: empty a column early, and use it to sort the others. Don't bury low cards in the
    waste if you can find them a place.
    """
    return family_rules(10, 4, IN_SUIT)


@p.variant("josephine", family=FAMILY)
def josephine() -> p.Rules:
    """Advice: start long runs from high cards in the empty columns, and feed them from
    the waste.
    """
    return family_rules(10, 4, IN_SUIT, runs=True)


@p.variant("limited", family=FAMILY)
def limited() -> p.Rules:
    """Advice: the columns are short, so clear one or two before you go far into the stock."""
    return family_rules(12, 3, IN_SUIT)


@p.variant("lucas", family=FAMILY)
def lucas() -> p.Rules:
    """Advice: half the cards are in sight, so plan how to reach the aces and twos before
    you deal.
    """
    return family_rules(13, 4, IN_SUIT, runs=True)


@p.variant("busy-aces", family=FAMILY)
def busy_aces() -> p.Rules:
    """Advice: keep a column empty until a high card, or a low one that you will soon need, turns
    up.
    """
    return family_rules(12, 1, IN_SUIT)


@p.variant("forty-and-eight", title="Forty and Eight", family=FAMILY)
def forty_and_eight() -> p.Rules:
    """Advice: spend the first pass on emptying columns, and let high cards go by until
    the second.
    """
    return family_rules(8, 4, IN_SUIT).but(actions=p.draw(redeals=1))


@p.variant("streets", family=FAMILY)
def streets() -> p.Rules:
    """Advice: a long run is hard to move again, so don't build one over a low card."""
    return family_rules(10, 4, ALTERNATING)


@p.variant("maria", family=FAMILY, aliases="Maria Luisa")
def maria() -> p.Rules:
    """Advice: pick the column that is easiest to empty, and build on the others."""
    return family_rules(9, 4, ALTERNATING)


@p.variant("number-ten", family=FAMILY)
def number_ten() -> p.Rules:
    """Advice: turn up all the hidden cards that you can before each deal."""
    return family_rules(10, 4, ALTERNATING, runs=True, hidden=2)


@p.variant("rank-and-file", title="Rank and File", family=FAMILY, aliases="Dress Parade")
def rank_and_file() -> p.Rules:
    """Advice: keep digging in the same column, since an empty one is worth more than a few new
    cards.
    """
    return family_rules(10, 4, ALTERNATING, runs=True, hidden=3)


@p.variant("indian", family=FAMILY)
def indian() -> p.Rules:
    """Advice: most cards have several places to go, so use that to empty columns early."""
    return family_rules(10, 3, p.down(p.other_suit), hidden=1)


@p.variant("diplomat", family=FAMILY)
def diplomat() -> p.Rules:
    """Advice: keep one column empty for sorting, and give the others to kings as they turn up."""
    return family_rules(8, 4, p.down())


@p.variant("congress", family=FAMILY, aliases="President's Cabinet")
def congress() -> p.Rules:
    """Advice: empty a pile when the waste's top card is one that you want to save."""
    rows = [f"t{2 * n - 1} f{n} f{n + 4} t{2 * n}" for n in range(1, 5)]
    layout = [f"stock waste . {rows[0]}", *(f". . . {row}" for row in rows[1:])]
    rules = family_rules(8, 1, p.down()).with_zones("t", fan="none")
    deal = p.in_turn("t waste", rest="stock")
    return rules.but(deal=deal, then=p.refill("t", "waste stock"), layout=layout)


@p.variant("fortunes-favor", title="Fortune's Favor", family=FAMILY, aliases="Fortune's Favour")
def fortunes_favor() -> p.Rules:
    """Advice: every card that you build on another makes room for one from the waste, so deal only
    when nothing else moves.
    """
    return (
        p.rules_of(busy_aces)
        .with_zones("t", fan="none")
        .but(
            p.foundations(),
            deck=p.decks(),
            deal=p.in_turn("t waste", rest="stock", aside={"f": "A*"}),
            then=[p.refill("t", "waste"), p.refill("waste")],
            layout=["stock . . f .", "waste . t1..t6", ". . t7..t12"],
        )
    )


@p.variant("pluto", family=FAMILY)
def pluto() -> p.Rules:
    """Advice: aces go home last here, so don't let them cover low cards."""
    homes = p.foundations(8, 2, p.up(p.same_suit, wrap=True), size=13)
    return family_rules(12, 1, p.down(p.same_suit, wrap=True)).but(homes)


@p.variant("deuces", family=FAMILY)
def deuces() -> p.Rules:
    """Advice: keep a column empty for a card that would otherwise bury the waste."""
    columns = p.columns(10, p.down(p.same_suit, wrap=True), lift=p.top_card, empty=p.any_card)
    return p.rules_of(pluto).but(columns, deal=p.in_turn("t", rest="stock", aside={"f": "2*"}))


@p.variant("courtyard", family=FAMILY)
def courtyard() -> p.Rules:
    """Advice: a space takes the waste's card at once, so make one when that card is
    worth keeping.
    """
    deal = p.in_turn("t waste", rest="stock")
    return family_rules(12, 1, IN_SUIT, runs=True).but(deal=deal, then=p.refill("t", "waste stock"))


@p.variant("red-and-black", title="Red and Black", family=FAMILY)
def red_and_black() -> p.Rules:
    """Advice: a run in a column goes home in just its own order, so build freely."""
    homes = p.foundations(8, build=p.up(p.alternating))
    deal = p.in_turn("t", rest="stock", aside={"f": "A*"})
    return family_rules(8, 1, ALTERNATING, runs=True).but(homes, deal=deal)


@p.variant("zebra", family=FAMILY)
def zebra() -> p.Rules:
    """Advice: every card that you build on another lets one more out of the waste."""
    return (
        p.rules_of(red_and_black)
        .with_zones("t", lift=p.top_card)
        .but(
            deal=p.in_turn("t waste", rest="stock", aside={"f": "A*"}),
            actions=p.draw(redeals=1),
            then=p.refill("t", "waste stock"),
        )
    )


@p.variant("alternation", family=FAMILY, aliases="Alternations")
def alternation() -> p.Rules:
    """Advice: you see every other card, so dig where a low one shows."""
    rules = family_rules(7, 7, ALTERNATING, runs=True, hidden=3)
    return rules.but(deal=p.in_turn("t <t> " * 3, "t", rest="stock"))


@p.variant("club", family=FAMILY)
def club() -> p.Rules:
    """Advice: only one card moves at a time, so a long run is hard to shift again."""
    members = p.because("No card goes from the upper three columns to the other eight.")
    rules = family_rules(11, 3, ALTERNATING, hidden=1)
    rules = rules.with_zones("t4..t11", enter_if=members(p.only_from("t4..t11 waste")))
    return rules.but(layout=["f", "stock waste . . . t1..t3", "t4..t11"])


@p.variant("cascade", family=FAMILY)
def cascade() -> p.Rules:
    """Advice: the stock is short, so clear a column before you start on it."""
    homes, deal = p.foundations(build=p.up(p.alternating)), p.in_turn("t " * 5, rest="stock")
    rules = family_rules(7, 5, ALTERNATING).but(homes, p.cells(2), deck=p.decks(), deal=deal)
    return rules.but(layout=["stock waste c f", "t"])


@p.variant("single-spark", family=FAMILY)
def single_spark() -> p.Rules:
    """Advice: each deal buries both reserves under three cards, so clear them first."""
    columns = p.columns(8, p.up(p.same_suit), lift=p.top_card, empty=p.any_card)
    return p.Rules(
        zones=[
            columns,
            p.reserves(2, fan="right", shown=3),
            p.stock(),
            p.foundations(4, p.KING, IN_SUIT),
        ],
        deal=p.in_turn("t r r r", rest="stock"),
        actions=p.deal_to("r r r"),
        layout=["stock r1 . r2 . f", "t"],
    )


@p.variant("demons-and-thieves", title="Demons and Thieves", family=FAMILY)
def demons_and_thieves() -> p.Rules:
    """Advice: the four left columns are your workspace, so use them to dig into the five on the
    right.
    """
    rules = family_rules(9, 1, ALTERNATING, runs=True)
    return rules.with_zones("t5..t9", build=IN_SUIT).but(
        p.reserves(),
        p.foundations(8, "dealt"),
        deal=p.in_turn("t5..t9 " * 7, "t f1", "<r> " * 12, "r", rest="stock", by_suit="f"),
        actions=p.draw(redeals=2),
        then=p.turn_up("r"),
        layout=["stock waste . f", "r t1..t4 . t5..t9"],
    )


def backbone_rules(cards: int) -> p.Rules:
    """Make Backbone, whose two reserves have so many cards, with one more across their ends."""
    reserves = p.reserves(3, fan="down")
    layout = ["f1..f4 . . . f5..f8", "t1..t4 r1 r3 r2 t5..t8", "stock waste"]
    rules = family_rules(8, 1, IN_SUIT).but(reserves, layout=layout)
    deal = p.in_turn("r1 r2 " * cards, "r3 t", rest="stock")
    return rules.with_zones("r1 r2", cover=p.Cover("r3")).but(deal=deal)


@p.variant("backbone", family=FAMILY)
def backbone() -> p.Rules:
    """Advice: the backbone decides the game, so build your columns to receive its cards."""
    return backbone_rules(11)


@p.variant("small-backbone", family=FAMILY)
def small_backbone() -> p.Rules:
    """Advice: free the card across the end early, since it holds up both reserves."""
    return backbone_rules(9)


@p.variant("napoleon-leaves-moscow", family=FAMILY)
def napoleon_leaves_moscow() -> p.Rules:
    """Advice: the tower opens from the bottom, so plan for its lowest cards."""
    columns = p.columns(8, IN_SUIT, empty=p.only(p.KING))
    tower = p.figure(*[1, 2] * 5, 1, prefix="r", spacing=(1, 0.3), at=(4, 1.1))
    return family_rules(8, 5, IN_SUIT).but(
        columns,
        tower,
        deal=p.in_turn("r", "t " * 5, rest="stock"),
        actions=p.draw(redeals=2),
        layout=["stock waste f", "t1..t4 . . t5..t8"],
    )
