"""What a plan's next move is for, where that is plain."""

from itertools import takewhile
from random import Random

from ..messages import Message, message
from ..model.position import Position
from ..play.knowledge import Knowledge
from .lookahead import Line, is_deal
from .plans import Aim


def purpose(known: Knowledge, aim: Aim, moves: Line) -> Message | None:
    """`moves` are what is left of the plan. Only its last can show an unseen card."""
    move, is_last = moves[0], len(moves) == 1
    if aim is Aim.LOOK:
        return message("Looking through the cards first costs nothing.")
    if is_last and aim is Aim.NEWS:
        return message("This turns up a card.")
    if is_last and aim is Aim.DEAL:
        return message("No other move seems worth making first.")
    position = known.sample(Random(0))
    if found := _dealing_to(position, moves) if is_deal(move) else _making_way(position, moves):
        return found
    if aim is Aim.NEWS:
        return message("This is on the way to turning up a card.")
    if aim is Aim.DEAL:
        return message("This is worth doing before more cards come.")
    return None


def _dealing_to(position: Position, moves: Line) -> Message | None:
    """Where deals bring the card that is played next."""
    deals, dealt = list(takewhile(moves[0].__eq__, moves)), position
    if len(deals) == len(moves) or not (zone := moves[len(deals)].source):
        return None
    for deal in deals:
        dealt = dealt.after(deal)
    card = dealt.top(zone)
    if moves[len(deals)].length != 1 or card is None or card == position.top(zone):
        return None
    return message("Deal until {card} comes up.", card=card)


def _making_way(position: Position, moves: Line) -> Message | None:
    """Where the next move needs the zone that this one takes cards from."""
    if len(moves) == 1 or not (zone := moves[0].source):
        return None
    after, then = position.after(moves[0]), moves[1]
    if then.source == zone and after.goes_home(then) and (card := after.top(zone)):
        return message("This frees {card} to go home.", card=card)
    if then.target == zone and not after.count(zone):
        return message("This makes room for {card}.", card=after.lifted(then)[0])
    return None
