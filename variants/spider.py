"""Spider and its relatives, in which whole runs leave the table."""

from functools import lru_cache
from operator import ne

import pasyans as p

from .common import RUN_IN_SUIT

SUITS = {4: "CDHS", 2: "SHHS", 1: "SSSS"}


def spider_columns(count: int) -> list[p.Zone]:
    return p.columns(count, p.down(), lift=RUN_IN_SUIT, empty=p.any_card)


NO_EMPTY_COLUMN = p.because("You can't deal while a column is empty.")(p.filled("t"))
MICROSOFT_SCORE = {"score": p.Var(500, points=[p.per_move(-1), p.per_run(100)], least=0)}
OPTIONS = {
    "suits": p.Option(4, "how many suits there are", [1, 2, 4]),
    "scoring": p.Option("none", "how points are counted", ["none", "microsoft"], added=True),
}


@p.variant("spider", family="Spider", options=OPTIONS)
def spider(suits: int, scoring: str) -> p.Rules:
    """Advice: build in suit where you can, work for an empty column, and tidy up before
    you deal.
    """
    return p.Rules(
        zones=[
            spider_columns(10),
            p.stock(),
            p.discards(8),
        ],
        deck=p.decks(2, SUITS[suits]),
        deal=p.in_turn("<t> " * 4, "<t1 t4 t7 t10>", "t", rest="stock"),
        actions=[p.deal_to("t", only_if=NO_EMPTY_COLUMN)],
        then=[p.remove_run("t", RUN_IN_SUIT), p.turn_up("t")],
        vars=MICROSOFT_SCORE if scoring == "microsoft" else {},
        strategy=p.Strategy(ignore=["score"] if scoring == "microsoft" else []),
    )


@p.variant("spiderette", family="Spider")
def spiderette() -> p.Rules:
    """Advice: empty the short columns first, and use them to sort mixed runs into suits."""
    return p.rules_of(spider).but(
        spider_columns(7),
        p.discards(4),
        deck=p.decks(),
        deal=p.in_turn(p.stairs("<t2..t7>", "t7"), "t", rest="stock"),
    )


@p.variant("will-o-the-wisp", title="Will o' the Wisp", family="Spider")
def will_o_the_wisp() -> p.Rules:
    """Advice: only fourteen cards are hidden, so try to turn them all up before the second deal."""
    return p.rules_of(spiderette).but(deal=p.in_turn("<t> <t> t", rest="stock"))


@p.variant("mrs-mop", title="Mrs. Mop", family="Spider")
def mrs_mop() -> p.Rules:
    """Advice: nothing is hidden, so find the column that can be emptied before you move at all."""
    return p.Rules(
        zones=[spider_columns(13), p.discards(8)],
        deck=p.decks(2),
        deal=p.in_turn(rest="t"),
        then=p.remove_run("t", RUN_IN_SUIT),
    )


def moves_suit_by_suit(position: p.Position, move: p.Move) -> bool:
    """There are too few empty columns to move that run suit by suit."""
    suits = [card.suit for card in position.lifted(move)]
    breaks = sum(map(ne, suits, suits[1:]))
    return not breaks or breaks < 1 << position.spaces("column", move.target)


@p.variant("simple-simon", family="Spider")
def simple_simon() -> p.Rules:
    """Build four runs from king to ace, each in one suit. A finished run leaves by itself.

    Ten columns lie face up, and there is no stock. They build down in any suit, and an empty one
    takes any card or run. A run of one suit moves together. A mixed run moves at once if the empty
    columns could carry its one-suit parts.

    Advice: empty the short columns on the right, and fill one only if you can empty it again.
    """
    return p.rules_of(mrs_mop).but(
        p.columns(10, p.down(), empty=p.any_card, run_if=moves_suit_by_suit),
        p.discards(4),
        deck=p.decks(),
        deal=p.in_turn(p.stairs("t1..t9", "t1..t3"), "t"),
    )


@p.variant("scorpion", family="Spider")
def scorpion() -> p.Rules:
    """Advice: nothing goes on an ace, so beware of a move that leaves one on top. Deal last."""
    return p.rules_of(spiderette).but(
        p.columns(7, p.down(p.same_suit), lift=p.any_card, empty=p.only(p.KING)),
        deal=p.in_turn("<t1..t4> t5..t7 " * 3, "t " * 4, rest="stock"),
        actions=p.deal_to("t"),
    )


@p.variant("wasp", family="Spider")
def wasp() -> p.Rules:
    """Advice: one empty column can untangle nearly anything, so get one, and win it back
    after use.
    """
    return p.rules_of(scorpion).with_zones("t", empty=p.any_card)


