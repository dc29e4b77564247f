"""What a tap on a card or a place means.

Where one move is plainly best, a tap plays it, and tapping the card again tries the next. Where
the choice is the game, a tap picks the card or the place, and the next tap says what goes with it.
"""

from attrs import frozen

from ...engine.judge import OVER
from ...errors import IllegalMove, UnreadableMove, quoted, unknown
from ...messages import message
from ...model.effects import ArrangePiles, Effects, MoveCards
from ...model.moves import Move
from ...model.position import Position
from ...model.values import whole_number
from ...rules.setup import Setup, setup_of
from .refusals import why_none_comes, why_not, why_not_together
from .targets import Target, is_choosy, is_pairing, moves_from, target_of

Whereabouts = tuple[str, int]  # a zone, and how many cards from its top


@frozen
class Hand:
    """What a tap leaves for the next.

    `choices` are the moves that it may mean, the one to try next first; `card` is where its card
    lies after the last one tried; and `picked` are the zones that wait for another tap.
    """

    choices: tuple[Move, ...] = ()
    card: Whereabouts | None = None
    picked: tuple[str, ...] = ()


EMPTY_HAND = Hand()


def take(position: Position, zone: str, count: int, picked: tuple[str, ...] = ()) -> Hand:
    """Work out what a tap means, after those `picked`. Raise if it means nothing."""
    depth = _depth(position, zone, count)
    if position.status in OVER:
        raise IllegalMove(OVER[position.status])
    if picked:
        return _next_tap(position, zone, depth, picked)
    return _first_tap(position, zone, depth)


def choices(position: Position, zone: str, count: int) -> tuple[Move, ...]:
    """List the moves that this card alone may stand for in a text, the best first, or raise."""
    depth = _depth(position, zone, count)
    if action := setup_of(position).layout.zones[zone].tap:
        return (position.step(action)[0],)
    sets = _sets_with(position, zone) if depth == 1 else []
    if moves := moves_from(position, zone, depth) or sets:
        return tuple(moves)
    raise IllegalMove(OVER.get(position.status) or why_not(position, zone, depth))


def is_repeated(setup: Setup, hand: Hand, zone: str, count: int) -> bool:
    """Tell whether a tap is on the card last tapped, or on a pile in which that can't be seen."""
    if not hand.card or hand.card[0] != zone:
        return False
    pile = setup.zones[zone]
    return count == hand.card[1] or pile.whole or (count == 1 and pile.fan == "none")


def after(setup: Setup, hand: Hand, effects: Effects) -> Hand:
    """Give the hand once its first choice has been played, with these effects."""
    move, *others = hand.choices
    if not others:
        return EMPTY_HAND
    depth = 1 if setup.zones[move.source].whole else move.length
    return Hand((*others, move), _follow((move.source, depth), effects))


def _depth(position: Position, zone: str, count: int) -> int:
    """Count the cards that a tap takes hold of."""
    zones, depth = setup_of(position).zones, whole_number(count)
    if not isinstance(zone, str) or zone not in zones:
        raise UnreadableMove(unknown("zone", zone, zones))
    if depth is None or depth < 1:
        raise UnreadableMove(
            message("a tap counts cards from the top, from 1; not {count}", count=quoted(count))
        )
    return max(depth, position.count(zone)) if zones[zone].whole else depth


def _first_tap(position: Position, zone: str, depth: int) -> Hand:
    moves, pick = moves_from(position, zone, depth), Hand(picked=(zone,))
    if action := setup_of(position).layout.zones[zone].tap:
        # If its top card can be played, it takes a second tap to deal that card away.
        return pick if moves else Hand((position.step(action)[0],))
    if depth == 1 and (sets := _sets_with(position, zone)):
        return pick if moves else _gather(sets, (zone,))
    if depth == 1 and (pairs := _pairs_with(position, zone)):
        others = [move for move in moves if not is_pairing(position, move)]
        return pick if others or len(pairs) > 1 else Hand(tuple(pairs))
    if moves:
        is_open = depth == 1 and len(moves) > 1 and _is_players_choice(position, moves)
        return pick if is_open else Hand(tuple(moves))
    if runs := _runs_home(position, zone, depth):
        return Hand((runs[0],))
    if is_choosy(position, zone) or depth > max(position.count(zone), 1):
        raise IllegalMove(why_not(position, zone, depth))
    if arrivals := [move for move in position.legal_moves() if move.target == zone]:
        return pick if len(arrivals) > 1 else Hand(tuple(arrivals))
    is_empty = not position.count(zone)
    raise IllegalMove(
        why_none_comes(position, zone) if is_empty else why_not(position, zone, depth)
    )


