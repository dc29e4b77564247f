"""The phrases of the words that look only at cards: how they build, and what they make together."""

from ..messages import Message, counted, either, joined, message
from ..model.cards import KING
from ..rules.zones import Pair, Start
from ..vocabulary.cards import building, sets
from .wording import MOST_NAMED, Wording, all_of, fixed, says

# These go on from "cards are built".

fixed(
    {
        building.same_suit: message("in the same suit"),
        building.same_colour: message("in the same colour"),
        building.alternating: message("in alternating colours"),
        building.other_suit: message("in any other suit"),
        building.any_suit: message("in any suit"),
        building.same_rank: message("on the same rank"),
        building.any_card: message("in any order"),
        building.top_card: message("in no way"),
    }
)


def _in_sequence(way: Message, say: Wording, match: Pair, by: int, wrap: bool) -> Message:
    way = way if by == 1 else message("{way} by {step}", way=way, step=by)
    phrase = joined(" ", [way, say(match)])
    if match is building.alternating:  # which other languages set off with a comma
        phrase = message("{way} in alternating colours", way=way)
    if not wrap:
        return phrase
    if all(card.order == card.rank and card.span == KING for card in say.faces if card.rank):
        return message("{phrase} (king and ace are neighbours)", phrase=phrase)
    return message("{phrase} (the highest and lowest ranks are neighbours)", phrase=phrase)


@says(building.up)
def _up(say: Wording, match: Pair, by: int, wrap: bool) -> Message:
    return _in_sequence(message("up"), say, match, by, wrap)


@says(building.down)
def _down(say: Wording, match: Pair, by: int, wrap: bool) -> Message:
    return _in_sequence(message("down"), say, match, by, wrap)


@says(building.up_or_down)
def _up_or_down(say: Wording, match: Pair, by: int, wrap: bool) -> Message:
    return _in_sequence(message("up or down"), say, match, by, wrap)


@says(building.adds_up)
def _adds_up(say: Wording, total: int) -> Message:
    return _with_values(say, message("so that the two ranks add up to {total}", total=total))


def _with_values(say: Wording, phrase: Message) -> Message:
    if not all(card.standard for card in say.faces):
        return phrase
    return message("{phrase} (ace 1, jack 11, queen 12, king 13)", phrase=phrase)


@says(building.pair_of)
def _pair_of(say: Wording, under: Start, card: Start) -> Message:
    return message("with {card} on {under}", card=say.cards(card), under=say.cards(under))


# These go on from "a pile must be".

fixed({building.series: message("one suit, all up or all down")})


@says(building.at_most)
def _at_most(say: Wording, count: int) -> Message:
    return counted("{count} card at most", "{count} cards at most", count)


@says(sets.of_a_kind)
def _of_a_kind(say: Wording, count: int) -> Message:
    return counted("{count} card of one rank", "{count} cards of one rank", count)


@says(sets.made_of)
def _made_of(say: Wording, ranks: tuple[int, ...]) -> Message:
    if len(ranks) > MOST_NAMED and sorted(ranks) == sorted({card.rank for card in say.faces}):
        return message("one card of each rank")
    return all_of(map(say.rank, ranks))


@says(sets.in_order)
def _in_order(say: Wording, ranks: tuple[int, ...]) -> Message:
    return message("{ranks}, in that order", ranks=joined(", ", map(say.rank, ranks)))


@says(sets.sums_to)
def _sums_to(say: Wording, total: int, more: tuple[int, ...]) -> Message:
    return _with_values(say, message("cards that add up to {total}", total=either((total, *more))))


@says(sets.each_card)
def _each_card(say: Wording, cards: Start) -> Message:
    return message("cards of which each is {cards}", cards=say.cards(cards))


@says(sets.starts_with)
def _starts_with(say: Wording, cards: Start) -> Message:
    return message("cards of which the first is {cards}", cards=say.cards(cards))
