"""What a plan's next move is for, in a player's words."""

from itertools import takewhile
from random import Random

from ..messages import Message, counted, message
from ..model.moves import Move
from ..model.position import Position
from ..play.knowing.knowledge import Knowledge
from ..solver.heuristic.waiting import heaps_of
from ..solver.traits.reading import traits_of
from .horizon import Horizon
from .lookahead import Line, is_deal
from .plans import Aim


def purpose(known: Knowledge, aim: Aim, moves: Line) -> Message:
    """Give the most telling reason for the first of the `moves` that are left of a plan.

    Only the last of them can show an unseen card, so any card that the others meet may be named.
    """
    position, move = known.sample(Random(0)), moves[0]
    if aim is Aim.LOOK:
        return message("Looking through the cards first costs nothing.")
    if aim is Aim.SCORE:
        card = position.lifted(move)[0]
        return message("Here {card} is likely to score the most.", card=card)
    if len(moves) == 1 and aim is Aim.TURN_UP and _is_telling_to_turn_up(known):
        return message("This turns up a card.")
    if len(moves) == 1 and aim is Aim.DEAL and is_deal(move):
        return message("No other move seems worth making first.")
    return (
        _dealing_to(position, moves)
        or _making_way(position, moves)
        or _plain_gain(position, move)
        or _on_the_way(aim, moves)
    )


def _is_telling_to_turn_up(known: Knowledge) -> bool:
    """Tell whether to turn up a card is a reason: it is none where each of several moves does."""
    horizon, moves = Horizon(known), known.legal_moves()
    return len(moves) == 1 or any(horizon.step(horizon.guess, move) for move in moves)


def _dealing_to(position: Position, moves: Line) -> Message | None:
    """Explain deals that bring the card that is played next."""
    deals, dealt = list(takewhile(moves[0].__eq__, moves)), position
    if not is_deal(moves[0]) or len(deals) == len(moves) or not (zone := moves[len(deals)].source):
        return None
    for deal in deals:
        dealt = dealt.after(deal)
    card = dealt.top(zone)
    if moves[len(deals)].length != 1 or card is None or card == position.top(zone):
        return None
    return message("Deal until {card} comes up.", card=card)


def _making_way(position: Position, moves: Line) -> Message | None:
    """Explain a move that the next one needs."""
    if len(moves) == 1 or not (zone := moves[0].source):
        return None
    after, then = position.after(moves[0]), moves[1]
    if not then.source or not (card := after.lifted(then)[0]).face_up:
        return None
    if then.source == zone and after.goes_home(then):
        return message("This frees {card} to go home.", card=card)
    if then.target == zone and not after.count(zone):
        return message("This makes room for {card}.", card=card)
    if then in position.legal_moves() and position.lifted(then)[0] == card:
        return None
    if then.source == zone:
        return message("This frees {card}.", card=card)
    if then.target in (zone, moves[0].target):
        return message("This gives {card} a place to go.", card=card)
    return None


def _plain_gain(position: Position, move: Move) -> Message | None:
    """Explain a move by what it does itself."""
    if not move.source or not (card := position.lifted(move)[0]).face_up:
        return None
    if position.goes_home(move):
        return message("This gets {card} off the table.", card=card)
    if position.zones.index(move.target) in heaps_of(traits_of(position)):
        return message("Here {card} is least in the way of other cards.", card=card)
    if position.after(move).spaces("column") > position.spaces("column"):
        return message("This empties a column.")
    return None


def _on_the_way(aim: Aim, moves: Line) -> Message:
    moves_left = len(moves)
    if aim is Aim.WIN:
        return counted(
            "The win is {count} move away.", "The win is {count} moves away.", moves_left
        )
    if aim is Aim.TURN_UP and moves_left == 1:
        return message("Of the moves that turn up a card, this one leaves the best chances.")
    if aim is Aim.TURN_UP:
        return message("This is on the way to turning up a card.")
    if aim is Aim.DEAL and moves[0].action:
        return message("No other move seems worth making first.")
    if aim is Aim.DEAL:
        return message("This is worth doing before more cards come.")
    return message("This leads to the best position that was found.")
