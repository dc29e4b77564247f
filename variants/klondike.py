"""Klondike, and its relatives that turn the stock onto a waste."""

import pasyans as p

from .common import RUN_IN_SUIT

BUILD = p.down(p.alternating)
DRAW = {"draw": p.Option(1, "how many cards each deal turns", [1, 3])}
VEGAS_SCORE = {"score": p.card_count("f", each=5, plus=-52)}
HOUSE_RULES = {
    "passes": p.Option(
        0, "how often you may go through the stock; 0 is no limit", range(6), added=True
    ),
    "spaces": p.Option(
        "kings", "which cards may start an empty column", ["kings", "any"], added=True
    ),
    "face_up": p.Option(False, "all the cards lie face up, those of the stock too", added=True),
    "scoring": p.Option("vegas", "how points are counted", ["vegas", "microsoft"], added=True),
}


def microsoft_score(draw: int) -> dict[str, p.Var]:
    """The standard score of Windows, without the clock."""
    cost, free = (100, 1) if draw == 1 else (20, 3)
    points = [
        p.per_move(10, source="waste t", target="f"),
        p.per_move(5, source="waste", target="t"),
        p.per_move(-15, source="f", target="t"),
        p.per_turn(5),
        p.provided(p.var_is("pass", least=free), p.per_redeal(-cost)),
    ]
    return {
        "score": p.Var(points=points, least=0),
        "pass": p.Var(1, points=p.per_redeal(), most=free, private=True),
    }


@p.variant(
    "klondike", family="Klondike", aliases=["Solitaire", "Patience"], options=DRAW | HOUSE_RULES
)
def klondike(draw: int, passes: int, spaces: str, face_up: bool, scoring: str) -> p.Rules:
    """Microsoft's score is 10 for a card home, 5 for one from the waste to a column, 5 for one
    turned up, and −15 for one taken back. Each pass after the first costs 100; or, drawing three,
    each after the third costs 20. It never falls below 0.

    Advice: turn up hidden cards first, and empty a column only when a king is ready for it.
    """
    empty = p.only(p.KING) if spaces == "kings" else p.any_card
    return p.Rules(
        zones=[
            p.columns(7, BUILD, empty=empty, face_up=face_up),
            p.stock(face_up=face_up, fan="right" if face_up else "none"),
            p.waste(fan="right", shown=draw),
            p.foundations(lift=p.top_card),
        ],
        deal=p.in_turn(p.stairs("<t7..t2>", "t7"), "t7..t1", rest="stock"),
        actions=p.draw(draw, redeals=passes - 1) if passes else p.draw(draw, recycle=True),
        then=[p.turn_up("t")],
        vars=VEGAS_SCORE if scoring == "vegas" else microsoft_score(draw),
        layout=["stock . . . . . .", "waste . . f", "t"] if face_up else [],
        strategy=p.Strategy(
            weigh={"t": p.work(card=1, hidden=12, burying_suit=2), "stock waste": p.work(card=2)},
            bound=lambda position: position.count("t stock waste"),
            ignore=[] if scoring == "vegas" else ["score", "pass"],
        ),
    )


@p.variant("vegas", family="Klondike", aliases=["Vegas Klondike", "Casino Klondike"], options=DRAW)
def vegas(draw: int) -> p.Rules:
    """Klondike for a stake: you pay 52, and each card that goes home earns 5. Each foundation
    builds up in its suit from the ace, and the game is won when all the cards are home.

    Advice: eleven cards home make a profit, so take what you can before the stock runs out.
    """
    return p.rules_of(klondike, draw=draw).but(actions=p.draw(draw, redeals=2 if draw == 3 else 0))


def one_pass(draw: int = 1) -> p.Rules:
    """Klondike with one pass through the stock, any card in an empty column, and no score."""
    return p.rules_of(klondike, draw=draw, passes=1, spaces="any").but(vars={})


@p.variant("thumb-and-pouch", title="Thumb and Pouch", family="Klondike")
def thumb_and_pouch() -> p.Rules:
    """Advice: most cards have three places to go, so turn up all that you can before each deal."""
    return one_pass().with_zones("t", build=p.down(p.other_suit))


@p.variant("whitehead", family="Klondike")
def whitehead() -> p.Rules:
    """Advice: build in suit where you can, since a mixed run has to be taken apart again."""
    rules = one_pass().with_zones("t", build=p.down(p.same_colour), lift=RUN_IN_SUIT)
    return rules.but(deal=p.in_turn(p.stairs("t7..t2", "t7"), "t7..t1", rest="stock"), then=[])


@p.variant("westcliff", family="Klondike")
def westcliff() -> p.Rules:
    """Advice: the columns are short, so empty one early, and keep it for a card from the waste."""
    return one_pass().but(
        p.columns(10, BUILD, empty=p.any_card),
        p.foundations(),
        deal=p.in_turn("<t> <t> t", rest="stock"),
    )


@p.variant("gold-mine", family="Klondike")
def gold_mine() -> p.Rules:
    """Advice: give the columns to high cards, and join runs to free a column before you deal."""
    return one_pass(draw=3).but(deal=p.in_turn(rest="stock"), then=[])


@p.variant("double-klondike", family="Klondike", options=DRAW)
def double_klondike(draw: int) -> p.Rules:
    """Advice: of two equal cards, play the one that lies on more hidden cards."""
    return p.rules_of(klondike, draw=draw).but(
        p.columns(9, BUILD, empty=p.only(p.KING)),
        p.foundations(8, lift=p.top_card),
        deck=p.decks(2),
        deal=p.in_turn(p.stairs("<t2..t9>", "t9"), "t", rest="stock"),
        vars={},
        layout=["stock waste . f", "t"],
    )


