"""The tools that an agent is given. Each answers in text, and plays through the dispatcher.

A tool's docstring and the descriptions of its arguments are what the model reads.
"""

import json
from inspect import getdoc
from typing import Annotated, Any

import msgspec
from attrs import frozen
from msgspec import Meta

from pasyans import BadArgument, PasyansError, Variant, installed_variants

from ...core.errors import unknown
from ...core.model.deal_numbers import LAST_DEAL
from ...core.model.values import Value
from ...core.play.view import about
from ...core.plugins.registry import installed
from ...core.records.json_lines import encode
from ...core.rules.variant import spelt
from ..protocol.dispatcher import Dispatcher
from ..protocol.error_data import CODES
from ..protocol.games import NoSuchGame
from ..protocol.methods import METHODS
from ..protocol.params import Params, checked, params_of

Json = dict[str, Any]
Name = Annotated[str, about("The game's name, as list_games gives it.")]
Id = Annotated[int, Meta(ge=1, description="A game's id. By default, the game started last.")]
Word = Annotated[str, about("Only games with this in a name, a title or their family.")]
Options = Annotated[dict[str, Value], about('As in the rules, such as {"draw": 3}.')]
Deal = (
    Annotated[int, Meta(ge=1, le=LAST_DEAL, description="A deal's number. By default, any.")]
    | Annotated[
        str, Meta(pattern="^(ms|pysol:|kpat:)[1-9][0-9]*$", description="Another program's.")
    ]
)
Puzzle = Annotated[str, about("A puzzle from the rules, in place of a deal.")]
Spelling = Annotated[str, about("As it is listed, such as t1-t2:3 or deal.")]

OUTLOOKS = {
    "winning": "The game can be won from here.",
    "lost": "The game can't be won from here.",
    "unknown": "Whether the game can be won is not known.",
}


@frozen
class Tool:
    """The protocol's `method` that a tool stands for, which says if a fair game has it."""

    title: str
    method: str
    only_reads: bool = False
    destroys: bool = False


TOOLS = {
    "list_games": Tool("List the games", "variants", only_reads=True),
    "rules": Tool("Read the rules", "rules", only_reads=True),
    "new_game": Tool("Start a game", "new"),
    "state": Tool("See the table", "state", only_reads=True),
    "move": Tool("Play a move", "move"),
    "undo": Tool("Take a move back", "undo"),
    "hint": Tool("Ask for a hint", "hint", only_reads=True),
    "close": Tool("Close a game", "close", destroys=True),
}
STARTS = ("deal", "puzzle")  # of which a game has one at most, and a fair game none


class Tools:
    """Has a method for each of the `TOOLS`. `offered` has the arguments of those in this mode."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self.fair = dispatcher, dispatcher.session.fair
        self.offered: dict[str, Params] = {
            name: params_of(getattr(self, name), {}, without=STARTS if self.fair else ())
            for name, tool in TOOLS.items()
            if not self.fair or ((fair := METHODS[tool.method].fair) and not fair.samples_only)
        }

    def listing(self) -> list[Json]:
        """Describe the tools as MCP does."""
        return [self._described(name) for name in self.offered]

    def call(self, name: str, arguments: Json) -> str:
        """Give an offered tool's answer, or raise `PasyansError` with what to tell the model."""
        return str(getattr(self, name)(**checked(arguments, self.offered[name])))

    def list_games(self, *, word: Word = "") -> str:
        """List the solitaire games, each with its name, title and family."""
        games = installed_variants()
        if not (found := [game for game in games if game.answers_to(word)]):
            raise BadArgument(unknown("game", word, [game.name for game in games]))
        return "\n".join(map(_entry, found))

    def rules(self, *, variant: Name) -> str:
        """Read a game's rules, with advice, and what can be chosen when it starts."""
        game, told = installed().variant(variant), self._ask("rules", variant=variant)
        options = [
            f"Option {name}: {option.about}. One of {', '.join(map(spelt, option.choices))}; "
            f"by default {spelt(option.default)}."
            for name, option in game.options.items()
        ]
        puzzles = {} if self.fair else game.puzzles
        lines = [_entry(game), *told["card"], told["text"], *options]
        return "\n".join(lines + [f"Puzzle {name}: {each.about}" for name, each in puzzles.items()])

    def new_game(
        self,
        *,
        variant: Name,
        options: Options | None = None,
        deal: Deal | None = None,
        puzzle: Puzzle | None = None,
    ) -> str:
        """Start a game. Gives its id, the table and the legal moves."""
        if deal is not None and puzzle is not None:
            raise BadArgument("give a deal or a puzzle, not both")
        return self._view("new", variant=variant, options=options, deal=deal, puzzle=puzzle)

    def state(self, *, game: Id | None = None) -> str:
        """See the table and the legal moves again."""
        return self._view("state", game=game)

    def move(self, *, move: Spelling, game: Id | None = None) -> str:
        """Play one of the legal moves. Gives the table and the legal moves after it."""
        return self._view("move", move=move, game=game)

    def undo(self, *, game: Id | None = None) -> str:
        """Take back the last move."""
        return self._view("undo", game=game)

    def hint(self, *, game: Id | None = None) -> str:
        """Ask for a good move. The hint sees no more cards than you have."""
        hint = self._ask("hint", game=game)
        advice = f"Play {hint['move']}." if hint["move"] else "No way forward was found."
        purpose = [hint["purpose"]["text"]] if "purpose" in hint else []
        return " ".join([advice, *purpose, OUTLOOKS[hint["outlook"]]])

    def close(self, *, game: Id | None = None) -> str:
        """Put a game away for good."""
        self._ask("close", game=game)
        return "The game is closed."

    def _described(self, name: str) -> Json:
        tool = TOOLS[name]
        (schema,) = msgspec.json.schema_components([self.offered[name]])[1].values()
        if "deal" in schema["properties"]:
            one_is_null = [{"properties": {start: {"type": "null"}}} for start in STARTS]
            schema["dependentSchemas"] = {"deal": {"anyOf": one_is_null}}
        return {
            "name": name,
            "title": tool.title,
            "description": getdoc(getattr(self, name)),
            "inputSchema": schema,
            "annotations": {
                "readOnlyHint": tool.only_reads,
                "destructiveHint": tool.destroys,
                "idempotentHint": tool.only_reads,
                "openWorldHint": False,
            },
        }

    def _view(self, method: str, **params: object) -> str:
        state = self._ask(method, view=True, **params)
        return f"Id: {state['game']}\n{state['view']}"

    def _ask(self, method: str, **params: object) -> Any:
        answer = self._dispatcher.answer(encode({"method": method, "params": params}))
        assert answer, "a request with no jsonrpc is always answered"
        reply = json.loads(answer)
        if "error" not in reply:
            return reply["result"]
        if reply["error"]["code"] == CODES[NoSuchGame]:  # whose advice is in the pipe's terms
            why = reply["error"]["message"].partition(";")[0]
            raise NoSuchGame(f"{why}; give an open game's id, or start one with new_game")
        raise PasyansError(reply["error"]["message"])


def _entry(game: Variant) -> str:
    titles = ", ".join([game.title, *game.aliases])
    return f"{game.name}: {titles}" + (f" ({game.family})" if game.family else "")