@p.variant("rouge-et-noir", title="Rouge et Noir", family="Spider")
def rouge_et_noir() -> p.Rules:
    """Clear two decks from the table. Half go to four foundations, which each start with the ace of
    one suit and build up in alternating colours. The other half must be built on the columns into
    four runs from king to ace, each of which leaves by itself.

    Advice: the foundations take only half of the cards, so give them those that are in the way.
    """
    build = p.down(p.alternating)
    homes = [p.foundations(build=p.up(p.alternating)), p.discards(8)[4:]]
    return p.Rules(
        zones=[p.columns(10, build, empty=p.only(p.KING)), p.stock(), *homes],
        deck=p.decks(2),
        deal=p.in_turn(p.stairs("<t7..t1>", "t1"), "t9..t1", rest="stock"),
        actions=p.deal_to("t"),
        then=[p.remove_run("t", build, to="f5..f8"), p.turn_up("t")],
    )


@p.variant("open-spider", family="Spider")
def open_spider() -> p.Rules:
    """Advice: you can see what each column hides, so choose the one that is cheapest to empty."""
    return p.rules_of(spider).but(deal=p.in_turn("t " * 4, "t1 t4 t7 t10", "t", rest="stock"))


@p.variant("big-spider", family="Spider")
def big_spider() -> p.Rules:
    """Advice: with thirteen columns there is nearly always a move, so look for those in suit."""
    deal = p.in_turn("<t> " * 5, "t", rest="stock")
    return p.rules_of(spider).but(spider_columns(13), p.discards(12), deck=p.decks(3), deal=deal)


@p.variant("spider-web", family="Spider")
def spider_web() -> p.Rules:
    """Advice: keep the cell free: it lets you move a run of two suits."""
    deal = p.in_turn("t t t t1..t3", rest="stock")
    return p.rules_of(spiderette).but(p.cells(1), deal=deal, actions=p.deal_to("t"))


@p.variant(
    "grounds-for-a-divorce",
    title="Grounds for a Divorce",
    family="Spider",
    aliases="Scheidungsgrund",
)
def grounds_for_a_divorce() -> p.Rules:
    """Advice: an empty column stays empty through a deal, so make one as early as you can."""
    run = p.because("only a run of one suit moves together")(p.down(p.same_suit, wrap=True))
    return p.rules_of(spider).but(
        p.columns(10, p.down(wrap=True), lift=run, empty=p.any_card),
        deal=p.in_turn("t " * 5, rest="stock"),
        actions=p.deal_rounds("t", skip_empty=True),
        then=p.remove_run("t", run),
    )


@p.variant("spidercells", family="Spider")
def spidercells() -> p.Rules:
    """Advice: nothing leaves until a run is whole, so build from the kings."""
    rules = p.rules_of("freecell")
    return rules.but(p.discards(4), then=p.remove_run("t", p.down(p.alternating)))


def scorpions(columns: int, decks: int, *rows: str) -> p.Rules:
    """Make a Scorpion of another size. The cards that these rows leave are its stock."""
    deal = p.in_turn(*rows, rest="stock")
    tableau = p.columns(columns, p.down(p.same_suit), lift=p.any_card, empty=p.only(p.KING))
    return p.rules_of(scorpion).but(tableau, p.discards(4 * decks), deck=p.decks(decks), deal=deal)


@p.variant("double-scorpion", family="Spider")
def double_scorpion() -> p.Rules:
    """Advice: each card has two places to go, so choose the one that leaves hidden
    cards in reach.
    """
    return scorpions(10, 2, "<t1..t5> t6..t10 " * 4, "t " * 6)


@p.variant("triple-scorpion", family="Spider")
def triple_scorpion() -> p.Rules:
    """Advice: work on the five columns with hidden cards before anything else."""
    deal = p.in_turn("<t1..t5> t6..t13 " * 5, rest="t")
    return scorpions(13, 3).but(without="stock", deal=deal, actions=[])


@p.variant("scorpion-head", family="Spider")
def scorpion_head() -> p.Rules:
    """Advice: use a cell to lift a card off the one that it would otherwise block for good."""
    deal = p.in_turn("t1..t3 <t4..t7> " * 4, rest="t")
    return p.rules_of(scorpion).but(p.cells(4), without="stock", deal=deal, actions=[])


@p.variant("ten-across", family="Spider")
def ten_across() -> p.Rules:
    """Advice: free the two cells early: they undo the knots that Scorpion can't."""
    rows = [f"t1..t{n} <t{n + 1}..t{10 - n}> t{11 - n}..t10" for n in range(1, 5)]
    rules = scorpions(10, 1).but(p.cells(2), without="stock", actions=[])
    return rules.but(deal=p.in_turn(*rows, "t c"))


