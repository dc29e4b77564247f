"""What is in sight, as plain data for JSON. What is remembered besides is in `Knowledge`.

Nothing here decides what is hidden: `str(card)` does, and `Position.seen` is a table of that.
The protocol's schema and reference are made from these types.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Required, TypedDict, assert_never, cast

from msgspec import Meta

from ..model.effects import ArrangePiles, Effect, Effects, MoveCards, SetVar, TurnCards
from ..model.events import Moved
from ..model.log import Log, Moment
from ..model.position import Position, Status
from ..model.values import Value, VarValue
from ..records.format import Header
from ..rules.setup import setup_of

SeenPiles = dict[str, list[str]]


def about(description: str) -> Meta:
    """Describe a field, for the schema and the manual."""
    return Meta(description=description)


SeenEffect = TypedDict(
    "SeenEffect",
    {
        "effect": Required[Literal["move", "turn", "arrange", "set"]],
        "from": str,
        "to": str,
        "zone": str,
        "count": int,
        "reverse": bool,
        "up": bool,
        "cards": list[str],
        "piles": SeenPiles,
        "name": str,
        "value": VarValue,
    },
    total=False,
)


class State(TypedDict):
    """A game as its player sees it."""

    variant: Annotated[str, about("the game's name")]
    deal: Annotated[int | str | None, about("the deal's number, or null")]
    puzzle: Annotated[str | None, about("the puzzle's name, or null")]
    options: Annotated[
        dict[str, Value], about("each option's value; an `added` one is left out at its default")
    ]
    status: Annotated[
        Status, about("`playing`, `won`, `lost` by a rule, or `stuck` with no legal move")
    ]
    checked: Annotated[
        bool, about("false for a record replayed without its rules, which lists no moves")
    ]
    move_count: Annotated[int, about("the moves played and not undone")]
    seq: Annotated[int, about("the number of events so far")]
    piles: Annotated[SeenPiles, about("every zone's pile, empty ones too")]
    vars: Annotated[dict[str, VarValue], about("the game's variables, such as a score")]
    locked: Annotated[list[str], about("the zones that no card may leave or enter just now")]
    moves: Annotated[list[str], about("every legal move, in the same order on every run")]
    last_move: Annotated[str | None, about("the move that led here, or null")]
    effects: Annotated[list[SeenEffect], about("what the player saw of that move")]
    can_undo: Annotated[bool, about("whether `undo` would work")]
    can_redo: Annotated[bool, about("whether `redo` would work")]
    picked: Annotated[list[str], about("the zones that a tap has picked, which wait for the next")]
    untold: Annotated[
        list[list[str | int]],
        about("the unknown cards that have turned up, each as `[zone, index from the bottom]`"),
    ]


def state(header: Header, log: Log, moment: Moment, picked: Sequence[str] = ()) -> dict[str, Any]:
    """Show the game at one of its moments. `seq`, `can_undo` and `can_redo` are as of now."""
    position, cause, before = moment.position, moment.cause, moment.before
    last = cause if isinstance(cause, Moved) else None
    piles, untold = position.seen(), moment.untold
    shown: State = {
        "variant": header.variant,
        "deal": header.deal,
        "puzzle": header.puzzle,
        "options": header.options.copy(),  # several times quicker than `dict` of a proxy
        "status": cause.status,
        "checked": setup_of(position).checked,
        "move_count": moment.move_count,
        "seq": log.seq,
        "piles": piles,
        "vars": dict(position.variables),
        "locked": position.locked(),
        "moves": [] if untold else list(position.legal_moves()),
        "last_move": last.move if last else None,
        "effects": effects_seen(before.position, last.effects, piles) if before and last else [],
        "can_undo": log.now.previous is not None,
        "can_redo": log.now.undone is not None,
        "picked": list(picked),
        "untold": [list(place) for place in untold] if untold else [],
    }
    return cast(dict[str, Any], shown)  # a plain dict, to which callers add


def effects_seen(position: Position, effects: Effects, outcome: SeenPiles) -> list[SeenEffect]:
    """Show effects as a record has them, masked, and with the `cards` that each left in its wake.

    `outcome` is what is seen after them all, which spares most moves the work of applying any.
    """
    seen = []
    for effect in effects[:-1]:
        position = position.apply((effect,))
        seen.append(_effect_seen(effect, position.seen()))
    return [*seen, _effect_seen(effects[-1], outcome)] if effects else []


def _effect_seen(effect: Effect, after: SeenPiles) -> SeenEffect:
    # Counts and flags get their exact types, since a plugin may say `up=1`.
    match effect:
        case MoveCards():  # the commonest, and a pattern with fields is slow
            moved: SeenEffect = {
                "effect": "move",
                "from": effect.source,
                "to": effect.target,
                "count": int(effect.count),
            }
            if effect.reverse:
                moved["reverse"] = True
            moved["cards"] = after[effect.target][-effect.count :]
            return moved
        case TurnCards(zone, count, up):
            cards = after[zone][-count:]
            return {
                "effect": "turn",
                "zone": zone,
                "count": int(count),
                "up": bool(up),
                "cards": cards,
            }
        case ArrangePiles(piles):
            return {"effect": "arrange", "piles": {zone: after[zone] for zone, _ in piles}}
        case SetVar(name, value):
            return {"effect": "set", "name": name, "value": value}
        case _:
            assert_never(effect)
