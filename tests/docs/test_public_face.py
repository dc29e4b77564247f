"""What programs may rely on. A name may be added here, but never removed or changed."""

import inspect
import re

import pytest

import pasyans
from support.processes import ROOT

PLAYING = """
    new_game load solve hint installed_variants Game Position Move Card Board Solution Hint
    Event Dealt Moved Told Undone Redone
    Effect MoveCards TurnCards ArrangePiles SetVar COMPILED
    Knowledge
"""
ERRORS = """
    PasyansError IllegalMove UnreadableMove AmbiguousMove FailedReplay NothingToUndo BadArgument
    UnreadableInput RecordNotWritten NotAllowed PluginError CheckFailed
"""
PLUGINS = """
    hookimpl load_plugin check variant Variant Option Puzzle Rules Zone Cover Action because
    lists_cards
    Strategy work Notation Transcript notation_named read_card split_words
    Deal Names Piles Cards Pair Condition ZoneFields
    rules_of read_variant write_variant Setup setup_of message counted
"""
VOCABULARY = """
    ACE JACK QUEEN KING decks in_turn columns cells foundations stock waste
    up down up_or_down same_suit same_colour same_rank alternating any_suit any_card top_card only
    only_from sink_kings aces_home deal_rounds restock
    supermove discard_pair draw deal_to refill turn_up remove_run send_home not_needed cleared
    other_suit stairs
    JOKER card reserves discards grid figure touching close_gaps adds_up at_most discard_set
    discarded lined_up series underneath redeal gather reaches
    whole_run frees_for_home lands_on not_on_base
    Colour Suit Var of_suit pair_of only_to into_space whole_pile run_of moving from_base moves_by
    outranked rank_in pack filled has_cards var_is each_pile holding neighbours close_up
    follows_previous leads_to_next take_out shuffle_rows any_of all_of none_of if_then when vary
    card_count per_move per_card per_run per_turn per_redeal provided deal_again rotate of_a_kind
    made_of in_order sums_to each_card starts_with
    previous_is
"""
MEMBERS = {
    "Game": "legal_moves play tap undo redo status state position events history fork save "
    "record_to close knowledge sample",
    "Knowledge": "legal_moves seen status vars setup sample",
    "Position": "legal_moves status after apply top names piles count empty lifted vars shuffled",
    "Card": "parse turned",
    "Move": "between",
}
SIGNATURES = {
    "new_game": "variant deal puzzle board options record",
    "load": "path resume",
    "solve": "position shortest max_states",
    "hint": "game longer",
    "check": "variant options games",
    "variant": "name title options puzzles revision family aliases",
}
MANUAL = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
SOURCE = "".join(file.read_text("utf-8") for file in ROOT.glob("core/**/*.py"))


def test_the_names_are_these():
    assert sorted(pasyans.__all__) == sorted(f"{PLAYING}{ERRORS}{PLUGINS}{VOCABULARY}".split())


@pytest.mark.parametrize("name", pasyans.__all__)
def test_a_name_has_a_docstring_and_is_in_the_manual(name):
    value = getattr(pasyans, name)
    if inspect.isclass(value) or inspect.isroutine(inspect.unwrap(value)):
        assert value.__doc__
    else:
        assert re.search(f'^{name} = .*\n"""', SOURCE, re.MULTILINE)
    assert re.search(rf"`[^`\n]*\b{name}\b[^`\n]*`", MANUAL)


@pytest.mark.parametrize("owner", MEMBERS)
def test_a_member_has_a_docstring_and_is_in_the_manual(owner):
    for member in MEMBERS[owner].split():
        assert getattr(getattr(pasyans, owner), member).__doc__
        assert re.search(rf"`(\w+\.)?{member}\b", MANUAL), member


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_keeps_its_arguments(name):
    assert " ".join(inspect.signature(getattr(pasyans, name)).parameters) == SIGNATURES[name]
