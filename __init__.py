"""A rules engine for solitaire. The names here are the whole public face."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from .core import COMPILED
from .core.dealing.new_game import new_game
from .core.errors import (
    AmbiguousMove,
    BadArgument,
    IllegalMove,
    NotAllowed,
    NothingToUndo,
    PasyansError,
    PluginError,
    RecordNotWritten,
    UnreadableInput,
    UnreadableMove,
)
from .core.messages import counted, message
from .core.model.board import Board
from .core.model.cards import ACE, JACK, JOKER, KING, QUEEN, Card, Cards, Colour, Suit, card
from .core.model.effects import ArrangePiles, Effect, MoveCards, SetVar, TurnCards
from .core.model.events import Dealt, Event, Moved, Redone, Told, Undone
from .core.model.moves import Move
from .core.model.position import Position
from .core.model.spelling import read_card
from .core.play.game import FailedReplay, Game
from .core.plugins.hooks import hookimpl
from .core.plugins.notations import notation_named
from .core.plugins.registry import installed_variants, load_plugin, rules_of
from .core.replay.pickling import teach_pickle as _teach_pickle
from .core.rules.actions import Action
from .core.rules.notation import Notation, Transcript
from .core.rules.reasons import because
from .core.rules.rules import Deal, Names, Piles, Rules
from .core.rules.setup import Setup, setup_of
from .core.rules.shortcuts import lists_cards
from .core.rules.strategy import Strategy
from .core.rules.variables import Var
from .core.rules.variant import Option, Puzzle, Variant, variant
from .core.rules.zones import Condition, Cover, Pair, Zone, ZoneFields
from .core.text import words as split_words
from .core.vocabulary.cards.building import (
    adds_up,
    alternating,
    any_card,
    any_suit,
    at_most,
    down,
    of_suit,
    only,
    other_suit,
    pair_of,
    same_colour,
    same_rank,
    same_suit,
    series,
    top_card,
    up,
    up_or_down,
)
from .core.vocabulary.cards.decks import decks, pack
from .core.vocabulary.cards.sets import (
    each_card,
    in_order,
    made_of,
    of_a_kind,
    starts_with,
    sums_to,
)
from .core.vocabulary.deals.dealing import aces_home, in_turn, sink_kings, stairs
from .core.vocabulary.deals.redeals import deal_again, gather, redeal, rotate
from .core.vocabulary.deals.rounds import deal_rounds, restock
from .core.vocabulary.deals.stocks import deal_to, draw, refill
from .core.vocabulary.facts import each_pile, filled, has_cards, holding, var_is
from .core.vocabulary.goals.outcomes import (
    cleared,
    discarded,
    lined_up,
    not_needed,
    reaches,
    remove_run,
    send_home,
    turn_up,
)
from .core.vocabulary.goals.points import (
    card_count,
    per_card,
    per_move,
    per_redeal,
    per_run,
    per_turn,
    provided,
)
from .core.vocabulary.goals.weights import work
from .core.vocabulary.logic import all_of, any_of, if_then, none_of, when
from .core.vocabulary.moves.arrivals import discard_pair, discard_set, only_from, underneath
from .core.vocabulary.moves.conditions import (
    frees_for_home,
    from_base,
    into_space,
    lands_on,
    moves_by,
    moving,
    not_on_base,
    only_to,
    outranked,
    rank_in,
    run_of,
    whole_pile,
    whole_run,
)
from .core.vocabulary.moves.runs import supermove
from .core.vocabulary.zones.figures import close_gaps, close_up, figure, grid, neighbours, touching
from .core.vocabulary.zones.foundations import foundations
from .core.vocabulary.zones.gaps import (
    follows_previous,
    leads_to_next,
    previous_is,
    shuffle_rows,
    take_out,
)
from .core.vocabulary.zones.piles import cells, columns, discards, reserves, stock, vary, waste

if TYPE_CHECKING:
    from .core.conformance.check import check
    from .core.conformance.report import CheckFailed
    from .core.play.knowing.knowledge import Knowledge
    from .core.player.hints import Hint, hint
    from .core.plugins.rule_files import read_variant, write_variant
    from .core.replay.load import load
    from .core.solver.solve import Solution, solve
else:
    # These are imported when first used, since they would add half to the time of each start.
    _LATER = {
        "check": ".core.conformance.check",
        "CheckFailed": ".core.conformance.report",
        "Knowledge": ".core.play.knowing.knowledge",
        "Hint": ".core.player.hints",
        "hint": ".core.player.hints",
        "Solution": ".core.solver.solve",
        "solve": ".core.solver.solve",
        "load": ".core.replay.load",
        "read_variant": ".core.plugins.rule_files",
        "write_variant": ".core.plugins.rule_files",
    }

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(_import_module(_LATER[name], __name__), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "ACE",
    "COMPILED",
    "JACK",
    "JOKER",
    "KING",
    "QUEEN",
    "Action",
    "AmbiguousMove",
    "ArrangePiles",
    "BadArgument",
    "Board",
    "Card",
    "Cards",
    "CheckFailed",
    "Colour",
    "Condition",
    "Cover",
    "Deal",
    "Dealt",
    "Effect",
    "Event",
    "FailedReplay",
    "Game",
    "Hint",
    "IllegalMove",
    "Knowledge",
    "Move",
    "MoveCards",
    "Moved",
    "Names",
    "NotAllowed",
    "Notation",
    "NothingToUndo",
    "Option",
    "Pair",
    "PasyansError",
    "Piles",
    "PluginError",
    "Position",
    "Puzzle",
    "RecordNotWritten",
    "Redone",
    "Rules",
    "SetVar",
    "Setup",
    "Solution",
    "Strategy",
    "Suit",
    "Told",
    "Transcript",
    "TurnCards",
    "Undone",
    "UnreadableInput",
    "UnreadableMove",
    "Var",
    "Variant",
    "Zone",
    "ZoneFields",
    "aces_home",
    "adds_up",
    "all_of",
    "alternating",
    "any_card",
    "any_of",
    "any_suit",
    "at_most",
    "because",
    "card",
    "card_count",
    "cells",
    "check",
    "cleared",
    "close_gaps",
    "close_up",
    "columns",
    "counted",
    "deal_again",
    "deal_rounds",
    "deal_to",
    "decks",
    "discard_pair",
    "discard_set",
    "discarded",
    "discards",
    "down",
    "draw",
    "each_card",
    "each_pile",
    "figure",
    "filled",
    "follows_previous",
    "foundations",
    "frees_for_home",
    "from_base",
    "gather",
    "grid",
    "has_cards",
    "hint",
    "holding",
    "hookimpl",
    "if_then",
    "in_order",
    "in_turn",
    "installed_variants",
    "into_space",
    "lands_on",
    "leads_to_next",
    "lined_up",
    "lists_cards",
    "load",
    "load_plugin",
    "made_of",
    "message",
    "moves_by",
    "moving",
    "neighbours",
    "new_game",
    "none_of",
    "not_needed",
    "not_on_base",
    "notation_named",
    "of_a_kind",
    "of_suit",
    "only",
    "only_from",
    "only_to",
    "other_suit",
    "outranked",
    "pack",
    "pair_of",
    "per_card",
    "per_move",
    "per_redeal",
    "per_run",
    "per_turn",
    "previous_is",
    "provided",
    "rank_in",
    "reaches",
    "read_card",
    "read_variant",
    "redeal",
    "refill",
    "remove_run",
    "reserves",
    "restock",
    "rotate",
    "rules_of",
    "run_of",
    "same_colour",
    "same_rank",
    "same_suit",
    "send_home",
    "series",
    "setup_of",
    "shuffle_rows",
    "sink_kings",
    "solve",
    "split_words",
    "stairs",
    "starts_with",
    "stock",
    "sums_to",
    "supermove",
    "take_out",
    "top_card",
    "touching",
    "turn_up",
    "underneath",
    "up",
    "up_or_down",
    "var_is",
    "variant",
    "vary",
    "waste",
    "when",
    "whole_pile",
    "whole_run",
    "work",
    "write_variant",
]

_teach_pickle()
