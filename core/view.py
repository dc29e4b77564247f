"""What a player may see. This is the one place where face-down cards are masked."""

from typing import Any

from .cards import Pile, cards_of
from .effects import ArrangePiles, Effects, MoveCards, TurnCards
from .memo import Memo
from .position import Position
from .records.format import effect_json

_seen: Memo[Pile, tuple[str, ...]] = Memo(lambda pile: tuple(map(str, cards_of[pile])), 8192)


def piles_seen(position: Position) -> dict[str, list[str]]:
    """Every zone's cards, with `??` for each that is face down."""
    piles = map(list, map(_seen.__getitem__, position.packed))
    return dict(zip(position.referee.index, piles, strict=True))


def effects_seen(before: Position, effects: Effects) -> list[dict[str, Any]]:
    """Effects as a record has them, masked, and with the `cards` that each left in its wake."""
    piles, index, seen = list(before.packed), before.referee.index, []
    for effect in effects:
        shown = effect_json(effect)
        if isinstance(effect, MoveCards | TurnCards):
            effect.apply(piles, index)
            zone = effect.target if isinstance(effect, MoveCards) else effect.zone
            shown["cards"] = list(_seen[piles[index[zone]]][-effect.count :])
        elif isinstance(effect, ArrangePiles):
            effect.apply(piles, index)
            shown["piles"] = {zone: list(_seen[pile]) for zone, pile in effect.piles}
        seen.append(shown)
    return seen
