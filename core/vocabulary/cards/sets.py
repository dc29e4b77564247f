"""What several cards make together: for `holds`, `discard_set`, `holding` and `each_pile`."""

from ...messages import Message, counted, either, message
from ...model.cards import Cards, Rank
from ...rules.reasons import because, reason
from ...rules.shortcuts import Among
from ...rules.words import bare, word
from ...rules.zones import Holds, Start
from .building import rank_name


@word
def of_a_kind(count: int) -> Holds:
    """Allow just so many cards, all of one rank."""
    why = counted("it takes {count} card of a rank", "it takes {count} cards of a rank", count)

    @because(why)
    def are_alike(cards: Cards) -> bool:
        if not cards or len(cards) != count or cards[0].rank != cards[-1].rank:
            return False  # as most sets do, and `discard_set` asks about them all
        return len({card.rank for card in cards}) == 1

    return are_alike


@word
def made_of(*ranks: Rank) -> Holds:
    """Allow just these ranks, in any order: `made_of(JACK, QUEEN, KING)`."""
    why = message("the cards must be {ranks}", ranks=" ".join(map(rank_name, ranks)))
    wanted = sorted(ranks)

    def has_those(cards: Cards) -> bool:
        return sorted([card.rank for card in cards]) == wanted

    return because(why)(Among(has_those, lambda card: card.rank in ranks))


@word
def in_order(*ranks: Rank) -> Holds:
    """Allow these ranks in this order, as far as the cards go."""
    why = message("the cards must go {ranks}", ranks=" ".join(map(rank_name, ranks)))
    return because(why)(lambda cards: tuple(card.rank for card in cards) == ranks[: len(cards)])


@word
def sums_to(total: int, *more: int) -> Holds:
    """Allow cards whose ranks add up to one of these totals."""
    why = message("the cards must add up to {total}", total=either((total, *more)))
    totals = (total, *more)
    return because(why)(lambda cards: sum([card.rank for card in cards]) in totals)


@word
def each_card(cards: Start) -> Holds:
    """Allow a pile of such cards alone: `each_card(only(ACE))`."""
    allows = bare(cards)

    def why(pile: Cards) -> Message:
        return next(reason(cards, card) for card in pile if not allows(card))

    return because(why)(lambda pile: all(map(allows, pile)))


@word
def starts_with(cards: Start) -> Holds:
    """Allow a pile whose bottom card is such a card."""
    allows = bare(cards)
    return because(lambda pile: reason(cards, pile[0]))(lambda pile: allows(pile[0]))
