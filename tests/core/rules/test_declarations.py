"""A game that is declared wrongly fails at once, and says what to fix."""

import attrs
import pytest

import pasyans as p

DEAL = p.in_turn(rest="t")


def rules(*more, column=None, **changes):
    zones = [p.columns(4, **column or {}), p.foundations(), more]
    return p.Rules(**{"zones": zones, "deal": DEAL} | changes)


def forgetful(position, *move):
    if position.count("f"):
        return p.SetVar("home", True)
    return None


MISTAKES = [
    (lambda: None, "must return Rules"),
    (lambda: rules(zones=[]), "it has no zones"),
    (lambda: rules(zones=p.columns(4)), "give it a `won` rule"),
    (lambda: rules(p.Zone("t1")), "2 zones are named t1; give each its own name, by a word's"),
    (lambda: rules(p.Zone("Free Cell")), "rename the zone 'Free Cell'"),
    (lambda: rules(p.stock), "call it: stock(...)"),
    (lambda: rules("waste"), "`zones` holds 'waste', which is no Zone"),
    (lambda: rules(p.Zone("x", "foundations")), "did you mean foundation?"),
    (lambda: rules(column={"fan": "dwon"}), "did you mean down?"),
    (lambda: rules(column={"emtpy": p.any_card}), "keyword argument 'emtpy'"),
    (lambda: rules(action=[]), "keyword argument 'action'"),
    (lambda: rules(column={"empty": p.KING}), "`empty` of t1 must be a function of (card), not 13"),
    (lambda: rules(column={"empty": p.only}), "call it: only(...)"),
    (lambda: rules(column={"build": p.down}), "call it: down(...)"),
    (lambda: rules(column={"empty": p.same_suit}), "same_suit takes other arguments"),
    (lambda: rules(column={"enter_if": True}), "must be a function of (position, move)"),
    (lambda: rules(column={"cover": "t1"}), "must be a Cover"),
    (lambda: rules(column={"cover": p.Cover("t9")}), "there is no zone 't9'"),
    (lambda: rules(column={"at": 3}), "must be two numbers"),
    (lambda: rules(deal="t"), "`deal` must be a function of (cards, names)"),
    (lambda: rules(deal=lambda cards, names: DEAL(cards[1:], names)), "once: missing: JD"),
    (lambda: rules(deal=lambda cards, names: {"t1": [*cards, cards[0]]}), "once: doubled: JD"),
    (lambda: rules(deal=lambda cards, names: {"t9": cards}), "there is no zone 't9'"),
    (lambda: rules(deal=p.in_turn("t " * 14)), "asks for 56 cards, but there are 52"),
    (lambda: rules(deck=p.pack("S", 9)), "pack takes a list of Suit"),
    (lambda: rules(deck=p.pack(p.Suit("R", "●", "coins"))), "pack takes a list of Suit"),
    (lambda: rules(then=forgetful), "forgetful returned None, which is no effect"),
    (lambda: rules(after_deal=forgetful), "forgetful returned None, which is no effect"),
    (lambda: rules(then=p.when(p.cleared("f"), forgetful)), "forgetful returned None"),
    (lambda: rules(then=lambda position: ["t1-f1"]), "returned 't1-f1', which is no effect"),
    (lambda: rules(column={"empty": p.of_suit("DH")}), "there is no suit 'DH'"),
    (lambda: rules(column={"empty": p.of_suit("hearts")}), "choose from C, D, H, S"),
    (lambda: rules(actions=p.draw(redeals=-1)), "redeals are a whole number from 0, not -1"),
    (lambda: rules(actions=p.redeal(p.rotate("t"), -1)), "redeals are a whole number from 0"),
    (lambda: rules(actions=p.deal_rounds("t", redeals=-1)), "redeals are a whole number from 0"),
    (lambda: rules(deal=p.in_turn("t")), "say where the rest go, as rest="),
    (lambda: rules(deal=p.in_turn(3, rest="t")), "a row of in_turn names zones"),
    (lambda: rules(deck=2), "such as decks(2)"),
    (lambda: rules(actions=p.draw), "call it: draw(...)"),
    (lambda: rules(actions=p.draw()), "`draw` needs a `stock()`"),
    (lambda: rules(actions=[p.draw(), p.draw()]), "2 actions are named deal"),
    (lambda: rules(actions=p.Action("go", [])), "`effects` of the action go must be a function"),
    (lambda: rules(then=p.turn_up("x")), "there is no zone 'x'"),
    (lambda: rules(won=p.cleared), "call it: cleared(...)"),
    (lambda: rules(vars={"seen": [0.5]}), "seen must be a whole number, a string, a bool or"),
    (lambda: rules(vars={"score": lambda: 0}), "the variable score must be a function of"),
    (lambda: rules(layout=["t"]), "no place for f1, f2, f3, f4; add each to a row"),
    (lambda: rules(layout=["f", "t t1"]), "t1 in more than one place"),
    (lambda: rules(p.stock(tap="dael"), actions=p.deal_to("t")), "did you mean deal?"),
    (lambda: rules(column={"label_rank": "bsae"}, vars={"base": 1}), "did you mean base?"),
    (lambda: rules(actions=p.discard_set("t", 2, p.adds_up(11))), "a function of (cards)"),
    (lambda cells: rules(), "cells"),
    (lambda: rules(p.stock(), actions=p.draw()), "`draw` needs a `waste()`"),
    (lambda: rules(column={"build": p.only_from("t")}), "only_from is a word for another place"),
    (lambda: rules(column={"holds": p.only(p.KING)}), "only is a word for another place"),
    (lambda: rules(column={"enter_if": p.underneath}), "is a word for another place"),
    (lambda: rules(column={"build": p.down(p.touching)}), "`match` of down in `build` of t1"),
    (lambda: rules(won=p.any_of(p.cleared("t"), p.whole_pile)), "a part of any_of in `won`"),
    (lambda: rules(column={"arrival": p.any_card}), "any_card is a word for another place"),
    (lambda: rules(then=p.any_of(p.turn_up("t"))), "any_of is a word for another place"),
    (lambda: rules(column={"arrival": p.discard_pair("")}), "is empty; give it a name"),
    (lambda: rules(vars={"a": p.var_is("b"), "b": p.card_count("f")}), "declare it before this"),
    (lambda: rules(won=p.turn_up("t")), "turn_up is a word for another place"),
    (lambda: rules(column={"arrival": p.discard_pair("f9")}), "there is no zone 'f9'"),
    (lambda: rules(column={"arrival": p.discard_pair("f")}), "f is a group of zones"),
    (lambda: rules(column={"tap_to": "c"}), "in `tap_to` of t1, there is no zone 'c'"),
    (lambda: rules(won=p.reaches(9, when=p.cleared("t"))), "there is no variable 'score'"),
    (lambda: rules(won=p.var_is("x", 1), vars={"x": "a"}), "the variable x must be a whole number"),
    (lambda: rules(vars={"x": p.Var("a", most=3)}), "must start as a whole number"),
    (lambda: rules(vars={"x": p.Var(points=p.per_move(action="go"))}), "there is no action 'go'"),
    (lambda: rules(then=p.remove_run("t", p.down(), 0)), "`length` must be a whole number from 1"),
    (lambda: rules(suits=[p.Suit("R", "●", "coins")]), "no card of the deck is of it"),
    (lambda: rules(p.vary(p.cells(2), [{}])), "vary has 2 zones, and fields for 1"),
]


