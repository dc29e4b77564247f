"""Games in which cards move into gaps, until they lie in order."""

import pasyans as p

IN_SUIT = p.up(p.same_suit)


def out(rank: int) -> p.Zone:
    explain = p.because("Only the rank that is taken out after the deal lies there.")
    return p.Zone("out", holds=explain(p.each_card(p.only(rank))), visible=False)


def sorted_rows(width: int, base: int) -> p.Rules:
    """Four rows, each for a suit in order from the rank `base`."""
    above_base = p.because("It belongs at the start of a row.")(p.only(*range(base + 1, 14)))
    in_play = p.because("A place holds one card, of those that are left in the game.")(
        p.all_of(p.at_most(1), p.each_card(p.only(*range(base, 14))))
    )
    dead = p.because("A gap after a king, or after another gap, takes nothing.")
    enter_if = [dead(p.previous_is(p.none_of(p.only(p.KING)))), p.follows_previous(IN_SUIT)]
    places = p.grid(4, width, empty=above_base, enter_if=enter_if, holds=in_play)
    starts = " ".join(place.name for place in places[::width])
    return p.Rules(
        zones=places,
        deal=p.in_turn("p"),
        actions=p.redeal(p.shuffle_rows("p", IN_SUIT, p.only(base), rows=4), times=2),
        won=p.lined_up("p", IN_SUIT, p.only(base), rows=4),
    ).with_zones(starts, empty=p.only(base), enter_if=(), label="A2"[base - 1])


@p.variant("montana", family="Gaps", aliases=["Gaps", "Addiction"])
def montana() -> p.Rules:
    """Advice: trace each chain of moves to its end, and put off those that leave a gap after a
    king.
    """
    aces_out = p.take_out("p", p.only(p.ACE), to="out")
    return sorted_rows(13, base=2).but(out(p.ACE), after_deal=aces_out)


@p.variant("blue-moon", family="Gaps")
def blue_moon() -> p.Rules:
    """Sort each of the four rows into one suit, from the ace to the king. After the deal the aces
    move to the starts of the rows, which leaves four gaps.

    Advice: work a gap towards the end of each ordered row, since only those cards outlast a deal.
    """
    return sorted_rows(14, base=p.ACE).but(
        deal=p.in_turn("p2..p14 p16..p28 p30..p42 p44..p56"),
        after_deal=p.take_out("p", p.only(p.ACE), to="p1 p15 p29 p43"),
    )


JOINS_NEIGHBOUR = p.because(
    "A gap takes what follows the card before it, or leads to the card after it."
)(
    p.any_of(
        p.follows_previous(p.any_of(IN_SUIT, p.pair_of(p.only(p.QUEEN), p.only(p.ACE)))),
        p.leads_to_next(IN_SUIT),
    )
)


@p.variant("maze", family="Gaps")
def maze() -> p.Rules:
    """Sort each suit into an unbroken run from the ace to the queen. The 54 places read like a
    page, and the first follows the last. The kings are taken out after the deal, which leaves six
    gaps in all.

    A gap takes the next higher card in suit of the card before it, or the next lower in suit of the
    card after it. A gap after a queen also takes any ace. There is no redeal.

    Advice: grow a run from both its ends, and keep the gaps apart so that each has two neighbours.
    """
    places = p.grid(6, 9, empty=p.any_card, enter_if=JOINS_NEIGHBOUR, holds=p.at_most(1))
    return p.Rules(
        zones=[places, out(p.KING)],
        deal=p.in_turn("p1..p52"),
        after_deal=p.take_out("p", p.only(p.KING), to="out"),
        won=p.lined_up("p", IN_SUIT, p.only(p.ACE)),
    )


def close_fours(position: p.Position) -> list[p.Effect]:
    """A pile that is the four cards of a rank turns face down."""
    return [
        p.TurnCards(name, 4, up=False)
        for name, pile in zip(position.names("t"), position.piles("t"), strict=True)
        if len(pile) == 4 and pile[0].rank == pile[1].rank == pile[2].rank == pile[3].rank
        if all(card.face_up for card in pile)
    ]


@p.because("Thirteen piles are each the four cards of a rank.")
def all_sorted(position: p.Position) -> bool:
    return len(position.face_down("t")) == 13


@p.variant("pileon", family="Gaps", aliases=["Pile On", "Fifteen Puzzle"])
def pileon() -> p.Rules:
    """Sort the cards into thirteen piles, each of one rank. A finished pile turns face down, and
    stays in its place.

    A pile's top card may move onto another of its rank, or into an empty pile, and cards of one
    rank may move together. No pile holds more than four cards. Two piles start empty.

    Advice: fill an empty pile only with a rank that you can finish, or that will empty another.
    """
    return p.Rules(
        zones=p.columns(15, p.same_rank, empty=p.any_card, holds=p.at_most(4)),
        deal=p.in_turn(rest="t1..t13"),
        then=close_fours,
        after_deal=close_fours,
        won=all_sorted,
        layout=["t1..t8", "t9..t15"],
    )
