"""Makes a method of a function.

Its keyword arguments are the params, its return type is the result, and its docstring is its entry
in the manual. If its first argument is a `GameCall`, it also has the params `game` and `seq`.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property, partial
from inspect import signature
from typing import Any

from attrs import frozen

from pasyans import NotAllowed

from ...core.messages import Language
from .calls import Call, GameCall, Session
from .games import GameHasChanged, GameId
from .params import Params, checked, params_of

FOR_ANY = {"lang": str}
FOR_A_GAME = {"game": GameId, "seq": int}


@frozen
class Fair:
    """Allows a method under `--fair`, with these params of its own and no others."""

    params: Collection[str] = ()
    samples_only: bool = False


@frozen(slots=False)  # for the cached properties, which keep the start quick
class Method:
    """What a client can ask. Unless it is `fair`, it is refused under `--fair`."""

    function: Callable[..., Any]
    fair: Fair | None = None

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def takes_game(self) -> bool:
        first, *_ = signature(self.function).parameters.values()
        return first.annotation is GameCall

    @cached_property
    def params(self) -> Params:
        return params_of(self.function, FOR_A_GAME | FOR_ANY if self.takes_game else FOR_ANY)

    def run(self, session: Session, language: Language, params: Mapping[str, Any]) -> object:
        """Check the params, find the game, and give the result."""
        if session.fair and not self.fair:
            raise NotAllowed(f"{self.name} is not allowed in a fair game")
        arguments = checked(params, self.params)
        arguments.pop("lang", None)
        if not self.takes_game:
            self._refuse_unfair(session, arguments)
            return self.function(Call(session, language), **arguments)
        game_id, seq = arguments.pop("game", None), arguments.pop("seq", None)
        self._refuse_unfair(session, arguments)
        with session.games.use(game_id) as (game_id, game):
            if self.fair and self.fair.samples_only and session.conceals(game_id):
                raise NotAllowed(f"{self.name} is not allowed in a fair game, only in a sample")
            if seq is not None and seq != game.log.seq:
                raise GameHasChanged("the game has changed since that state; ask for it again")
            return self.function(GameCall(session, language, game_id, game), **arguments)

    def _refuse_unfair(self, session: Session, arguments: Mapping[str, object]) -> None:
        if session.fair and self.fair:
            for name, value in arguments.items():
                if name not in self.fair.params and value is not False:
                    raise NotAllowed(f"{self.name} takes no {name} in a fair game")


def method(fair: Fair | None = None) -> Callable[[Callable[..., Any]], Method]:
    """Make the function below a method."""
    return partial(Method, fair=fair)
