"""Methods that search. Each imports the solver only when it is called, to keep the start quick."""

from typing import Annotated, Literal, NotRequired, TypedDict, cast

from attrs import asdict
from msgspec import Meta

from pasyans import NotAllowed

from ...library import notes
from ..calls import Call, GameCall, GameState
from ..error_data import Reason, reason_of
from ..games import GameId
from ..limits import MOST_STATES
from ..method import method

States = Annotated[int, Meta(ge=1, extra_json_schema={"maximum": MOST_STATES})]


class Purpose(Reason):
    text: str


class Hint(TypedDict):
    move: str | None
    outlook: Literal["winning", "lost", "unknown"]
    purpose: NotRequired[Purpose]
    can_look_longer: NotRequired[bool]


@method()
def hint(call: GameCall, *, longer: bool = False) -> Hint:
    """Suggest a `move`, from what the player knows; null if no way forward was found.

    `outlook` is `winning` or `lost` where that is proved, and else `unknown`. A move has its
    `purpose` as a `text`, and in parts like an error's `reason`. If the hint `can_look_longer`,
    ask again with `longer`, and keep to that while you follow a win that it finds.
    """
    from ....core.player import hints

    found = hints.hint(call.game, longer=longer)
    if found.outlook == "lost" and call.game.status == "playing":
        _note_lost(call)
    result: Hint = {"move": found.move, "outlook": found.outlook}
    if found.purpose:
        result["purpose"] = {**reason_of(found.purpose), "text": call.language.word(found.purpose)}
    if found.can_look_longer:
        result["can_look_longer"] = True
    return result


class Ending(TypedDict):
    moves: list[str]
    lost: bool


@method()
def ending(call: GameCall) -> Ending:
    """List the `moves` to the foundations that win from here, or none.

    The game is `lost` if, by what the player has seen, its moves only go round in circles. A game
    that is recorded is `lost` too once a hint has proved that, and the library then lists it so.
    """
    from ....core.player.dead_ends import is_dead
    from ....core.solver import autofinish

    game, folder = call.game, call.session.games.folder
    if is_dead(game):
        _note_lost(call)
        return {"moves": [], "lost": True}
    lost = bool(folder and notes.is_noted_lost(folder, game))
    return {"moves": list(autofinish.ending(game.position)), "lost": lost}


def _note_lost(call: GameCall) -> None:
    if folder := call.session.games.folder:
        notes.note_lost(folder, call.game)


class Solution(TypedDict):
    verdict: Literal["solved", "unsolvable", "unknown"]
    moves: list[str]
    states: int


@method()
def solve(call: GameCall, *, shortest: bool = False, max_states: States | None = None) -> Solution:
    """Search for a win with every card known."""
    from ....core.solver import solve as solver

    found = solver.solve(call.game.playable(), shortest=shortest, max_states=_budget(max_states))
    return {"verdict": found.verdict, "moves": list(found.moves), "states": found.states}


class Review(TypedDict):
    lost_at: int | None
    better: str | None
    proved: bool
    verdict: Literal["won", "winnable", "lost", "never", "unknown"]
    winnable_until: int | None
    lost_by: int | None


@method()
def review(call: Call, *, game: GameId | None = None, max_states: States | None = None) -> Review:
    """Find the move that lost the game."""
    from ....core.review import review as reviewing

    with call.session.games.use(game) as (_, open_game):
        copy = open_game.fork()  # so that a long search holds up no step of a replay
    return cast(Review, asdict(reviewing.review(copy, max_states=_budget(max_states))))


class Rewound(GameState):
    review: Review


@method()
def rewind(call: GameCall, *, max_states: States | None = None) -> Rewound:
    """Undo back to the last position that can be won."""
    from ....core.review import review as reviewing

    found = reviewing.rewind(call.game, max_states=_budget(max_states))
    return {**call.state(), "review": cast(Review, asdict(found))}


def _budget(max_states: int | None) -> int | None:
    if max_states is not None and max_states > MOST_STATES:
        raise NotAllowed(f"max_states may be {MOST_STATES:,} at most")
    return max_states
