"""A rules engine for solitaire. The names here are the whole public face."""

from .core.boards import Board
from .core.cards import ACE, JACK, KING, QUEEN, Card, decks
from .core.effects import ArrangePiles, Effect, MoveCards, SetVar, TurnCards
from .core.errors import (
    AmbiguousMove,
    BadArgument,
    FailedReplay,
    IllegalMove,
    NotAllowed,
    NothingToUndo,
    PasyansError,
    PluginError,
    RecordNotWritten,
    UnreadableInput,
    UnreadableMove,
)
from .core.events import Dealt, Event, Moved, Redone, Undone
from .core.game import Game
from .core.hooks import hookimpl
from .core.moves import Move
from .core.notation import Notation
from .core.plugins import installed_variants, load_plugin
from .core.position import Position
from .core.rules import Action, Names, Piles, Rules
from .core.solver.hints import Hint, hint
from .core.solver.search import Solution, solve
from .core.solver.strategy import Strategy
from .core.solver.weights import work
from .core.starts import new_game
from .core.variant import Option, Puzzle, Variant, variant
from .core.vocabulary.building import (
    alternating,
    any_card,
    any_suit,
    down,
    only,
    same_colour,
    same_suit,
    top_card,
    up,
    up_or_down,
)
from .core.vocabulary.dealing import in_turn
from .core.vocabulary.outcomes import cleared, send_home, turn_up
from .core.vocabulary.piles import (
    cells,
    columns,
    discard_pair,
    foundations,
    stock,
    supermove,
    waste,
)
from .core.vocabulary.stocks import deal_to, draw, refill
from .core.zones import Cover, Zone, because

__all__ = [
    "Board",
    "ACE",
    "JACK",
    "KING",
    "QUEEN",
    "Card",
    "decks",
    "ArrangePiles",
    "Effect",
    "MoveCards",
    "SetVar",
    "TurnCards",
    "AmbiguousMove",
    "BadArgument",
    "FailedReplay",
    "IllegalMove",
    "NotAllowed",
    "NothingToUndo",
    "PasyansError",
    "PluginError",
    "RecordNotWritten",
    "UnreadableInput",
    "UnreadableMove",
    "Dealt",
    "Event",
    "Moved",
    "Redone",
    "Undone",
    "Game",
    "hookimpl",
    "Move",
    "Notation",
    "installed_variants",
    "load_plugin",
    "Position",
    "Action",
    "Names",
    "Piles",
    "Rules",
    "Hint",
    "hint",
    "Solution",
    "solve",
    "Strategy",
    "work",
    "new_game",
    "Option",
    "Puzzle",
    "Variant",
    "variant",
    "alternating",
    "any_card",
    "any_suit",
    "down",
    "only",
    "same_colour",
    "same_suit",
    "top_card",
    "up",
    "up_or_down",
    "in_turn",
    "cleared",
    "send_home",
    "turn_up",
    "cells",
    "columns",
    "discard_pair",
    "foundations",
    "stock",
    "supermove",
    "waste",
    "deal_to",
    "draw",
    "refill",
    "Cover",
    "Zone",
    "because",
]
