"""Games whose cards make a picture on the table, and are fed from a stock and a waste."""

from collections.abc import Sequence
from itertools import pairwise

import pasyans as p

# A gap takes the waste's card, and an empty waste the stock's.
REFILLS = [p.refill("r", "waste"), p.refill("waste")]


@p.variant("sultan", family="Others", aliases=["Sultan of Turkey", "Emperor of Germany"])
def sultan() -> p.Rules:
    """Surround the sultan, the king of hearts in the middle, with his eight queens. There are two
    decks. The other seven kings and an ace of hearts are the foundations, and each builds up in
    suit to the queen, with the ace on the king. Nothing goes on the sultan.

    Advice: keep the cells for low cards that will soon be wanted.
    """
    court = p.foundations(9, None, p.up(p.same_suit, wrap=True), suits="CHCDHDSHS")
    return p.Rules(
        zones=[court, p.cells(6), p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("c waste", aside={"f": "KC AH KC KD KH KD KS KH KS"}, rest="stock"),
        actions=p.draw(redeals=2),
        layout=["c1 . f1..f3 . c4", "c2 . f4..f6 . c5", "c3 . f7..f9 . c6", "stock waste"],
    ).with_zones("f5", empty=None, build=None)


def to_the_middle(position: p.Position, move: p.Move) -> bool:
    """A corner's card may go only to the middle, and never two such cards in a row."""
    return move.target == "f1" and not position.vars["from_corner"]


def note_source(position: p.Position, move: p.Move) -> list[p.Effect]:
    from_corner = move.source in position.names("f")
    return [p.MoveCards(move.source, move.target), p.SetVar("from_corner", from_corner)]


@p.variant("windmill", family="Others", aliases="Propeller")
def windmill() -> p.Rules:
    """Move both decks home, whatever the suits. The middle builds up from its ace to the king four
    times over. Each of the four corners builds down from a king to the ace.

    The eight cards of the sails and the waste's top card may be played. A gap in the sails fills
    itself from the waste, and an empty waste from the stock. A corner's top card may move to the
    middle, but the next card there must then come from the sails or the waste.

    Deal turns a card from the stock to the waste. There is one pass.

    Advice: favour the middle, and leave in the sails the ranks that it will want next.
    """
    middle = p.foundations(1, p.ACE, p.up(wrap=True), suits="", size=52)
    corners = p.foundations(4, p.KING, p.down(), first=2, suits="", lift=p.top_card)
    rules = p.Rules(
        zones=[middle, corners, p.reserves(8), p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("r waste", aside={"f1": "AC"}, rest="stock"),
        actions=p.draw(),
        then=REFILLS,
        vars={"from_corner": False},
        layout=["stock waste . r1 . . .", "f2 r2 f3", "r3 r4 f1 r5 r6", "f4 r7 f5", "r8"],
    )
    return rules.with_zones("f1", arrival=note_source).with_zones("f", leave_if=to_the_middle)


SIX_DOWN_TO_ACE = p.because(
    "The middle builds down from a six to the ace, and then from a six again."
)(p.any_of(p.down(), p.pair_of(p.only(p.ACE), p.only(6))))


@p.variant("napoleons-tomb", title="Napoleon's Tomb", family="Others")
def napoleons_tomb() -> p.Rules:
    """Move all the cards home, whatever the suits. Each corner builds up from a seven to the king.
    The middle builds down from a six to the ace, four times over. Cards stay on them.

    Advice: keep the cells for sixes and for the cards that the middle will want next.
    """
    middle = p.foundations(1, 6, SIX_DOWN_TO_ACE, suits="")
    corners = p.foundations(4, 7, p.up(), first=2, suits="")
    return p.Rules(
        zones=[middle, corners, p.cells(4, enter_if=p.only_from("waste")), p.stock(), p.waste()],
        deal=p.in_turn("waste", rest="stock"),
        actions=p.draw(),
        layout=["stock . f2 c2 f3", "waste . c1 f1 c4", ". . f4 c3 f5"],
    )


@p.variant("four-seasons", family="Others", aliases=["Corner Card", "Vanishing Cross"])
def four_seasons() -> p.Rules:
    """Advice: keep the ranks just under the base out of the cross, unless they start a pile."""
    cross = p.columns(5, p.down(wrap=True), lift=p.top_card, empty=p.any_card, fan="none")
    return p.Rules(
        zones=[cross, p.foundations(base="dealt"), p.stock(), p.waste()],
        deal=p.in_turn("f1 t waste", rest="stock", by_suit="f"),
        actions=p.draw(),
        layout=["stock . f1 t1 f2", "waste . t2 t3 t4", ". . f3 t5 f4"],
    )


@p.variant("carpet", family="Others")
def carpet() -> p.Rules:
    """Advice: fill a gap with a low card, or with one that lies over low cards in the waste."""
    return p.Rules(
        zones=[p.cells(20), p.foundations(), p.stock(), p.waste()],
        deal=p.in_turn("c waste", aside={"f": "A*"}, rest="stock"),
        actions=p.draw(),
        layout=["stock waste . f", "c1..c5", "c6..c10", "c11..c15", "c16..c20"],
    )


@p.variant("royal-cotillion", family="Others", aliases="Lords and Ladies")
def royal_cotillion() -> p.Rules:
    """Move both decks home. Each suit has two foundations, which build up by twos and round the
    corner: A 3 5 7 9 J K 2 4 6 8 10 Q, and 2 4 6 8 10 Q A 3 5 7 9 J K. Cards stay on them.

    Advice: make a gap on the right only when the waste's top card is worth keeping.
    """
    by_twos = p.up(p.same_suit, by=2, wrap=True)
    homes = [
        p.foundations(4, p.ACE, by_twos, size=13),
        p.foundations(4, 2, by_twos, first=5, size=13),
    ]
    return p.Rules(
        zones=[*homes, p.columns(4, fan="right"), p.grid(4, 4, prefix="r"), p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("r t t t waste", rest="stock"),
        actions=p.draw(),
        then=REFILLS,
        layout=[
            "f",
            "t1 . stock . r1..r4",
            "t2 . waste . r5..r8",
            "t3 . . . r9..r12",
            "t4 . . . r13..r16",
        ],
    )


UP_AND_BACK = p.because(
    "A foundation builds up from the ace to the king, and then down from the other king."
)(p.in_order(*range(1, 14), *range(13, 0, -1)))


@p.variant("union-square", family="Others", aliases="British Square")
def union_square() -> p.Rules:
    """Move both decks home. Each suit has one foundation, which builds up from the ace to the king,
    takes the other king, and builds down to the ace again. Cards stay on them.

    Advice: a pile goes home in reverse, so build a rank's first card down and its second up.
    """
    piles = p.grid(4, 4, empty=p.any_card, build=p.up_or_down(p.same_suit), holds=p.series)
    starts = range(1, 16, 4)
    return p.Rules(
        zones=[piles, p.foundations(build=p.same_suit, holds=UP_AND_BACK), p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("p waste", rest="stock"),
        actions=p.draw(),
        layout=["stock waste . f .", *(f"p{n} . p{n + 1} . p{n + 2} . p{n + 3} ." for n in starts)],
    ).with_zones("p", fan="right", shown=2)


@p.variant("royal-east", family="Others")
def royal_east() -> p.Rules:
    """Advice: keep one arm of the cross empty for a card that the waste would bury."""
    return p.rules_of(four_seasons)


@p.variant("simplicity", family="Others")
def simplicity() -> p.Rules:
    """Advice: with twelve piles, join them often so as to have spaces for the waste."""
    piles = p.columns(
        12, p.down(p.alternating, wrap=True), lift=p.top_card, empty=p.any_card, fan="none"
    )
    return p.rules_of(four_seasons).but(piles, layout=["stock waste f", "t1..t6", "t7..t12"])


@p.variant("contradance", family="Others", aliases="Cotillion")
def contradance() -> p.Rules:
    """Advice: no choice matters here, so play every card that fits."""
    fives = p.foundations(8, 5, p.down(p.same_suit, wrap=True), size=6)
    sixes = p.foundations(8, 6, first=9, size=7)
    return p.Rules(
        zones=[fives, sixes, p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn(rest="stock", aside={"f1..f8": "5*", "f9..f16": "6*"}),
        actions=p.draw(redeals=1),
        layout=["f1..f8", "f9..f16", "stock waste"],
    )


@p.variant("royal-rendezvous", family="Others")
def royal_rendezvous() -> p.Rules:
    """Advice: play from the reserve first, since each gap there saves a card from the waste."""
    by_twos = p.up(p.same_suit, by=2)
    homes = [
        p.foundations(),
        p.foundations(4, p.ACE, by_twos, first=5, size=6),
        p.foundations(4, 2, by_twos, first=9),
        p.foundations(4, p.KING, first=13),
    ]
    return p.Rules(
        zones=[*homes, p.reserves(16), p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("r waste", rest="stock", aside={"f1..f8": "A*", "f9..f12": "2*"}),
        actions=p.draw(),
        then=p.refill("r", "waste stock"),
        layout=[
            "f13 f14 f1..f4 f15 f16",
            "f9 f10 f5..f8 f11 f12",
            "r1..r8",
            "r9..r16",
            "stock waste",
        ],
    )


@p.variant("british-constitution", family="Others")
def british_constitution() -> p.Rules:
    """Advice: cards only climb, so keep a way open to the top row for the low ones."""
    rows = ["t1..t8", "t9..t16", "t17..t24", "t25..t32"]
    piles = p.columns(32, p.down(p.alternating), lift=p.top_card, empty=p.any_card, fan="none")
    rules = p.Rules(
        zones=[piles, p.foundations(8), p.stock(), p.waste()],
        deck=p.decks(2, ranks="A23456789TJ"),
        deal=p.in_turn("t waste", rest="stock", aside={"f": "A*"}),
        actions=p.draw(),
        then=[p.refill(rows[-1], "waste"), p.refill("waste")],
        layout=[". f", *(f". {row}" for row in rows[:2]), f"stock {rows[2]}", f"waste {rows[3]}"],
    )
    from_below = p.because("A card moves up one row at a time, from the waste to the foundations.")
    for row, below in pairwise(["f", *rows, "waste"]):
        rules = rules.with_zones(row, enter_if=from_below(p.only_from(below)))
    return rules


def kingdom(number: int, suit: str) -> list[p.Zone]:
    """Make one suit's row of Four Kingdoms: ace, ten, a cell, king, queen, jack and subjects."""
    ace, ten, king, queen, jack, subjects = (f"f{6 * number + place}" for place in range(1, 7))

    def home(name: str, rank: int, after: str = "") -> p.Zone:
        needs = [p.because("It is not yet that card's turn.")(p.filled(after))] if after else []
        (zone,) = p.foundations(
            1,
            rank,
            p.down(p.same_suit),
            first=int(name[1:]),
            suits=suit,
            size=8 if rank == 9 else 1,
            enter_if=needs,
        )
        return zone

    guest = p.all_of(p.of_suit(suit), p.only(*range(2, p.KING + 1)))
    chamber = p.cells(4, empty=guest, enter_if=p.filled(queen))[number]
    court = [home(king, p.KING), home(queen, p.QUEEN, king), home(jack, p.JACK, queen)]
    return [
        home(ace, p.ACE, f"{ten} {jack}"),
        home(ten, 10),
        chamber,
        *court,
        home(subjects, 9, jack),
    ]


@p.variant("four-kingdoms", family="Others")
def four_kingdoms() -> p.Rules:
    """Advice: a suit's subjects wait for its court, so look for the king, the queen and the jack
    first.
    """
    kingdoms = [kingdom(number, suit) for number, suit in enumerate("CSHD")]
    build = p.because("Cards build up in suit, and never on an ace.")(
        p.all_of(p.up(p.same_suit), p.pair_of(p.only(*range(2, p.KING))))
    )
    rows = [" ".join(zone.name for zone in zones) for zones in kingdoms]
    return p.Rules(
        zones=[p.columns(7, build, empty=p.any_card), p.stock(), p.waste(), *kingdoms],
        deal=p.in_turn("<t> <t> <t> t", rest="stock"),
        actions=p.draw(),
        then=p.turn_up("t"),
        layout=[f"stock {rows[0]}", f"waste {rows[1]}", f". {rows[2]}", f". {rows[3]}", ". t"],
    )


RESERVES_FIRST = p.in_turn("r f1 waste", rest="stock")


def kings_last(cards: Sequence[p.Card], names: p.Names) -> p.Piles:
    """Deal Doublets: the deck's last eight cards start, but its kings go under the stock."""
    start = [n for n, card in enumerate(cards) if card.rank != p.KING][-8]
    kings_after = sorted(cards[start:], key=lambda card: card.rank == p.KING)
    order = [*kings_after[:8], *cards[:start], *kings_after[8:]]
    return RESERVES_FIRST(order, names)


@p.variant("doublets", family="Others")
def doublets() -> p.Rules:
    """No king is dealt to the table at the start.

    Advice: a king blocks its place for good, so play from the waste when a king is next.
    """
    doubles = [p.pair_of(p.only(rank), p.only(2 * rank % 13)) for rank in range(p.ACE, p.KING)]
    twice = p.because("The next card has twice the rank, less 13 if that is more than 13.")(
        p.any_of(*doubles)
    )
    return p.Rules(
        zones=[p.cells(7, prefix="r"), p.discards(build=twice), p.stock(), p.waste()],
        deal=kings_last,
        actions=p.draw(redeals=2),
        then=p.refill("r", "waste stock"),
        won=p.discarded(48),
        layout=["stock . r1..r3", "waste . r4 f1 r5", ". . r6 . r7"],
    )


@p.variant("german-patience", family="Others")
def german_patience() -> p.Rules:
    """Advice: keep the tops of the columns on different ranks."""
    columns = p.columns(8, p.up(wrap=True), lift=p.top_card, empty=p.any_card, holds=p.at_most(13))
    every_rank = p.because("Each column must have all thirteen ranks.")(p.made_of(*range(1, 14)))
    return p.Rules(
        zones=[columns, p.stock(), p.waste()],
        deck=p.decks(2),
        deal=p.in_turn("t", rest="stock"),
        actions=p.draw(),
        won=p.all_of(p.cleared("stock waste"), p.each_pile("t", every_rank)),
    )


@p.variant("bavarian-patience", family="Others")
def bavarian_patience() -> p.Rules:
    """Advice: two columns must end empty, so use them only for passing cards through."""
    columns = p.columns(10, p.up(wrap=True), lift=p.top_card, empty=p.any_card, holds=p.at_most(13))
    return p.rules_of(german_patience).but(columns)


@p.variant("trusty-twelve", family="Others")
def trusty_twelve() -> p.Rules:
    """Advice: move the lowest cards first, so that each run takes as many as it can."""
    return p.Rules(
        zones=[p.columns(12, p.down(), lift=p.top_card, fan="none"), p.stock()],
        deal=p.in_turn("t", rest="stock"),
        then=p.refill("t"),
        won=p.cleared("stock"),
        layout=["stock t1..t6", ". t7..t12"],
    )


def to_the_audience(position: p.Position, move: p.Move) -> list[p.Effect]:
    """Send a pair to its suit's foundation, an ace first. The waste fills the target's place."""
    card = position.lifted(move)[0]
    home = f"f{'CDHS'.index(card.suit) + (1 if card.rank > p.JACK else 5)}"
    order = (move.source, move.target) if card.rank == p.ACE else (move.target, move.source)
    pair: list[p.Effect] = [p.MoveCards(zone, home) for zone in order]
    has_waste = position.apply(pair).count("waste")
    return [*pair, p.MoveCards("waste", move.target)] if has_waste else pair


@p.variant("kings-audience", title="King's Audience", family="Others", aliases="Queen's Audience")
def kings_audience() -> p.Rules:
    """A king and a queen of one suit go home together, and so do an ace and a jack. The other cards
    follow their jack, down to the two.

    Advice: no choice matters much, so make every pair and play that you see.
    """
    couples = [(p.KING, p.QUEEN), (p.QUEEN, p.KING), (p.ACE, p.JACK), (p.JACK, p.ACE)]
    ranks = p.any_of(*(p.pair_of(p.only(one), p.only(other)) for one, other in couples))
    pair = p.because("A pair is a king and a queen, or an ace and a jack, of one suit.")
    follows = p.all_of(p.down(p.same_suit), p.pair_of(card=p.only(*range(2, p.JACK))))
    homes = p.vary(p.discards(8), [{"build": follows if n > 3 else None} for n in range(8)])
    return p.Rules(
        zones=[
            p.reserves(16, build=pair(p.all_of(p.same_suit, ranks)), arrival=to_the_audience),
            homes,
            p.stock(),
            p.waste(),
        ],
        deal=p.in_turn("r waste", rest="stock"),
        actions=p.draw(),
        then=REFILLS,
        layout=[
            "stock . r1..r4 .",
            "waste r13 f1..f4 r5",
            ". r14 f5..f8 r6",
            ". r15 . . . . r7",
            ". r16 r12..r9 r8",
        ],
    )


def to_the_last_king(position: p.Position) -> list[p.Effect]:
    """Deal a card to the column in hand, or a king to the next."""
    started = len(position.names("t")) - len(position.empty("t"))
    turned = position.apply([p.TurnCards("stock")])["stock"][-1]
    column = min(started + (turned.rank == p.KING), len(position.names("t")))
    return [p.TurnCards("stock"), p.MoveCards("stock", f"t{max(column, 1)}")]


@p.variant("salic-law", family="Others")
def salic_law() -> p.Rules:
    """Deal lays one card on the last column. A king starts the next column instead, and opens the
    foundation above it. The queens take no part.

    Advice: a bare king holds any one card, so clear a column down to it.
    """
    on_a_king = p.because("A card may only go on a bare king.")(p.pair_of(p.only(p.KING)))
    stays = p.because("A king stays where it is.")(p.none_of(p.whole_pile))
    homes = p.foundations(8, build=p.up(), suits="", size=11)
    opened = p.because("A foundation opens only when the column below it has its king.")
    homes = [
        home.but(enter_if=[*home.enter_if, opened(p.filled(f"t{n}"))])
        for n, home in enumerate(homes, 1)
    ]
    return p.Rules(
        zones=[
            p.columns(8, on_a_king, lift=p.top_card, leave_if=stays),
            homes,
            p.discards(16)[8:],
            p.stock(),
        ],
        deck=p.decks(2),
        deal=p.in_turn(rest="stock", aside={"f9..f16": "Q", "t1": "K"}, last=True),
        actions=p.Action("deal", to_the_last_king, p.draw().only_if),
        won=p.discarded(96),
        layout=[". f9..f16", ". f1..f8", "stock t"],
    )
