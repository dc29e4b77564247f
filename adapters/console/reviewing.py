"""What the console says of a review."""

from pasyans import Game, counted, message

from ...core.messages import Language, Message
from ...core.review.review import Review
from .wording import paragraph

PEEKS = message("The solver looks at the hidden cards, so a win may need luck to find.")
OUTLOOKS = {
    "solved": message("This game can still be won: the solver has found a win."),
    "unsolvable": message("This game can't be won from here: a complete search proves it."),
    "unknown": message("The search stopped with no win found, and no proof that there is none."),
}


def told(language: Language, *sentences: Message) -> str:
    """A paragraph of the solver's findings, which owns up to how it got them."""
    return paragraph(" ".join(map(language.word, [*sentences, PEEKS])))


def findings(found: Review, game: Game) -> list[Message]:
    if found.verdict == "won":
        return [counted("Won in {count} move.", "Won in {count} moves.", game.now.move_count)]
    if found.verdict == "winnable":
        return [OUTLOOKS["solved"]]
    if found.verdict == "never":
        return [message("No move is to blame: a complete search proves that this deal has no win.")]
    if found.lost_at is None:
        return [OUTLOOKS["unknown"], *_last_win(found)]
    if found.better is None:
        return [
            message("It is proved that no win exists after move {move}.", move=found.lost_by),
            message("No win was found before it either, so the game may have been lost sooner."),
        ]
    named = {"move": found.lost_at, "played": game.history[found.lost_at - 1]}
    instead = message("In its place, {better} would have kept a win.", better=found.better)
    if found.proved:
        return [
            message("Move {move}, {played}, lost the game.", **named),
            instead,
            message("Both are proved."),
        ]
    return [
        message("Move {move}, {played}, may have lost the game, but that is not proved.", **named),
        instead,
        message("It is proved that no win exists after move {move}.", move=found.lost_by),
    ]


def rewound(found: Review, game: Game, undone: int) -> list[Message]:
    """After `rewind` has taken back so many moves."""
    if not undone:
        return [*findings(found, game), message("No move was taken back.")]
    back = counted(
        "Took back {count} move, to a position that can be won.",
        "Took back {count} moves, to a position that can be won.",
        undone,
    )
    if found.proved:
        return [back, message("It is proved to be the last.")]
    return [back, message("It is not proved to be the last.")]


def _last_win(found: Review) -> list[Message]:
    if found.winnable_until is None:
        return []
    return [message("A win was there before move {move}.", move=found.winnable_until + 1)]
