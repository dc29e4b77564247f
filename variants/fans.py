"""Games of fans."""

import pasyans as p

FAMILY = "Fans"


@p.variant("la-belle-lucie", family=FAMILY, aliases=["Lovely Lucy", "Fair Lucy", "Midnight Oil"])
def la_belle_lucie() -> p.Rules:
    """Advice: a card that has been built on can't move again until that card goes home, so first
    play what lies beneath.
    """
    return p.Rules(
        zones=[p.columns(18, p.down(p.same_suit), lift=p.top_card), p.foundations()],
        deal=p.in_turn("t1..t17 " * 3, "t18"),
        actions=[p.redeal(p.gather("t", 3, shuffle=True), times=2)],
        layout=["f", "t1..t6", "t7..t12", "t13..t18"],
        strategy=p.Strategy(
            weigh={"t": p.work(card=5, burying_suit=4)},
            estimate=lambda position: -20 * position.number("redeals"),
            safe=lambda position, move: not position.vars["redeals"],
            alike="t",
            bound=lambda position: position.count("t"),
        ),
    )


@p.variant("trefoil", family=FAMILY, aliases="Les Fleurons")
def trefoil() -> p.Rules:
    """Advice: send home all that you can before a deal, as fewer fans hide fewer cards."""
    deal = p.in_turn(rest="t", aside={"f": "A*"})
    layout = ["f", "t1..t6", "t7..t11", "t12..t16"]
    return p.rules_of(la_belle_lucie).but(without="t17 t18", deal=deal, layout=layout)


@p.variant("fan", family=FAMILY, aliases="The Fan")
def fan() -> p.Rules:
    """Advice: a king that lies above a card of its own suit must move, so empty a fan for
    it early.
    """
    rules = p.rules_of(la_belle_lucie).with_zones("t", empty=p.only(p.KING))
    return rules.but(deal=p.in_turn("t1..t17 " * 2, "t"), actions=[])


@p.variant("scotch-patience", family=FAMILY)
def scotch_patience() -> p.Rules:
    """Advice: a card beneath a king can go home only after that king, so plan for the other card of
    its rank and colour to lead the way.
    """
    rules = p.rules_of(fan).with_zones("t", build=p.down(), empty=None)
    return rules.with_zones("f", build=p.up(p.alternating))


@p.variant("shamrocks", family=FAMILY)
def shamrocks() -> p.Rules:
    """Advice: a fan's last card is room for two others, so send it home only when you must."""
    return p.rules_of(fan).with_zones("t", build=p.up_or_down(), empty=None, holds=p.at_most(3))


@p.variant("bear-river", family=FAMILY)
def bear_river() -> p.Rules:
    """Advice: empty one of the three short fans as soon as you can, and keep it free."""
    rules = p.rules_of(shamrocks).with_zones("t", build=p.up_or_down(p.same_suit, wrap=True))
    deal = p.in_turn("t t", "t1..t5 t7..t11 t13..t17", "f1", by_suit="f")
    rules = rules.with_zones("t6 t12 t18", empty=p.any_card)
    return rules.but(p.foundations(base="dealt"), deal=deal)


@p.variant("bristol", family=FAMILY)
def bristol() -> p.Rules:
    """Advice: keep the reserves short, and don't empty a fan while you could still build on it."""
    fans = p.columns(8, p.down(), lift=p.top_card)
    return p.Rules(
        zones=[fans, p.stock(), p.reserves(3), p.foundations(build=p.up(), suits="")],
        deal=p.sink_kings("t", p.in_turn("t t t r", rest="stock")),
        actions=p.deal_to("r"),
        layout=["stock r . f", "t"],
    )


@p.variant("box-fan", family=FAMILY)
def box_fan() -> p.Rules:
    """Advice: a card that you build on is stuck until its cover moves, so build on low
    cards last.
    """
    rules = p.rules_of(trefoil).with_zones("t", build=p.down(p.alternating), empty=p.only(p.KING))
    return rules.but(actions=[])


