"""The console's loop: reads a line, does what it says, and shows the result.

The hints and the solver are imported by the commands that use them, to keep the start quick.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from pasyans import (
    AmbiguousMove,
    BadArgument,
    Game,
    NotAllowed,
    NothingToUndo,
    PasyansError,
    PluginError,
    UnreadableMove,
    counted,
    message,
    new_game,
    read_card,
)

from ...core.dealing.new_game import begin_again
from ...core.errors import quoted
from ...core.messages import Language, either
from ...core.model.deal_numbers import typed_deal
from ...core.paths import home
from ...core.play.tapping.taps import Whereabouts
from ...core.plugins.notations import masked
from ...core.solver.autofinish import ending
from ...core.text import plain, uncommented
from ..library.folder import new_record
from ..library.notes import note_last_played
from ..notations.cards.moves import read_tap
from ..output import for_stderr, language, results, say
from . import wording
from .terminal import at_terminal, remark, show, typed

if TYPE_CHECKING:
    from ...core.player.hints import Hint

COMMANDS = (
    "undo",
    "redo",
    "moves",
    "hint",
    "think",
    "winnable",
    "rewind",
    "finish",
    "restart",
    "new",
    "rules",
    "help",
    "quit",
)
WITH_A_WORD = ("undo", "new")
SHORT = {"u": "undo", "r": "redo", "m": "moves", "h": "hint", "?": "help", "q": "quit"}
OVER = {
    "won": message("the game is won"),
    "lost": message("the game is lost"),
    "stuck": message("the game is stuck"),
}
_DEAL_SIGN = re.compile(r"^\s*(new)\s*#(?=\d)", re.IGNORECASE)  # in `new #617` it is no comment


class Session:
    """The game in hand, which is always being recorded. A command's docstring is its help."""

    def __init__(self, game: Game, notation: str | None, *, winnable: bool = False) -> None:
        self.game = game
        self._deals_winnable = winnable
        self._notation = notation
        self._over = False
        self._thought_about: Game | None = None  # its hints follow the longer look
        self.is_last = True  # whether `play --resume` would find this game
        self.commands: dict[str, Callable[..., None]] = {n: getattr(self, n) for n in COMMANDS}

    @property
    def record(self) -> Path:
        assert self.game.journal
        return self.game.journal.path

    def run(self) -> None:
        """Plays until `quit`, Ctrl+C or the end of the input."""
        with suppress(KeyboardInterrupt):
            self._open()
            for line in typed([*self.commands, *self.game.setup.actions]):
                try:
                    self._run_line(line)
                except PasyansError as error:
                    why = for_stderr(error.reason)
                    remark(wording.paragraph(why) if at_terminal() else why)
                if self._over:
                    break

    def undo(self, count: str = "1") -> None:
        """take back the last move, or with a number that many: undo 5"""
        if not re.fullmatch("0*[1-9][0-9]{0,40}", count):
            raise BadArgument(
                message("write undo, or undo and a number of moves; not {text}", text=quoted(count))
            )
        if 0 < (standing := self._undoable()) < int(count):
            raise NothingToUndo(
                counted(
                    "there is only {count} move to undo",
                    "there are only {count} moves to undo",
                    standing,
                )
            )
        for _ in range(int(count)):
            self.game.undo()
        self._show()

    def redo(self) -> None:
        """bring back the move last undone"""
        self.game.redo()
        self._show()

    def moves(self) -> None:
        """list the legal moves"""
        say(wording.listed(self.game.state(), language()))

    def hint(self) -> None:
        """suggest a move"""
        say(
            wording.ending(self.game) or wording.advice(self._hint(), self.game.state(), language())
        )

    def think(self) -> None:
        """look longer for a hint, where all cards are known"""
        self._thought_about = self.game
        self.hint()

    def _hint(self) -> "Hint":
        from ...core.player.hints import hint

        found = hint(self.game, longer=self._thought_about is self.game)
        if found.outlook != "winning":
            self._thought_about = None
        return found

    def winnable(self) -> None:
        """ask the solver, which sees the hidden cards, if a win is left"""
        from ...core.solver.solve import solve
        from . import reviewing

        if self.game.status == "won" and (won := wording.ending(self.game)):
            say(won)
        else:
            say(reviewing.told(language(), reviewing.OUTLOOKS[solve(self.game.position).verdict]))

    def rewind(self) -> None:
        """go back to the last position that can be won"""
        from ...core.review.review import rewind
        from . import reviewing

        standing = self.game.now.move_count
        found = rewind(self.game)
        if undone := standing - self.game.now.move_count:
            self._show()
        say(reviewing.told(language(), *reviewing.rewound(found, self.game, undone)))

    def finish(self) -> None:
        """play the rest, when only moves home are left"""
        if self.game.status != "playing":
            raise NotAllowed(OVER[self.game.status])
        if not (moves := ending(self.game.position)):
            raise NotAllowed(message("can't finish yet: moves home alone don't win from here"))
        try:
            for move in moves:
                self.game.play(move)
        finally:
            self._show()

    def restart(self) -> None:
        """start the same deal again"""
        again = begin_again(self.game, self._next_record())
        again.announce(again.events[0])
        self._switch(again)

    def new(self, deal: str | None = None) -> None:
        """start a random deal; or that one, new 617; or new winnable"""
        variant, options = self.game.setup.variant, self.game.header.options
        if deal == "winnable" or (deal is None and self._deals_winnable):
            from ...core.review.winnable import winnable_deal

            deal = str(winnable_deal(variant, options))
        number = None if deal is None else typed_deal(deal)
        self._switch(new_game(variant, number, options=options, record=self._next_record()))

    def rules(self) -> None:
        """show this game's rules and advice"""
        say(wording.rules_of(self.game.setup.variant, self.game.setup.options, language()))

    def help(self) -> None:
        """show this help; an empty line shows the board again"""
        letters = {name: f", {letter}" for letter, name in SHORT.items()}
        helps = {n + letters.get(n, ""): c.__doc__ or "" for n, c in self.commands.items()}
        say(wording.help_for(self.game, helps, language()))

    def quit(self) -> None:
        """leave; the game is saved, as it is after Ctrl+C or Ctrl+D"""
        self._over = True

    def _run_line(self, line: str) -> None:
        text = uncommented(_DEAL_SIGN.sub(r"\1 ", plain(line))).strip()
        if not text:
            if at_terminal():
                self._show()
            return
        word, *rest = text.lower().split()
        name = "quit" if word == "exit" else SHORT.get(word, word)
        is_command = name in self.commands and len(rest) <= (1 if name in WITH_A_WORD else 0)
        if is_command and text not in self.game.legal_moves():  # a plugin's action may share a name
            self.commands[name](*rest)
        else:
            self._play(text)

    def _play(self, text: str) -> None:
        move = _untranslated(text, self.game.setup.actions, language())
        _play_typed(self.game, move, self._notation, self.commands)
        self._show()

    def _undoable(self) -> int:
        count, moment = 0, self.game.now
        while moment.previous:
            count, moment = count + 1, moment.previous
        return count

    def _next_record(self) -> Path:
        return new_record(home(), self.game.header.variant)

    def _switch(self, game: Game) -> None:
        remark(message("The game that you left is saved in {record}", record=self.record))
        left, self.game = self.game, game
        left.close()
        self._open()

    def _open(self) -> None:
        say(wording.welcome(self.game, language()))
        self._show()

    def _show(self) -> None:
        # Each time, as another console may have been played in since; but one warning is enough.
        self.is_last = self.is_last and note_last_played(home(), self.game, self.record)
        say("")
        show(self.game.state(), self.game.setup.layout, results())
        self._comment()

    def _comment(self) -> None:
        if end := wording.ending(self.game):
            say(wording.paragraph(language().word(end)))
        elif self._can_finish():
            say(message("Only moves home are left: type finish."))
        elif self.game.state()["picked"]:
            say(message("Name the card or the place that goes with what you have picked."))
        elif self.game.tapped:
            say(message("That card has another choice: name it again to try it."))

    def _can_finish(self) -> bool:
        with suppress(PluginError):  # a rule that fails further on must not stop play here
            return bool(ending(self.game.position))
        return False


