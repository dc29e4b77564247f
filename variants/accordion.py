"""Games of one long row, which closes up as cards that match are brought together."""

from functools import cache
from itertools import pairwise

import pasyans as p

MATCHES = p.because("The cards must be of one suit or of one rank.")(
    p.any_of(p.same_suit, p.same_rank)
)
ONE_OR_THREE_BACK = p.because("A pile moves back by one place or by three.")(p.moves_by(-1, -3))


@p.variant("accordion", family="Pairs and discards", aliases=["Idle Year", "Methuselah"])
def accordion() -> p.Rules:
    """Gather all the cards into one pile. They lie in one long row, which reads like a page.

    Advice: choose a rank whose four cards lie near the end, never cover them, and sweep with them.
    """
    return p.Rules(
        zones=p.grid(6, 9, whole=True, build=MATCHES, enter_if=ONE_OR_THREE_BACK)[:52],
        deal=p.in_turn("p"),
        then=p.close_gaps("p"),
        won=p.cleared("p2..p52"),
    )


def match(card: p.Card, other: p.Card) -> bool:
    return card.suit == other.suit or card.rank == other.rank


@p.lists_cards
def alone_enclosed(position: p.Position, target: str) -> list[p.Card | None]:
    """The cards on either side of it must be of one suit or of one rank."""
    return [position.top(place) for (place,) in position.between("p", match)]


@cache
def away(place: str) -> p.Effect:
    return p.MoveCards(place, "f1")


TWO_TOGETHER = p.Action(
    "discard",
    lambda position, first, second: [away(first), away(second)],
    args=lambda position: position.between("p", match, 2),
    picks=True,
    all_args=lambda names: pairwise(names("p")),
)


@p.variant("royal-marriage", family="Pairs and discards", aliases="Betrothal")
def royal_marriage() -> p.Rules:
    """Bring the queen and the king of hearts together, by discarding all that lies between them.
    The cards lie in one long row, which reads like a page, with her first and him last.

    One card, or two side by side, may be discarded when the cards on either side are of one suit
    or of one rank. To discard two, pick one and then the other. The row closes up by itself.

    Advice: keep hearts spread along the row, as they are what lets you clear up to the couple.
    """
    discards = p.discards(takes=p.any_card, enter_if=alone_enclosed, at=(8, 5))
    return p.rules_of(accordion).but(
        p.grid(6, 9)[:52],
        discards,
        deal=p.in_turn("p2..p51", aside={"p1": "QH", "p52": "KH"}),
        actions=TWO_TOGETHER,
        won=p.cleared("p3..p52"),
        strategy=p.Strategy(weigh={"p": p.work(pile=3)}),
    )
