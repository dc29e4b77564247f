"""Games of two decks in which each suit is built both up from an ace and down from a king."""

from collections.abc import Sequence

import pasyans as p

KINGS = p.foundations(4, p.KING, p.down(p.same_suit))
ACES = p.foundations(first=5)
FOUR_EACH = " ".join(f"t{number} " * 4 for number in range(1, 7))  # a column at a time
CELLS_FIRST = p.in_turn("c", FOUR_EACH, rest="stock")
DEAL = p.in_turn(aside={"f": "K* A*"}, rest="t")
TO_ITS_TWIN = p.because(
    "A card leaves a foundation only for the other of its suit, and the first card stays."
)(p.all_of(p.only_to("f"), p.none_of(p.whole_pile)))


@p.variant("crescent", family="Others", aliases="La Demi-Lune")
def crescent() -> p.Rules:
    """Move both decks home. Each suit has two foundations, which start dealt: one builds down from
    the king, the other up from the ace. Where the two meet, a top card may cross to the other.

    Advice: before a deal, shift top cards so that each one that you need ends up within reach.
    """
    piles = p.columns(16, p.up_or_down(p.same_suit, wrap=True), lift=p.top_card)
    return p.Rules(
        zones=[piles, KINGS, ACES],
        deck=p.decks(2),
        deal=DEAL,
        actions=p.redeal(p.rotate("t"), times=3),
        layout=["t5..t12", "t3 t4 . f1..f4 . t13 t14", "t1 t2 . f5..f8 . t15 t16"],
    ).with_zones("f", lift=p.top_card, leave_if=TO_ITS_TWIN)


def not_at_first(zones: str) -> p.Condition:
    """St. Helena's bar on the cards of these zones."""
    explain = p.because(
        "Until the first redeal, the top row plays only to kings, and the bottom row only to aces."
    )
    return explain(p.if_then(p.var_is("redeals", 2), p.none_of(p.only_from(zones))))


@p.variant("st-helena", title="St. Helena", family="Others", aliases="Napoleon's Favourite")
def st_helena() -> p.Rules:
    """The twelve piles round them build up or down in any suit, one card at a time. Ace and king
    are not neighbours, and an empty pile stays empty. Until the first redeal, the four piles at the
    top play only to the kings, and the four at the bottom only to the aces.

    Deal gathers the piles and deals them round again unshuffled, starting with the top card of the
    last pile. You may do that twice.

    Advice: in the first deal, carry a card to a side pile, from which it may go to either row.
    """
    kings = [home.but(enter_if=not_at_first("t7..t10")) for home in KINGS]
    aces = [home.but(enter_if=not_at_first("t1..t4")) for home in ACES]
    return p.Rules(
        zones=[p.columns(12, p.up_or_down(), lift=p.top_card, fan="none"), kings, aces],
        deck=p.decks(2),
        deal=DEAL,
        actions=p.redeal(p.deal_again("t"), times=2),
        layout=["t1..t4", "t12 f1..f4 t5", "t11 f5..f8 t6", "t10..t7"],
    )


@p.variant("nationale", family="Others")
def nationale() -> p.Rules:
    """Advice: see which foundation of its suit a card will suit, and build towards that one."""
    columns = p.columns(12, p.up_or_down(p.same_suit), lift=p.top_card, empty=p.any_card)
    return p.Rules(zones=[columns, KINGS, ACES], deck=p.decks(2), deal=DEAL)


@p.variant("capricieuse", family="Others")
def capricieuse() -> p.Rules:
    """Advice: a redeal keeps runs apart, so send cards home rather than sort them before one."""
    again = p.deal_rounds("t " * 8, gather="t", redeals=2)
    return p.rules_of(nationale).but(p.stock(), actions=again)


@p.variant("rainbow-fan", family="Others")
def rainbow_fan() -> p.Rules:
    """Advice: an empty fan brings three new cards, so clear fans while the stock lasts."""
    fans = p.columns(20, p.up_or_down(p.same_suit, wrap=True), lift=p.top_card)
    return p.Rules(
        zones=[fans, p.stock(), KINGS, ACES],
        deck=p.decks(2),
        deal=p.in_turn("t t t", rest="stock", aside={"f": "K* A*"}),
        actions=p.redeal(p.rotate("t"), times=3),
        then=p.restock("t", 3),
        layout=["stock . f", "t1..t10", "t11..t20"],
    )


@p.variant("alhambra", family="Others")
def alhambra() -> p.Rules:
    """Advice: move reserve cards onto the waste whenever they fit, since the waste comes round
    again.
    """
    waste = p.columns(
        1, p.up_or_down(p.same_suit, wrap=True), lift=p.top_card, empty=p.any_card, fan="none"
    )
    return p.Rules(
        zones=[waste, p.reserves(8, fan="down"), p.stock(), KINGS, ACES],
        deck=p.decks(2),
        deal=p.in_turn("r " * 4, "t1", rest="stock", aside={"f": "K* A*"}),
        actions=p.deal_rounds("t1", gather="t1", redeals=2),
        layout=["f", "r", "stock t1"],
    )