def _play_typed(game: Game, text: str, notation: str | None, commands: Iterable[str]) -> None:
    """Plays the move, or raises why not. A word that is no move may be a slip for a command."""
    errors = []
    for name in dict.fromkeys([notation or "cards", "cards"]):
        try:
            tap = name == "cards" and (
                _tapped_copy(game, text) or read_tap(masked(game.position), text)
            )
            return game.tap(*tap) if tap else game.play(text, name)
        except AmbiguousMove:
            raise
        except UnreadableMove as error:
            errors.append(error)
    words = [*commands, *game.setup.actions]
    first = text.lower().split()[0]
    if near := [first] if first in words else get_close_matches(first, words, 2):
        advice = message("did you mean {names}?", names=either(near))
        raise UnreadableMove(
            message("{text} is no move or command; {advice}", text=quoted(text), advice=advice)
        )
    raise errors[0]


def _untranslated(text: str, actions: Iterable[str], language: Language) -> str:
    """An action may be typed as the rules call it in the player's language."""
    labels = {name: language.text(name, "label").lower() for name in actions}
    names = {label: name for name, label in labels.items() if label != name}
    first, space, rest = text.partition(" ")
    return names.get(first.lower(), first) + space + rest


def _tapped_copy(game: Game, text: str) -> Whereabouts | None:
    """With two decks, the name of the card that was just tapped means that copy."""
    if not game.tapped:
        return None
    zone, count = game.tapped
    card = game.position[zone][-count]
    return (
        game.tapped if card.face_up and card == read_card(text, game.setup.unusual_cards) else None
    )
