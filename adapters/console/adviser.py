"""The console for a game that is played elsewhere: it hints, and asks which cards turn up."""

import re
from itertools import groupby

from pasyans import Game, NotAllowed, PasyansError, message

from ...core.messages import Message, joined
from ...core.model.board import Place
from ...core.play.observers import unobserved
from ..output import language, say
from . import wording
from .session import Session

HOW_TO = message(
    "Make each move where you play, and type it here, or type ok for the hinted one. undo takes "
    "back a move or a mistyped card."
)


class Adviser(Session):
    """While cards are untold, a line that is no command names them."""

    def __init__(self, game: Game, notation: str | None, *, winnable: bool = False) -> None:
        super().__init__(game, notation, winnable=winnable)
        self.commands = {"ok": self.ok, **self.commands}

    def ok(self) -> None:
        """make the hinted move"""
        if not (move := self._hint().move):
            raise NotAllowed(message("there is no hint to follow"))
        self.game.play(move)
        self._show()

    def _open(self) -> None:
        say(wording.welcome(self.game, language()))
        if self.game.header.advised:
            say(wording.paragraph(language().word(HOW_TO)))
        self._show()

    def _play(self, text: str) -> None:
        if not self.game.untold:
            super()._play(text)
            return
        cards, trial = re.findall(r"[^\s,;]+", text), self.game.fork()
        try:
            with unobserved():
                for card in cards:  # so that a line with a slip tells none of its cards
                    trial.tell(card)
        except PasyansError as error:
            raise NotAllowed(joined(". ", [error.reason, _question(self.game.untold)])) from None
        for card in cards:
            self.game.tell(card)
        self._show()

    def _comment(self) -> None:
        game = self.game
        if game.untold:
            say(wording.paragraph(language().word(_question(game.untold))))
            return
        super()._comment()
        if game.header.advised and game.status == "playing" and not game.state()["picked"]:
            self.hint()


def _question(untold: tuple[Place, ...]) -> Message:
    if len(untold) == 1:
        return message("Which card has turned up in {zone}?", zone=untold[0][0])
    piles = [(zone, len(list(run))) for zone, run in groupby(zone for zone, _ in untold)]
    zones = joined(", ", [f"{zone} ({count})" if count > 1 else zone for zone, count in piles])
    question = message(
        "Which cards have turned up in {zones}? Type them in that order.", zones=zones
    )
    if len(piles) == len(untold):
        return question
    return joined(" ", [question, message("In a pile, the top card comes last.")])
