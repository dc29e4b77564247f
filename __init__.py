"""A rules engine for solitaire. The names here are the whole public face."""

from .core.boards import Board
from .core.cards import ACE, JACK, KING, QUEEN, Card, decks
from .core.conformance import CheckFailed, check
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
from .core.records.replay import load
from .core.rules import Action, Deal, Names, Piles, Rules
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
    same_rank,
    same_suit,
    top_card,
    up,
    up_or_down,
)
from .core.vocabulary.dealing import in_turn
from .core.vocabulary.outcomes import cleared, not_needed, remove_run, send_home, turn_up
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
    "ACE",
    "JACK",
    "KING",
    "QUEEN",
    "Action",
    "AmbiguousMove",
    "ArrangePiles",
    "BadArgument",
    "Board",
    "Card",
    "CheckFailed",
    "Cover",
    "Deal",
    "Dealt",
    "Effect",
    "Event",
    "FailedReplay",
    "Game",
    "Hint",
    "IllegalMove",
    "Move",
    "MoveCards",
    "Moved",
    "Names",
    "NotAllowed",
    "Notation",
    "NothingToUndo",
    "Option",
    "PasyansError",
    "Piles",
    "PluginError",
    "Position",
    "Puzzle",
    "RecordNotWritten",
    "Redone",
    "Rules",
    "SetVar",
    "Solution",
    "Strategy",
    "TurnCards",
    "Undone",
    "UnreadableInput",
    "UnreadableMove",
    "Variant",
    "Zone",
    "alternating",
    "any_card",
    "any_suit",
    "because",
    "cells",
    "check",
    "cleared",
    "columns",
    "deal_to",
    "decks",
    "discard_pair",
    "down",
    "draw",
    "foundations",
    "hint",
    "hookimpl",
    "in_turn",
    "installed_variants",
    "load",
    "load_plugin",
    "new_game",
    "not_needed",
    "only",
    "refill",
    "remove_run",
    "same_colour",
    "same_rank",
    "same_suit",
    "send_home",
    "solve",
    "stock",
    "supermove",
    "top_card",
    "turn_up",
    "up",
    "up_or_down",
    "variant",
    "waste",
    "work",
]