def _next_tap(position: Position, zone: str, depth: int, picked: tuple[str, ...]) -> Hand:
    """Finish the move that was begun. A tap that has no part in it begins anew, if it can."""
    if zone in picked:
        return _same_tap(position, zone, picked)
    if len(picked) == 1:
        for move in Move.between(picked[0], zone), Move.between(zone, picked[0], depth):
            if move in position.legal_moves():
                return Hand((move,))
    if depth == 1 and (sets := _sets_with(position, *picked, zone)):
        return _gather(sets, (*picked, zone))
    is_stock = setup_of(position).layout.zones[zone].tap
    if is_stock:
        return _first_tap(position, zone, depth)
    if len(picked) == 1:
        if depth == 1 and (_pairs_with(position, zone) or _sets_with(position, zone)):
            return Hand(picked=(zone,))  # so that a wrong guess takes no other cards away
        are_places = not position.count(zone) and not position.count(picked[0])
        if are_places or moves_from(position, zone, depth):
            return _first_tap(position, zone, depth)
    raise IllegalMove(why_not_together(position, picked, zone, depth))


def _same_tap(position: Position, zone: str, picked: tuple[str, ...]) -> Hand:
    """Play what the picked cards can do with no partner, or else put this one back."""
    spots = setup_of(position).layout.zones
    alone = [move for move in _sets_with(position, *picked) if len(move.args) == len(picked)]
    if picked == (zone,):
        alone += [move for move in position.legal_moves() if move == spots[zone].tap]
        alone += [
            move
            for move in moves_from(position, zone, 1)
            if target_of(position, move) is Target.HOME or not spots[move.target].visible
        ]
    if alone and zone == picked[-1]:
        return Hand((alone[0],))
    return Hand(picked=tuple(name for name in picked if name != zone))


def _is_players_choice(position: Position, moves: list[Move]) -> bool:
    """Tell whether no move is plainly best, or one leaves the card where it can't be tapped."""
    setup = setup_of(position)
    spots = [(setup.layout.zones[move.target], setup.zones[move.target]) for move in moves]
    if any(spot.tap or not spot.visible or zone.takes_under for spot, zone in spots):
        return True
    return all(target_of(position, move) is Target.FREE for move in moves[:2])


def _runs_home(position: Position, zone: str, depth: int) -> list[Move]:
    """List the moves that take this card home together with cards that lie under it."""
    moves = [move for move in position.legal_moves() if move.source == zone]
    return [m for m in moves if m.length > depth and target_of(position, m) is Target.HOME]


def _pairs_with(position: Position, zone: str) -> list[Move]:
    """List one move for each card that can leave with this zone's top card."""
    moves = [move for move in position.legal_moves() if zone in (move.source, move.target)]
    own_last = sorted(moves, key=lambda move: move.source == zone)
    pairs = {frozenset([m.source, m.target]): m for m in own_last if is_pairing(position, m)}
    return list(pairs.values())


def _sets_with(position: Position, *zones: str) -> list[Move]:
    """List the legal sets that have the top cards of these zones."""
    actions = setup_of(position).actions
    sets = [move for move in position.legal_moves() if move.action and actions[move.action].picks]
    return [move for move in sets if set(zones) <= set(move.args)]


def _gather(sets: list[Move], picked: tuple[str, ...]) -> Hand:
    """Play the set once it is whole, unless more cards could join it."""
    is_whole = all(len(move.args) == len(picked) for move in sets)
    return Hand((sets[0],)) if is_whole else Hand(picked=picked)


def _follow(card: Whereabouts, effects: Effects) -> Whereabouts | None:
    """Find where a card lies after these effects, unless it was shuffled."""
    zone, depth = card
    for effect in effects:
        if isinstance(effect, ArrangePiles) and zone in effect.zones:
            return None
        if not isinstance(effect, MoveCards):
            continue
        if zone == effect.source and depth <= effect.count:
            zone, depth = effect.target, effect.count + 1 - depth if effect.reverse else depth
        elif zone == effect.source:
            depth -= effect.count
        elif zone == effect.target:
            depth += effect.count
    return zone, depth
