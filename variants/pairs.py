"""Games in which cards leave in pairs. Those that add up to 13 are with Pyramid."""

from collections import deque
from collections.abc import Sequence
from functools import cache

import pasyans as p

DISCARDED = p.discard_pair("f1")
REPLACED = p.discard_pair("f1", refill="stock")


@p.variant("monte-carlo", family="Pairs and discards", aliases=["Weddings", "Double and Quits"])
def monte_carlo() -> p.Rules:
    """Deal closes the gaps whenever you choose: cards move leftwards, and then to the end of the
    row above. The stock then fills the square of 25 again.

    Advice: before you take a pair, count where the later cards will land once the gaps close.
    """
    return p.Rules(
        zones=[
            p.grid(5, 5, build=p.same_rank, enter_if=p.touching, arrival=DISCARDED),
            p.stock(at=(5.5, 0)),
            p.discards(at=(5.5, 1)),
        ],
        deal=p.in_turn("p", rest="stock"),
        actions=p.close_up("p", "stock"),
    )


@p.variant("fourteen", family="Pairs and discards", aliases=["Fourteen Out", "Take Fourteen"])
def fourteen() -> p.Rules:
    """Advice: where a column holds both cards of a pair, each needs a partner from elsewhere."""
    return p.Rules(
        zones=[p.columns(12, p.adds_up(14), lift=p.top_card, arrival=DISCARDED), p.discards()],
        deal=p.in_turn(rest="t"),
        layout=["t1..t6 f1", "t7..t12 ."],
    )


@p.variant("the-wish", family="Pairs and discards")
def the_wish() -> p.Rules:
    """Advice: when three of a rank show, take the two from the longest columns."""
    return p.Rules(
        zones=[p.columns(8, p.same_rank, lift=p.top_card, arrival=DISCARDED), p.discards()],
        deck=p.decks(ranks="A789TJQK"),
        deal=p.in_turn("<t t t> t"),
        then=p.turn_up("t"),
        layout=["t1..t4 f1", "t5..t8 ."],
    )


TEN_OR_PICTURES = p.because("A pair must add up to 10, or be two jacks, two queens or two kings.")(
    p.any_of(p.adds_up(10), p.all_of(p.same_rank, p.pair_of(p.only(p.JACK, p.QUEEN, p.KING))))
)


@p.variant("block-ten", family="Pairs and discards")
def block_ten() -> p.Rules:
    """Discard all but the four tens. Two cards go together if they add up to 10, with the ace as 1,
    or if they are two jacks, two queens or two kings. A ten never leaves, and so blocks its place.

    Advice: no pair can spoil another, so take each one as you see it, and hope for late tens.
    """
    return p.Rules(
        zones=[
            p.grid(3, 3, build=TEN_OR_PICTURES, arrival=REPLACED),
            p.stock(at=(3.5, 0)),
            p.discards(at=(3.5, 1)),
        ],
        deal=p.in_turn("p", rest="stock"),
        won=p.discarded(48),
    )


COURT = p.because("Three cards must be a jack, a queen and a king.")(
    p.made_of(p.JACK, p.QUEEN, p.KING)
)


@p.variant("elevens", family="Pairs and discards")
def elevens() -> p.Rules:
    """Advice: no discard can spoil another, so take each one as you see it."""
    rules = p.rules_of(block_ten).with_zones("p", build=p.adds_up(11))
    return rules.but(actions=p.discard_set("p", 3, COURT), then=p.refill("p"), won=None)


@p.variant("simple-pairs", family="Pairs and discards", aliases="Jamestown")
def simple_pairs() -> p.Rules:
    """Advice: no choice matters here, so just look carefully."""
    return p.rules_of(block_ten).with_zones("p", build=p.same_rank).but(won=None)


@p.variant("simple-tens", family="Pairs and discards")
def simple_tens() -> p.Rules:
    """Advice: take any pair that you see, since every card has its partner somewhere."""
    rules = p.rules_of(simple_pairs).with_zones("p", build=p.adds_up(10))
    return rules.but(deck=p.decks(ranks="A23456789"))


@p.variant("double-fourteen", family="Pairs and discards")
def double_fourteen() -> p.Rules:
    """Advice: when a card has several partners, take the one from the longest column."""
    columns = p.columns(18, p.adds_up(14), lift=p.top_card, arrival=DISCARDED)
    return p.rules_of(fourteen).but(columns, deck=p.decks(2), layout=["t1..t9 f1", "t10..t18 ."])


