"""A tap names a card, and the card goes where it belongs, or is picked for a set."""

from attrs import frozen

from ..engine.blame import blame
from ..engine.judge import OVER, leading_card
from ..errors import IllegalMove, UnreadableMove, quoted, unknown
from ..integers import whole_number
from ..messages import Message, message
from ..model.cards import Card
from ..model.effects import ArrangePiles, Effects, MoveCards
from ..model.moves import Move
from ..model.position import Position
from ..model.refusal import Stage
from ..rules.setup import Setup, setup_of

Whereabouts = tuple[str, int]  # a zone, and how many cards from its top


@frozen
class Hand:
    """What a tap leaves for the next.

    `choices` are the moves that it may mean, the one to try next first; `card` is where its card
    lies after the last one tried; and `picked` are the zones of a set that is not yet whole.
    """

    choices: tuple[Move, ...] = ()
    card: Whereabouts | None = None
    picked: tuple[str, ...] = ()


EMPTY_HAND = Hand()


def take(position: Position, zone: str, count: int, picked: tuple[str, ...] = ()) -> Hand:
    """What a tap on this card means, after those `picked`. Raises if it means nothing."""
    setup, depth = setup_of(position), whole_number(count)
    if not isinstance(zone, str) or zone not in setup.zones:
        raise UnreadableMove(unknown("zone", zone, setup.zones))
    if depth is None or depth < 1:
        raise UnreadableMove(
            message("a tap counts cards from the top, from 1; not {count}", count=quoted(count))
        )
    if action := setup.layout.zones[zone].tap:
        return Hand((position.step(action)[0],))
    if position.status in OVER:
        raise IllegalMove(OVER[position.status])
    if picked:
        return _pick(position, zone, picked)
    if setup.zones[zone].whole and depth <= position.count(zone):
        depth = position.count(zone)
    moves = [m for m in position.legal_moves() if (m.source, m.length) == (zone, depth)]
    if useful := distinct(position, moves):
        return Hand(tuple(sorted(useful, key=lambda move: _preference(position, move))))
    if depth == 1 and _sets_with(position, {zone}):
        return _pick(position, zone, ())
    raise IllegalMove(_why_not(position, zone, depth))


def choices(position: Position, zone: str, count: int) -> tuple[Move, ...]:
    """The moves that one tap on this card may mean, the best first. Raises if there is none."""
    hand = take(position, zone, count)
    return hand.choices or tuple(_sets_with(position, {zone}))


def after(setup: Setup, hand: Hand, effects: Effects) -> Hand:
    """The hand once its first choice has been played, with these effects."""
    move, *others = hand.choices
    if not others:
        return EMPTY_HAND
    depth = 1 if setup.zones[move.source].whole else move.length
    return Hand((*others, move), follow((move.source, depth), effects))


def distinct(position: Position, moves: list[Move]) -> list[Move]:
    """These moves, with equal empty places counted once, and none from one to its like."""
    zones, seen, kept = setup_of(position).zones, set(), []
    for move in moves:
        if move.target and not position.count(move.target) and not zones[move.target].placed:
            behaviour = zones[move.target].behaviour
            empties_source = move.length == position.count(move.source)
            way = (move.source, move.length, behaviour)
            if way in seen or (empties_source and behaviour == zones[move.source].behaviour):
                continue
            seen.add(way)
        kept.append(move)
    return kept


def follow(card: Whereabouts, effects: Effects) -> Whereabouts | None:
    """Where a card lies after these effects, unless it was shuffled."""
    zone, depth = card
    for effect in effects:
        if isinstance(effect, ArrangePiles) and zone in dict(effect.piles):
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


def _sets_with(position: Position, zones: set[str]) -> list[Move]:
    """The legal sets that have the top cards of these zones."""
    actions = setup_of(position).actions
    sets = [move for move in position.legal_moves() if move.action and actions[move.action].picks]
    return [move for move in sets if zones <= set(move.args)]


def _pick(position: Position, zone: str, picked: tuple[str, ...]) -> Hand:
    """A second tap puts a picked card back. The tap that makes a set whole plays it."""
    if zone in picked:
        return Hand(picked=tuple(name for name in picked if name != zone))
    picked = (*picked, zone)
    if not (sets := _sets_with(position, set(picked))):
        if not (card := position.top(zone)):
            raise IllegalMove(message("{zone} is empty", zone=zone))
        raise IllegalMove(message("the {card} makes no set with the cards picked", card=card))
    whole = [move for move in sets if len(move.args) == len(picked)]
    return Hand((whole[0],)) if whole else Hand(picked=picked)


def _preference(position: Position, move: Move) -> int:
    """Home; a pile; a space, for what can use nothing else; a cell; a space."""
    setup = setup_of(position)
    target = setup.zones[move.target]
    if target.kind == "foundation":
        chooses_base = position.vars.get(target.label_rank) == 0  # too weighty to do by a slip
        return 5 if chooses_base else 0
    if position.count(move.target):
        return 1
    if target.kind == "cell":
        return 3
    card = leading_card(position, move)
    with blame(setup.variant):
        fits_a_card = target.build and any(target.build(under, card) for under in setup.deck)
    return 4 if move.length == 1 and fits_a_card else 2


def _why_not(position: Position, zone: str, count: int) -> Message:
    """Why a card can't leave; else why it can't go where it most nearly could, if that is plain."""
    moves = [Move.between(zone, target, min(count, 999)) for target in position.zones]
    refused = [(move, why) for move in moves if (why := position.refusal(move))]
    for _, why in refused:
        if why.stage is Stage.LEAVING:
            return why.reason
    card = leading_card(position, moves[0])
    nearly = [(move, why) for move, why in refused if why.stage > Stage.FITTING]
    # A pile that the card fits says more of what the player meant than a place for any card.
    rank = {move: (position.count(move.target) > 0, why.stage, why.passed) for move, why in nearly}
    likeliest = [(move, why) for move, why in nearly if rank[move] == max(rank.values())]
    for move, why in likeliest:
        if why.stage is Stage.HOLDING:  # that reason names the card and the zone itself
            return why.reason
        if under := _choosy_top(position, move.target):
            return message(
                "the {card} would fit on the {under}, but {why}",
                card=card,
                under=under,
                why=why.reason,
            )
        if all(other.reason == why.reason for _, other in likeliest):
            return message(
                "the {card} can't go to {zone}: {why}", card=card, zone=move.target, why=why.reason
            )
    return message("the {card} has nowhere to go", card=card)


def _choosy_top(position: Position, zone: str) -> Card | None:
    """A zone's top card, unless any card at all would fit on it."""
    setup, top = setup_of(position), position.top(zone)
    build = setup.zones[zone].build
    with blame(setup.variant):
        return top if top and build and not all(build(top, card) for card in setup.deck) else None
