"""The built-in notations: a plugin like any other."""

from ...core.plugins.hooks import hookimpl
from ...core.rules.notation import Notation
from . import cards, columns, piles, ruby, standard


@hookimpl
def pasyans_notations() -> list[Notation]:
    return [
        Notation(
            "cards",
            read_move=cards.read_move,
            write_move=cards.write_move,
            split=cards.split,
            read_board=piles.read_board,
            write_board=piles.write_board,
        ),
        Notation(
            "standard",
            games=standard.GAMES,
            read_move=standard.read_move,
            write_move=standard.write_move,
            split=standard.split,
            autoplay=standard.AUTOPLAY,
            read_board=columns.read_board,
            write_board=columns.write_board,
        ),
        Notation(
            "ruby",
            games=ruby.GAMES,
            read_move=ruby.read_move,
            write_move=ruby.write_move,
            split=ruby.split,
            read_board=ruby.read_board,
            write_board=ruby.write_board,
        ),
    ]