@p.variant("quatorze", family="Pairs and discards")
def quatorze() -> p.Rules:
    """Advice: near the end the cards close up after each pair, so work out where they
    will land.
    """
    in_line = p.because("The two cards must lie in one row or in one column.")
    square = p.grid(5, 5, build=p.adds_up(14), arrival=DISCARDED)
    for n, place in enumerate(square):
        line = [f"p{m + 1}" for m in range(25) if m // 5 == n // 5 or m % 5 == n % 5]
        square[n] = place.but(enter_if=in_line(p.only_from(" ".join(line))))
    return p.rules_of(monte_carlo).but(square, actions=[], then=[p.refill("p"), p.close_gaps("p")])


@p.variant("patient-pairs", family="Pairs and discards")
def patient_pairs() -> p.Rules:
    """Advice: of three equal cards, pair the two that lie on the most hidden ones."""
    columns = p.columns(13, p.same_rank, lift=p.top_card, arrival=DISCARDED)
    return p.rules_of(the_wish).but(columns, deck=p.decks(), layout=["t1..t7", "t8..t13 f1"])


def without_twins(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Nestor: a card of a rank that its column has goes to the back, if another is left."""
    deck, piles = deque(cards), dict[str, list[p.Card]]()
    for column in names("t"):
        pile, ranks = piles.setdefault(column, []), set()
        while len(pile) < 6:
            skipped = 0
            while deck[0].rank in ranks and skipped < len(deck):
                deck.rotate(-1)
                skipped += 1
            ranks.add(deck[0].rank)
            pile.append(deck.popleft())
    return piles | {name: [card] for name, card in zip(names("r"), deck, strict=True)}


@p.variant("nestor", family="Pairs and discards")
def nestor() -> p.Rules:
    """No column is dealt two cards of one rank, while that can be helped.

    Advice: spend a reserve card only when the columns have no pair to give.
    """
    columns = p.columns(8, p.same_rank, lift=p.top_card, arrival=DISCARDED)
    zones = [columns, p.reserves(4, build=p.same_rank, arrival=DISCARDED), p.discards()]
    return p.Rules(zones=zones, deal=without_twins, layout=["r . . . f1", "t"])


@p.variant("cover", family="Pairs and discards")
def cover() -> p.Rules:
    """Advice: no choice matters here: the game is lost as soon as four suits show."""
    return p.Rules(
        zones=[p.grid(1, 4, build=p.same_suit, arrival=DISCARDED), p.stock(), p.discards()],
        deal=p.in_turn("p", rest="stock"),
        then=p.refill("p"),
        won=p.discarded(48),
        layout=["stock p f1"],
    )


@p.variant("deck", family="Pairs and discards")
def deck() -> p.Rules:
    """Advice: of three cards of a suit, take the two that lie on the longest columns."""
    columns = p.columns(4, p.same_suit, lift=p.top_card, arrival=DISCARDED)
    return p.rules_of("aces-up").but(columns, p.discards())


ELEVEN_OR_COURT = p.because("A pair must add up to 11, or be two jacks, or a king and a queen.")(
    p.any_of(
        p.adds_up(11),
        p.pair_of(p.only(p.JACK), p.only(p.JACK)),
        p.pair_of(p.only(p.KING), p.only(p.QUEEN)),
        p.pair_of(p.only(p.QUEEN), p.only(p.KING)),
    )
)


@cache
def column_by_column(columns: tuple[str, ...]) -> p.Deal:
    return p.in_turn(*(f"{column} " * 5 for column in columns), "r r")


def from_the_bottom(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Exit: each column whole and then the reserve, from the bottom of the deck."""
    return column_by_column(names("t"))(cards[::-1], names)


@p.variant("relaxed-exit", family="Pairs and discards")
def relaxed_exit() -> p.Rules:
    """The cards are dealt a column at a time, from the bottom of the deck.

    Advice: look for a column that holds both cards of a pair, and find each another
    partner.
    """
    columns = p.columns(10, ELEVEN_OR_COURT, lift=p.top_card, arrival=DISCARDED)
    return p.Rules(
        zones=[
            columns,
            p.reserves(build=ELEVEN_OR_COURT, arrival=DISCARDED, fan="right"),
            p.discards(),
        ],
        deal=from_the_bottom,
        layout=["r . . . . . . . . f1", "t"],
    )


@p.variant("eiffel-tower", family="Pairs and discards")
def eiffel_tower() -> p.Rules:
    """Advice: keep as many different ranks in sight as you can."""
    tower = p.columns(20, p.adds_up(14), lift=None, takes_runs=False, fan="none")
    rows = ["t1", "t2", "t3 t4", "t5..t7", "t8..t11", "t12..t16", "t17 t18 stock waste t19 t20"]
    return p.Rules(
        zones=[tower, p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("t waste", rest="stock"),
        actions=p.draw(),
        won=p.cleared("stock waste"),
        layout=rows,
    )
