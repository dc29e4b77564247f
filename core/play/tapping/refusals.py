"""Why a tap does nothing: of the judge's refusals for each zone, the most helpful."""

from ...messages import Message, message
from ...model.moves import Move
from ...model.position import Position
from ...model.refusal import Stage
from ...rules.setup import leading_card
from .targets import is_choosy


def why_not(position: Position, zone: str, count: int) -> Message:
    """Say why a card can't leave; else why it can't go where it most nearly could."""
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
        if is_choosy(position, move.target):
            return message(
                "the {card} would fit on the {under}, but {why}",
                card=card,
                under=position.top(move.target),
                why=why.reason,
            )
        if len(likeliest) == 1:
            return message(
                "the {card} can't go to {zone}: {why}", card=card, zone=move.target, why=why.reason
            )
        if all(other.reason == why.reason for _, other in likeliest):
            return message("the {card} has nowhere to go: {why}", card=card, why=why.reason)
    return message("the {card} has nowhere to go", card=card)


def why_none_comes(position: Position, zone: str) -> Message:
    """Say why no card can go to an empty zone, with the reason that stops the nearest ones."""
    moves = [Move.between(source, zone) for source in position.zones]
    refused = [why for move in moves if (why := position.refusal(move))]
    stage, passed = max((why.stage, why.passed) for why in refused)
    reasons = [why.reason for why in refused if (why.stage, why.passed) == (stage, passed)]
    if stage is Stage.ENTERING:
        return reasons[0]
    # A refusal for not fitting names its card, and then gives the rule as `why`.
    rules = [each.arguments.get("why") if stage is Stage.FITTING else each for each in reasons]
    if stage > Stage.ENTERING and all(rule == rules[0] for rule in rules):
        return message("no card can go to {zone} now: {why}", zone=zone, why=rules[0])
    return message("no card that is free to move fits {zone}", zone=zone)


def why_not_together(position: Position, picked: tuple[str, ...], zone: str, count: int) -> Message:
    """Say why a tap can't finish the move that was begun with the `picked` zones."""
    first, card = picked[0], position.top(zone)
    is_source = any(move.source == first for move in position.legal_moves())
    is_target = any(move.target == first for move in position.legal_moves())
    move = Move.between(first, zone) if is_source else Move.between(zone, first, min(count, 999))
    if len(picked) == 1 and (is_source or is_target) and (why := position.refusal(move)):
        return why.reason
    if not card:
        return message("{zone} is empty", zone=zone)
    return message("the {card} makes no set with the cards picked", card=card)
