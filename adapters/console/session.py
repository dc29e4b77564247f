"""A sitting at the console: reads a line, does what it says, and shows the result."""

import re
import shlex
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from ...core.errors import (
    BadArgument,
    NotAllowed,
    PasyansError,
    plural,
    quoted,
)
from ...core.game import Game
from ...core.moves import Move
from ...core.solver.ending import ending
from ...core.starts import begin, new_game
from ...core.text import plain, uncommented
from ..cli.output import printable, results, say
from ..storage import home, new_record
from . import last_game, wording
from .lines import at_terminal, typed
from .moving import play_typed
from .screen import show

COMMANDS = ("undo", "redo", "moves", "hint", "finish", "restart", "new", "rules", "help", "quit")
SHORT = {"u": "undo", "r": "redo", "m": "moves", "h": "hint", "?": "help", "q": "quit"}
_DEAL_SIGN = re.compile(r"^\s*(new)\s*#(?=\d)", re.IGNORECASE)  # in `new #617` it is no comment


class Session:
    """The game in hand, which is always being recorded. A command's docstring is its help."""

    def __init__(self, game: Game, notation: str | None) -> None:
        self.game = game
        self._notation = notation
        self._over = False
        self.commands: dict[str, Callable[..., None]] = {n: getattr(self, n) for n in COMMANDS}

    @property
    def record(self) -> Path:
        assert self.game.journal
        return self.game.journal.path

    def run(self) -> None:
        """Plays until `quit`, Ctrl+C or the end of the input."""
        with closing(self), suppress(BrokenPipeError):
            with suppress(KeyboardInterrupt):
                self._open()
                for line in typed([*self.commands, *self.game.position.referee.actions]):
                    try:
                        self._obey(line)
                    except PasyansError as error:
                        _tell(wording.paragraph(str(error)))
                    if self._over:
                        break
            _tell("The game is saved. To go on with it, run pasyans play --resume, or later:")
            _tell(f"  pasyans play --resume {shlex.quote(str(self.record))}")

    def close(self) -> None:
        self.game.close()

    def undo(self) -> None:
        """take back the last move"""
        self.game.undo()
        self._show()

    def redo(self) -> None:
        """bring back the move last undone"""
        self.game.redo()
        self._show()

    def moves(self) -> None:
        """list the legal moves"""
        say(wording.listed(self.game.state()))

    def hint(self) -> None:
        """suggest a move"""
        from ...core.solver.hints import hint

        if self.game.status != "playing":
            say(self._ending())
        elif (advice := hint(self.game)).move:
            move = wording.described(Move(advice.move), self.game.state())
            say(wording.paragraph(f"Hint: {move}. {wording.OUTLOOKS[advice.outlook]}"))
        elif advice.outlook == "lost":
            say("This position is lost: no move leads to a win. You can undo or restart.")
        else:
            say("No move seems to help. You can undo or restart.")

    def finish(self) -> None:
        """play the rest, when only moves home are left"""
        if self.game.status != "playing":
            raise NotAllowed(f"the game is {self.game.status}")
        if not (moves := ending(self.game.position)):
            raise NotAllowed("can't finish yet: moves home alone don't win from here")
        try:
            for move in moves:
                self.game.play(move)
        finally:
            self._show()

    def restart(self) -> None:
        """start the same deal again"""
        start, header = self.game.moment(0).position, self.game.header
        self._switch(begin(start, deal=header.deal, puzzle=header.puzzle, record=self._next()))

    def new(self, deal: str | None = None) -> None:
        """start a random deal, or with a number that one: new 617"""
        if deal is not None and not re.fullmatch("[0-9]{1,40}", deal):
            raise BadArgument(f"write new, or new and a deal's number; not {quoted(deal)}")
        number = None if deal is None else int(deal)
        variant, options = self.game.position.referee.variant, self.game.header.options
        self._switch(new_game(variant, number, options=options, record=self._next()))

    def rules(self) -> None:
        """show this game's rules and advice"""
        say(wording.rules_of(self.game.position.referee.variant))

    def help(self) -> None:
        """show this help; an empty line shows the board again"""
        say(f"{wording.MOVES_HELP}\nCommands:")
        letters = {name: f", {letter}" for letter, name in SHORT.items()}
        for name, command in self.commands.items():
            say(f"  {name + letters.get(name, ''):<12}{command.__doc__}")
        if any(zone.cover for zone in self.game.position.referee.zones):
            say(wording.LEGEND)

    def quit(self) -> None:
        """leave; the game is saved, as it is after Ctrl+C or Ctrl+D"""
        self._over = True

    def _obey(self, line: str) -> None:
        text = uncommented(_DEAL_SIGN.sub(r"\1 ", plain(line))).strip()
        word, *rest = text.lower().split() or [""]
        name = SHORT.get(word, word)
        if not text:
            if at_terminal():
                self._show()
        elif name not in self.commands or text in self.game.legal_moves():
            play_typed(self.game, text, self._notation, self.commands)
            self._show()
        elif len(rest) > (name == "new"):
            raise BadArgument(f"{name} can't take {quoted(' '.join(rest))}")
        else:
            self.commands[name](*rest)

    def _next(self) -> Path:
        return new_record(home(), self.game.header.variant)

    def _switch(self, game: Game) -> None:
        _tell(f"The game that you left is saved in {self.record}")
        left, self.game = self.game, game
        left.close()
        self._open()

    def _open(self) -> None:
        last_game.remember(self.record)
        say("\n".join(wording.welcome(self.game)))
        self._show()

    def _show(self) -> None:
        say("")
        show(self.game.state(), self.game.position.referee.layout, results())
        if self.game.status != "playing":
            say(self._ending())
        elif ending(self.game.position):
            say("Only moves home are left: type finish.")

    def _ending(self) -> str:
        moves = plural(self.game.now.move_count, "move")
        return wording.ENDINGS[self.game.status].format(moves=moves)


def _tell(text: str) -> None:
    """Refusals and remarks are no results, so they go to standard error."""
    if sys.stderr:
        print(printable(text), file=sys.stderr, flush=True)