@p.variant("clover-leaf", family=FAMILY)
def clover_leaf() -> p.Rules:
    """Advice: the black suits go up and the red ones down, so build each the opposite way."""
    black, red = (
        p.foundations(2, suits="CS"),
        p.foundations(2, p.KING, p.down(p.same_suit), first=3, suits="HD"),
    )
    rules = p.rules_of(box_fan).with_zones(
        "t", build=p.up_or_down(p.same_suit), empty=p.only(p.ACE, p.KING)
    )
    return rules.but(black, red, deal=p.in_turn(rest="t", aside={"f": "AC AS KH KD"}))


@p.variant("troika", family=FAMILY)
def troika() -> p.Rules:
    """Advice: a fan that you empty is lost, so keep a card in each for as long as you can."""
    deal = p.aces_home("t", p.in_turn(*(f"t{number} " * 3 for number in range(1, 18)), "t18"))
    return p.rules_of(shamrocks).with_zones("t", build=p.same_rank).but(deal=deal)


@p.variant("fascination-fan", family=FAMILY, aliases="Demon Fan")
def fascination_fan() -> p.Rules:
    """Advice: send home all that you can in each deal, since the rest is shuffled."""
    rules = p.rules_of(fan).with_zones("t", build=p.down(p.alternating), empty=None)
    fan_by_fan = [f"<t{n} t{n}> t{n}" for n in range(1, 18)]
    again = p.redeal(p.deal_again("t", *fan_by_fan, shuffle=True), times=6)
    return rules.but(deal=p.in_turn("<t1..t17> " * 2, "t"), actions=again, then=p.turn_up("t"))


@p.variant("four-leaf-clovers", family=FAMILY)
def four_leaf_clovers() -> p.Rules:
    """Advice: the foundation goes round four times, so keep the ranks that it needs
    next uncovered.
    """
    fans = p.columns(13, p.up_or_down(wrap=True), lift=p.top_card)
    home = p.foundations(1, p.ACE, p.up(wrap=True), suits="", size=52)
    return p.Rules(zones=[fans, home], deal=p.in_turn(rest="t"), layout=["t1..t7", "t8..t13 f1"])


@p.lists_cards
def frees_a_card(position: p.Position, target: str) -> list[p.Card]:
    """The draw needs a card under this one that can be played."""
    home = {top.suit: top.rank for top in position.tops("f") if top}
    takers = {(top.suit, top.rank - 1): top for top in position.tops("t") if top}
    return [
        top
        for second, top in [pile[-2:] for pile in position.piles("t") if len(pile) > 1]
        if second.rank == home.get(second.suit, 0) + 1
        or takers.get((second.suit, second.rank), top) is not top
    ]


def draw_the_second(position: p.Position, move: p.Move) -> list[p.Effect]:
    uncovered = position.apply([p.MoveCards(move.source, "draw")])
    targets = [each.target for each in uncovered.legal_moves() if each.source == move.source]
    target = min(targets, key=position.names("f t").index)
    there_and_back = [(move.source, "draw"), (move.source, target), ("draw", move.source)]
    return [*(p.MoveCards(*step) for step in there_and_back), p.SetVar("draws", 0)]


@p.variant("three-shuffles-and-a-draw", title="Three Shuffles and a Draw", family=FAMILY)
def three_shuffles_and_a_draw() -> p.Rules:
    """Once in the game you may move a fan's top card to Draw. The card under it then goes home, or
    else to the fan that it fits, and the top card goes back.

    Advice: keep the draw for the last deal, where one card often blocks all.
    """
    unused = p.because("You have had your draw.")(p.var_is("draws", 1))
    draw = p.Zone(
        "draw",
        empty=p.any_card,
        enter_if=[unused, frees_a_card],
        arrival=draw_the_second,
        title="Draw",
    )
    layout = ["draw . f", "t1..t6", "t7..t12", "t13..t18"]
    deal = p.rules_of(fan).deal
    return p.rules_of(la_belle_lucie).but(draw, deal=deal, vars={"draws": 1}, layout=layout)