@p.variant("algerian-patience", family="Others")
def algerian_patience() -> p.Rules:
    """Advice: sort each suit in a column, ready for whichever foundation reaches it first."""
    columns = p.columns(8, p.up_or_down(p.same_suit, wrap=True), lift=p.top_card, empty=p.any_card)
    return p.Rules(
        zones=[columns, p.reserves(6, empty=p.any_card), p.stock(), KINGS, ACES],
        deck=p.decks(2),
        deal=p.in_turn("t", "r " * 6, rest="stock", aside={"f1..f4": "K*"}),
        actions=p.deal_rounds("r r", last="t"),
        layout=["f", "stock . r", "t"],
    )


def with_a_starter(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Tournament: if the cells would have no ace or king, the deck's last one comes first."""
    starters = [n for n, card in enumerate(cards) if card.rank in (p.ACE, p.KING)]
    moved = starters[-1] if starters[0] >= len(names("c")) else 0
    order = [cards[moved], *cards[:moved], *cards[moved + 1 :]]
    return CELLS_FIRST(order, names)


@p.variant("tournament", family="Others")
def tournament() -> p.Rules:
    """The cells are always dealt an ace or a king.

    Advice: keep a cell free to lift off a card that blocks a column.
    """
    return p.Rules(
        zones=[p.columns(6, lift=p.top_card), p.cells(8), p.stock(), KINGS, ACES],
        deck=p.decks(2),
        deal=with_a_starter,
        actions=p.deal_rounds(FOUR_EACH, gather="t6..t1", redeals=2),
        then=p.restock("t", 4),
        layout=["stock f", ". c", ". . t ."],
    )


@p.variant("la-nivernaise", family="Others", aliases="Napoleon's Flank")
def la_nivernaise() -> p.Rules:
    """The cells are always dealt an ace or a king.

    Advice: the piles are squared up, so remember what you cover.
    """
    return p.rules_of(tournament).with_zones("t", fan="none")


@p.variant("cicely", family="Others")
def cicely() -> p.Rules:
    """Advice: each deal lays four cards on every column, so empty the cells before it."""
    deal, layout = p.in_turn("c t t t t", rest="stock"), ["stock f", ". c", ". t"]
    columns = p.columns(8, p.up_or_down(p.same_suit), lift=p.top_card, empty=p.any_card)
    rules = p.rules_of(nationale).but(columns, p.cells(8), p.stock(), deal=deal, layout=layout)
    return rules.but(actions=p.deal_to("t t t t"))


@p.variant("kingsdown-eights", family="Others")
def kingsdown_eights() -> p.Rules:
    """Advice: the piles above are your only workspace, so start them with high cards."""
    four_each = " ".join(f"r{number} " * 4 for number in range(1, 9))
    piles = p.columns(8, p.down(p.alternating), lift=p.top_card, empty=p.any_card, fan="none")
    return p.Rules(
        zones=[piles, p.reserves(8, fan="down"), p.stock(), p.foundations(8)],
        deck=p.decks(2),
        deal=p.in_turn("t", four_each, rest="stock"),
        actions=p.deal_to(four_each),
        layout=["stock f", ". t", ". r"],
    )


TWELVE_EACH = p.in_turn("t " * 12, rest="r1", aside={"f": "K* A*"})


def by_rank(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Archway: twelve cards to each column, and the rest to the arch, a pile for each rank."""
    piles = dict(TWELVE_EACH(cards, names))
    rest = list(piles["r1"])
    arch = enumerate(names("r"), p.ACE)
    return piles | {name: [card for card in rest if card.rank == rank] for rank, name in arch}


@p.variant("archway", family="Others")
def archway() -> p.Rules:
    """The arch has a pile for each rank.

    Advice: when a card lies both in the arch and in a column, take the column's.
    """
    return p.Rules(
        zones=[p.columns(4, lift=p.top_card), p.reserves(13), KINGS, ACES],
        deck=p.decks(2),
        deal=by_rank,
        actions=p.redeal(p.rotate("r")),
        layout=["r4..r10", "r1..r3 . r11..r13", "f", "t"],
    )


@p.variant("zodiac", family="Others")
def zodiac() -> p.Rules:
    """Advice: nothing goes home until the stock is gone, so keep each pile running one way."""
    later = p.because("That is allowed only once the stock and the waste are empty.")(
        p.cleared("stock waste")
    )
    piles = p.columns(24, p.up_or_down(p.same_suit), lift=p.top_card, leave_if=later, fan="none")
    return p.Rules(
        zones=[piles, p.cells(8), p.stock(), p.waste(), KINGS, ACES],
        deck=p.decks(2),
        deal=p.in_turn("c t", rest="stock"),
        actions=p.draw(recycle=True),
        layout=["stock t1..t8", "waste t9..t16", ". t17..t24", ". c", ". f"],
    ).with_zones("f", enter_if=later)
