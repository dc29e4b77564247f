"""Conditions on a move, for a zone's `leave_if`, `run_if` and `enter_if`."""

from ...messages import Message, counted, message
from ...model.cards import ACE, Card
from ...model.moves import Move
from ...model.position import Position
from ...model.zone_names import ZoneNames
from ...rules.reasons import because, reason
from ...rules.setup import leading_card, setup_of
from ...rules.shortcuts import OfCard, OfTarget, OfZones
from ...rules.variables import NumberName
from ...rules.words import bare, word
from ...rules.zones import Condition, Pair, Start, Zone
from ..zones.foundations import BASE


@word
def only_to(zones: ZoneNames) -> Condition:
    """Allow a move to these zones, and to no others."""

    @because(lambda _, move: message("no card goes from there to {zone}", zone=move.target))
    @OfZones
    def goes_to(position: Position, move: Move) -> bool:
        return move.target in position.names(zones)

    return goes_to


@because(message("the card must go into an empty place"))
@OfTarget
def into_space(position: Position, move: Move) -> bool:
    """Allow a move to an empty zone."""
    return not position.count(move.target)


@because(message("the whole pile must move"))
def whole_pile(position: Position, move: Move) -> bool:
    """Allow a move that leaves its zone empty."""
    return move.length == position.count(move.source)


@word
def run_of(length: int) -> Condition:
    """Allow a move of just so many cards."""
    why = counted("just {count} card must move", "just {count} cards must move", length)
    return because(why)(lambda position, move: move.length == length)


@word
def moving(cards: Start) -> Condition:
    """Allow a move of such a card, or of a run that starts with one: `moving(only(KING))`."""
    allows = bare(cards)
    is_such = OfCard(lambda position, target: None, lambda _, card: allows(card))
    return because(lambda position, move: reason(cards, leading_card(position, move)))(is_such)


@word
def from_base(ranks: int, var: NumberName = BASE) -> Condition:
    """Allow a card that is so many `ranks` above the base rank, going round: -1 is just below."""

    def is_that_rank(base: int, card: Card) -> bool:
        return bool(base and card.rank) and (card.rank - base - ranks) % card.span == 0

    why = message("that rank doesn't fit the base rank")
    return because(why)(OfCard(lambda position, target: position.number(var), is_that_rank))


@word
def moves_by(*places: int) -> Condition:
    """Allow a move by so many places in the order of the zones: -1 is to the zone just before."""

    @because(message("a card can't move by that many places"))
    @OfZones
    def is_that_far(position: Position, move: Move) -> bool:
        zones = position.zones  # and no more of it, so that `possible_moves` gets an answer
        return zones.index(move.target) - zones.index(move.source) in places

    return is_that_far


@word
def outranked(zones: ZoneNames, *, ace_high: bool = True) -> Condition:
    """Allow a card while a higher one of its suit is on top of one of these zones."""

    def height(card: Card) -> int:
        return card.span + 1 if ace_high and card.order == ACE else card.order

    @because(message("a higher card of its suit must be on top of another pile"))
    def is_outranked(position: Position, move: Move) -> bool:
        card = leading_card(position, move)
        for name in position.names(zones):
            top = position.top(name)
            if top and top.face_up and top.suit == card.suit and height(top) > height(card):
                return True
        return False

    return is_outranked


@word
def rank_in(zones: ZoneNames) -> Condition:
    """Allow a card while one of its rank lies face up in these zones."""

    def why(position: Position, move: Move) -> Message:
        return message("a card of its rank must be in {zones} first", zones=zones)

    @because(why)
    def is_there(position: Position, move: Move) -> bool:
        rank = leading_card(position, move).rank
        for pile in position.piles(zones):
            for card in pile:
                if card.rank == rank and card.face_up:
                    return True
        return False

    return is_there


@because(message("a run moves only as a whole"))
def whole_run(position: Position, move: Move) -> bool:
    """Allow a move that takes along every card that its zone's `lift` would let it."""
    under, lift = _uncovered(position, move), setup_of(position).zones[move.source].lift
    return not (under and lift and lift(under, position.lifted(move)[0]))


@because(message("the card under it must be able to go to a foundation"))
def frees_for_home(position: Position, move: Move) -> bool:
    """Allow a move that uncovers a face-up card which is the next for some foundation."""
    card = _uncovered(position, move)
    homes = [zone for zone in setup_of(position).zones.values() if zone.kind == "foundation"]
    return card is not None and any(_is_next(position, zone, card) for zone in homes)


def _uncovered(position: Position, move: Move) -> Card | None:
    rest = position[move.source][: -move.length]
    return rest[-1] if rest and rest[-1].face_up else None


def _is_next(position: Position, zone: Zone, card: Card) -> bool:
    if top := position.top(zone.name):
        return bool(zone.build and top.face_up and zone.build(top, card))
    return bool(zone.empty and zone.empty(card)) and position.vars.get(BASE, 0) in (0, card.rank)


@word
def lands_on(build: Pair) -> Condition:
    """Allow a move into a space, or onto a card on which it could `build`: a stricter `run_if`."""
    follows = bare(build)

    def why(position: Position, move: Move) -> Message:
        return reason(build, position[move.target][-1], leading_card(position, move))

    def lands(top: Card | None, card: Card) -> bool:
        return top is None or (top.face_up and follows(top, card))

    return because(why)(OfCard(Position.top, lands))


@because(message("nothing is built on a card of the base rank"))
def not_on_base(position: Position, move: Move) -> bool:
    """Allow a move unless a card of the base rank would lie right under one of its cards."""
    unders = position[move.target][-1:] + position.lifted(move)[:-1]
    return not any(card.face_up and card.rank == position.vars.get(BASE) for card in unders)