WHOLE_SUIT = p.because("Each column must be a whole suit, from the king down.")(
    p.all_of(p.made_of(*range(p.ACE, p.KING + 1)), p.series)
)


@lru_cache(maxsize=1)  # it is asked for many moves of one position
def are_kings_placed(position: p.Position) -> bool:
    return [pile[0].rank for pile in position.piles("t") if pile].count(p.KING) == 4


def king_or_kings_placed(position: p.Position, move: p.Move) -> bool:
    """Only a king starts an empty column, until all four kings lie at the bottom of columns."""
    if position.count(move.target) or position.lifted(move)[0].rank == p.KING:
        return True
    return are_kings_placed(position)


@p.variant("scorpion-towers", family="Spider")
def scorpion_towers() -> p.Rules:
    """Only a king starts an empty column, until all four kings lie at the bottom of columns.

    Advice: get the kings to the bottom of columns first: then any card may fill a space."""
    columns = p.columns(10, p.down(p.same_suit), empty=p.any_card, enter_if=king_or_kings_placed)
    return p.rules_of("seahaven").but(
        columns, without="f", won=p.all_of(p.cleared("c"), p.each_pile("t", WHOLE_SUIT))
    )


@p.variant("wave-motion", family="Spider")
def wave_motion() -> p.Rules:
    """Advice: a column that starts below a king must move again, so start them high."""
    return p.Rules(
        zones=[p.columns(8, p.down(p.same_suit), empty=p.any_card), p.reserves(8, fan="down")],
        deal=p.in_turn(rest="r"),
        won=p.all_of(p.cleared("r"), p.each_pile("t", WHOLE_SUIT)),
        layout=["r", "t"],
    )


@p.variant("diamond-mine", family="Spider")
def diamond_mine() -> p.Rules:
    """Advice: start the diamonds with a card whose followers are in sight."""
    others = p.of_suit("C", "H", "S")
    stays = p.because("A diamond may only go home.")
    columns = p.columns(
        13, p.all_of(p.down(), stays(p.pair_of(others, others))), empty=stays(others)
    )
    return p.Rules(
        zones=[columns, p.foundations(1, None, p.up(p.same_suit, wrap=True), suits="D")],
        deal=p.in_turn("<t> <t> <t> t"),
        then=p.turn_up("t"),
        won=p.all_of(p.has_cards("f1", 13), p.each_pile("t", WHOLE_SUIT)),
    )


@p.variant("fire-and-ice", title="Fire and Ice", family="Spider")
def fire_and_ice() -> p.Rules:
    """Advice: empty a column on each side, and use it to ferry cards across."""
    fire, ice = p.each_card(p.of_suit("D", "H")), p.each_card(p.of_suit("C", "S"))
    return p.Rules(
        zones=p.columns(10, p.down(), empty=p.any_card),
        deal=p.in_turn("t " * 4, "t1 t10 t"),
        won=p.all_of(p.each_pile("t1..t5", fire), p.each_pile("t6..t10", ice)),
        layout=["t1..t5 . t6..t10"],
    )


def turn_or_gather(position: p.Position) -> list[p.Effect]:
    """Turn a card to an empty waste; or put the columns under the stock, and deal them anew."""
    if not position.count("waste"):
        return [p.TurnCards("stock"), p.MoveCards("stock", "waste")]
    under = [card.back for pile in position.piles("t4..t1") for card in reversed(pile)]
    cards = [*under, *position["stock"], *position["waste"]]
    places = position.names("t waste")
    dealt = {name: [card.front] for name, card in zip(places, reversed(cards), strict=False)}
    return [p.ArrangePiles({**dealt, "stock": cards[: -len(places)]})]


@p.variant("valentine", family="Spider")
def valentine() -> p.Rules:
    """Deal turns a card to an empty waste. If there is one already, the columns go under the stock,
    and the waste's card and the next three start them anew.

    Advice: make every move that you see, and keep dealing.
    """
    return p.Rules(
        zones=[p.columns(4, p.down(p.same_suit), empty=p.any_card), p.stock(), p.waste()],
        deal=p.in_turn("t waste", rest="stock"),
        actions=p.Action("deal", turn_or_gather, p.has_cards("stock waste")),
        then=p.refill("t", "waste stock"),
        won=p.all_of(p.cleared("stock waste"), p.each_pile("t", WHOLE_SUIT)),
        layout=["stock waste . t"],
    )