@p.variant("gargantua", family="Klondike", aliases="Jumbo")
def gargantua() -> p.Rules:
    """Advice: spend the first pass on turning up hidden cards, and the second on emptying the
    waste.
    """
    return p.rules_of(double_klondike).but(actions=p.draw(redeals=1))


@p.variant("batsford", family="Klondike")
def batsford() -> p.Rules:
    """Advice: put a king in the reserve when it blocks hidden cards or the waste, and no sooner."""
    king = p.only(p.KING)
    return p.rules_of(double_klondike).but(
        p.columns(10, BUILD, empty=king),
        p.reserves(empty=king, build=p.same_rank, holds=p.at_most(3), label="K"),
        deal=p.in_turn(p.stairs("<t10..t2>", "t10"), "t10..t1", rest="stock"),
        actions=p.draw(),
        layout=["stock waste r1 f", "t"],
    )


@p.variant("small-harp", family="Klondike", aliases="Die kleine Harfe")
def small_harp() -> p.Rules:
    """Advice: the long columns are on the left here, so start with those."""
    rows = [f"<t1..t{number}>" for number in range(1, 7)]
    return p.rules_of(klondike).but(deal=p.in_turn(*rows, "t", rest="stock"), vars={})


@p.variant("big-harp", family="Klondike", aliases="Die große Harfe")
def big_harp() -> p.Rules:
    """Advice: you see each card of the stock once, so keep a column free for it."""
    rows = [f"<t1..t{number}>" for number in range(1, 10)]
    deal, columns = p.in_turn(*rows, "t", rest="stock"), p.columns(10, BUILD, empty=p.any_card)
    return p.rules_of(double_klondike).but(columns, deal=deal, actions=p.draw())


@p.variant("saratoga", family="Klondike")
def saratoga() -> p.Rules:
    """Advice: you can see what lies under each card, so plan for the aces and twos."""
    return p.rules_of(klondike, draw=3).with_zones("t", face_up=True).but(vars={})


@p.variant("pas-seul", family="Klondike")
def pas_seul() -> p.Rules:
    """Advice: start columns with high cards, and let low ones go by only if you must."""
    columns = p.columns(6, BUILD, empty=p.any_card)
    return one_pass().but(
        columns, deal=p.in_turn("t", rest="stock"), then=[], layout=["stock waste . f", "t"]
    )


@p.variant("8-x-8", title="8 x 8", family="Klondike", aliases="Eight Times Eight")
def eight_by_eight() -> p.Rules:
    """Advice: the stock comes round again, so spend your moves on digging in the columns."""
    columns, deal = p.columns(8, BUILD, empty=p.any_card), p.in_turn("t " * 8, rest="stock")
    return p.rules_of(double_klondike).but(columns, deal=deal, then=[])


@p.variant("lady-jane", family="Klondike")
def lady_jane() -> p.Rules:
    """Advice: build in suit where you can, since only such runs move."""
    columns = p.columns(10, p.down(), lift=RUN_IN_SUIT, empty=p.any_card)
    deal = p.in_turn(p.stairs("t2..t10", "t10"), "t", rest="stock")
    rules = p.rules_of(double_klondike, draw=3)
    return rules.but(columns, deal=deal, actions=p.draw(3, redeals=1), then=[])


@p.variant("thieves-of-egypt", title="Thieves of Egypt", family="Klondike")
def thieves_of_egypt() -> p.Rules:
    """Advice: the outer columns are short, so clear them for the kings of the middle."""
    under = zip(range(2, 11), (2, 4, 6, 8, 9, 7, 5, 3, 1), strict=True)
    deal = p.in_turn(*(f"t{number} " * cards for number, cards in under), "t", rest="stock")
    return p.rules_of(gargantua).but(p.columns(10, BUILD, empty=p.only(p.KING)), deal=deal, then=[])


@p.variant("thirty-six", title="Thirty-Six", family="Klondike")
def thirty_six() -> p.Rules:
    """Advice: suits don't matter in the columns, so join runs to make a space before you deal."""
    deal = p.aces_home("t", p.in_turn("t " * 6, rest="stock"))
    columns = p.columns(6, p.down(), empty=p.any_card)
    return one_pass().but(columns, deal=deal, then=[], layout=["stock waste . f", "t"])


@p.variant("six-by-six", title="Six by Six", family="Klondike")
def six_by_six() -> p.Rules:
    """Advice: the stock falls on the first column, so keep nothing there that you need."""
    rules = p.rules_of(thirty_six).with_zones("t", lift=RUN_IN_SUIT)
    return rules.but(without="waste", actions=p.deal_to("t1"), layout=["stock . f", "t"])


@p.variant("seven-devils", family="Klondike")
def seven_devils() -> p.Rules:
    """Advice: the devils may only go home, so build the foundations towards them."""
    devils = p.reserves(7, leave_if=p.because("A devil may only go home.")(p.only_to("f")))
    columns = p.columns(7, BUILD, lift=p.top_card, empty=p.any_card)
    deal = p.in_turn(p.stairs("<t7..t2>", "t7"), "t7..t1 waste r", rest="stock")
    layout = ["f", "stock waste r", ". . t"]
    return p.rules_of(batsford).but(columns, devils, deal=deal, layout=layout)
