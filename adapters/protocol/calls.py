"""What a method is given: the client's session, its language, and the game that it names."""

from typing import Annotated, Any, NotRequired, cast

from attrs import Factory, define

from pasyans import Game, Variant

from ...core.messages import Language
from ...core.play.view import State, about
from .described import described
from .games import GameId, Games


class GameState(State):
    """An open game as its player sees it."""

    game: Annotated[GameId, about("its id: a number from 1 in the pipe, a string on the web")]
    text: NotRequired[Annotated[str, about("the board as the console draws it, if asked for")]]
    view: NotRequired[Annotated[str, about("the state in words, if asked for")]]


@define
class Session:
    """What lasts from one request to the next."""

    games: Games
    fair: bool = False
    secret: bytes | None = None
    fair_deals: int = 0  # how many have been dealt
    samples: set[GameId] = Factory(set)  # the games that `sample` made, and their forks
    defined: dict[str, Variant] = Factory(dict)  # the games that `define` made, by name

    def variant(self, name: str) -> Variant | str:
        """Find the game that the client has defined by this name, or else leave the name be."""
        return self.defined.get(name, name)

    def conceals(self, game_id: GameId) -> bool:
        """Tell whether a game's unseen cards must stay unknown to the client."""
        return self.fair and game_id not in self.samples


@define
class Call:
    """One request to a method that needs no game."""

    session: Session
    language: Language

    def open(
        self, game: Game, *, view: bool = False, sample: bool = False, original: Game | None = None
    ) -> GameState:
        """Add a game to the open ones, and give its state."""
        state = _shown(game, view)  # first, so that no game is left open after an error
        games = self.session.games
        game_id = games.add_scratch(game) if sample else games.add(game, original)
        if sample:
            self.session.samples.add(game_id)
        return self._addressed(state, game_id)

    def _addressed(self, state: dict[str, Any], game_id: GameId) -> GameState:
        state["can_undo"] &= not self.session.conceals(game_id)
        return cast(GameState, {"game": game_id, **state})


@define
class GameCall(Call):
    """One request about an open game, which no other request uses meanwhile."""

    game_id: GameId
    game: Game

    def state(self, *, view: bool = False, at: int | None = None) -> GameState:
        return self._addressed(_shown(self.game, view, at), self.game_id)


def _shown(game: Game, view: bool, at: int | None = None) -> dict[str, Any]:
    state = game.state(at)
    # The encoder is several times faster with plain strings, and this is the fast way to them.
    state["moves"] = " ".join(state["moves"]).split()
    if view:
        state["view"] = described(cast(State, state), game.setup.layout)
    return state