@pytest.mark.parametrize(("setup", "advice"), MISTAKES, ids=[advice for _, advice in MISTAKES])
def test_wrong_rules_fail_before_a_card_is_shown(setup, advice):
    with pytest.raises(p.PluginError, match="the game wrong failed") as error:
        p.new_game(p.variant("wrong")(setup), 2)
    assert advice in str(error.value)


@pytest.mark.parametrize(
    ("fields", "advice"),
    [
        ({"options": {"draw": 3}}, "the option draw must be an Option"),
        ({"options": {"two decks": p.Option(False, "")}}, "rename the option 'two decks'"),
        ({"options": {"speed": p.Option(0.5, "", [0.5])}}, "whole numbers, strings or bools"),
        ({"puzzles": {"easy": {"t1": "AS"}}}, "the puzzle easy must be a Puzzle"),
        ({"revision": "2"}, "`revision` must be a whole number"),
    ],
)
def test_wrong_options_puzzles_and_revisions_are_named(fields, advice):
    with pytest.raises(p.CheckFailed, match=advice):
        p.check(p.variant("wrong", **fields)(rules))


def test_a_name_and_a_default_are_refused_where_they_are_written():
    with pytest.raises(p.PluginError, match="rename the game 'My Game'"):
        p.variant("My Game")
    with pytest.raises(p.PluginError, match="must be among its choices"):
        p.Option(2, "cards a deal", [1, 3])


@pytest.mark.parametrize("move", ["go", "t1-c1"])
def test_a_move_that_gives_no_effects_names_its_function(move):
    mine = rules(p.cells(1, arrival=forgetful), actions=p.Action("go", forgetful))
    game = p.new_game(p.variant("wrong")(lambda: mine), 2)
    with pytest.raises(p.PluginError, match="forgetful returned None"):
        game.play(move)


def test_the_words_that_make_zones_take_every_field():
    declared = set(attrs.fields_dict(p.Zone)) - {"name", "call"}
    assert set(p.ZoneFields.__annotations__) == declared
