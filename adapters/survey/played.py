"""The survey that has a player play each deal."""

from functools import cache

from attrs import frozen

from pasyans import Game, IllegalMove, PluginError, UnreadableInput, new_game

from ...core.dealing.first_position import secret_deal
from ...core.dealing.new_game import begin
from ...core.errors import quoted
from ...core.learning.progress import Progress
from ...core.play.observers import unobserved
from .fingerprints import digest
from .players import Player
from .question import OnMove, Question, Row

ENDS = ("won", "lost", "stuck", "gave up", "out of moves")
_progress_in = cache(Progress)


@frozen
class Played(Question):
    """Does this player win the deal, knowing only what it has seen?

    With a `secret`, the deal `n` is the nth game of a fair pipe that has that secret.
    """

    player: Player
    max_moves: int
    max_seconds: float  # for one move
    secret: bytes | None = None

    def prepare(self) -> None:
        super().prepare()
        self.player.prepare()

    def answer(self, deal: int, on_move: OnMove) -> Row:
        with unobserved():  # nobody is at the table
            if self.secret is None:
                game = new_game(self.variant, deal, options=self.options)
            else:
                game = begin(secret_deal(self.setup, self.secret, deal))
            start = game.position
            end = self._play(game, on_move)
        progress = round(_progress_in(game.setup).between(start, game.position), 4)
        finding = {"won": end == "won", "length": game.now.move_count, "end": end}
        return {**finding, "progress": progress, **self._terms(), **self.kept(game.history)}

    def check(self, row: Row) -> None:
        check_played(row)
        terms = self._terms()
        if row["player"] != self.player.name:
            raise UnreadableInput(f"it is for another player, {quoted(row['player'])}")
        if row.get("player_version") != self.player.version:
            raise UnreadableInput(f"it is for another version of the player {self.player.name}")
        if row.get("max_moves") != self.max_moves:
            raise UnreadableInput(f"it was made with --max-moves {quoted(row.get('max_moves'))}")
        if row.get("secret") != terms.get("secret"):
            had = "another --secret" if self.secret else "a --secret"
            raise UnreadableInput(f"it was made with {had if 'secret' in row else 'no --secret'}")
        self.check_kept(row)

    def why_lost(self, move: int, how: str) -> str:
        when = f"at move {move}" if move else "before its first move"
        return f"the player {self.player.name} ended its process {when}: {how}"

    def why_stopped(self, move: int) -> str:
        return (
            f"the player {self.player.name} took more than {self.max_seconds:g} s over "
            f"move {move}; --max-seconds gives it longer"
        )

    def _terms(self) -> Row:
        name, version = self.player.name, self.player.version
        terms = {"player": name, "player_version": version, "max_moves": self.max_moves}
        return terms | {"secret": digest([b"name", self.secret])} if self.secret else terms

    def _play(self, game: Game, on_move: OnMove) -> str:
        """Play to one of the `ENDS`."""
        choose = self.player.chooser_for(game)
        while game.status == "playing":
            if game.now.move_count == self.max_moves:
                return "out of moves"
            on_move(game.now.move_count + 1)
            move = choose()
            if move is None:
                return "gave up"
            self._make(move, game)
        return game.status

    def _make(self, move: object, game: Game) -> None:
        name, number = self.player.name, game.now.move_count + 1
        if not isinstance(move, str):
            raise PluginError(
                f"the player {name} gave {quoted(move)} for move {number}; "
                "it must return one of legal_moves(), or None to give up"
            )
        try:
            game.play(move)
        except IllegalMove as error:
            raise PluginError(
                f"the player {name} chose {quoted(move)} for move {number}, "
                f"which is illegal: {error}"
            ) from None


def check_played(row: Row) -> None:
    """Raise `UnreadableInput` unless this is a row of some player's survey."""
    end, progress = row.get("end"), row.get("progress", 0)
    if not (
        isinstance(row.get("player"), str)
        and isinstance(row.get("length"), int)
        and end in ENDS
        and row.get("won") is (end == "won")
        and isinstance(progress, int | float)
        and 0 <= progress <= 1
    ):
        raise UnreadableInput(
            "it is no line of a player's survey, which has a player, a whole number for "
            "length, a progress from 0 to 1, and true or false for won, as its end says"
        )
