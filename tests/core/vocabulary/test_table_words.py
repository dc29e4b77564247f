"""Words for locks, variables, suits and taps, as they show to a player and to a program."""

import pickle

import pytest
from attrs import fields

import pasyans as p
from pasyans.adapters.console.drawing import plain
from pasyans.adapters.protocol.described import described
from support.processes import ROOT

EXAMPLES = sorted((ROOT / "examples" / "games").glob("*.py"))
WINNABLE = {"kabufuda": 2, "shenzhen": 2, "halo": 1, "hit_or_miss": 11}


def example(name):
    path = ROOT / "examples" / "games" / f"{name}.py"
    names = {}
    exec(compile(path.read_text("utf-8"), path, "exec"), names)
    return names[name]


def table(zones, piles, **more):
    """A game with just these cards, which lie as given."""
    cards = {zone: [p.Card.parse(card) for card in pile.split()] for zone, pile in piles.items()}
    deck = [card.turned(up=True) for pile in cards.values() for card in pile]
    more.setdefault("won", p.none_of(p.any_card))
    rules = p.Rules(zones=zones, deck=deck, deal=lambda *_: cards, **more)
    return p.new_game(p.variant("mine")(lambda: rules), 1)


def texts(game):
    return plain(game.state(), game.setup.layout), described(game.state(), game.setup.layout)


def test_the_keywords_of_the_words_are_the_fields_of_a_zone():
    assert set(p.ZoneFields.__annotations__) == {f.name for f in fields(p.Zone)} - {"name", "call"}


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_played_and_its_record_opens(path, tmp_path):
    game = p.new_game(example(path.stem), 3)
    while game.legal_moves() and len(game.history) < 40:
        game.play(game.legal_moves()[0])
    game.save(tmp_path / "game.jsonl")
    assert game.history
    assert p.load(tmp_path / "game.jsonl").position.vars == game.position.vars


def test_a_set_locks_its_column_and_opens_a_cell():
    rest = [card for card in p.decks(ranks="A23456789T") if card.rank != 5]
    game = p.new_game(example("kabufuda"), board={"t1": "5C 5D 5H", "t2": "5S", "t3": rest})
    assert game.state()["locked"] == ["c2", "c3", "c4"]
    assert str(game.position.refusal("t2-c2")) == "c2 is locked"
    assert game.position.spaces("cell") == 1
    game.play("t2-t1")
    assert game.state()["locked"] == ["t1", "c3", "c4"]
    assert str(game.position.refusal("t1-t2")) == "t1 is locked"
    assert {move.source for move in game.legal_moves()} == {"t3"}
    console, description = texts(game)
    assert console.count("####") == 3
    assert "t1 (column, locked): 5C 5D 5H 5S" in description


def test_players_see_titles_and_no_private_variable():
    game = p.new_game(example("scoundrel"), 1)
    console, description = texts(game)
    assert "Health 20" in console
    assert "(Weapon)" in console
    assert "Variables: Health=20\n" in description
    assert "weapon (place, Weapon): empty" in description
    assert "potions" not in console + description
    assert game.state()["vars"] == {"health": 20, "potions": 0, "ran": 0}


def test_a_variable_holds_several_numbers():
    game = p.new_game(example("bowling"), 1)
    game.play("pass")
    game.play("pass")
    assert game.position.numbers("rolls") == (0, 0)
    assert "rolls [0,0]" in texts(game)[0]
    board = p.Board(game.position.spelt(), {"rolls": [10, 3, 4]})
    assert p.new_game(example("bowling"), board=board).position.number("score") == 24
    with pytest.raises(p.UnreadableInput, match="rolls must be a value like"):
        p.new_game(example("bowling"), board=p.Board(board.piles, {"rolls": ["x"]}))


def test_a_variable_is_read_by_its_type_and_never_assigned():
    position = p.new_game("klondike", 1).position
    with pytest.raises(p.PluginError, match="did you mean score"):
        position.number("scroe")
    with pytest.raises(p.PluginError, match="holds no tuple"):
        position.numbers("score")
    with pytest.raises(TypeError, match="SetVar"):
        position.vars.update(score=1)
    assert pickle.loads(pickle.dumps(position.vars)) == {"score": -52}


def test_a_board_keeps_to_a_variables_limits():
    board = p.Board(p.new_game("klondike", 1).position.spelt(), {"score": -5})
    with pytest.raises(p.UnreadableInput, match="score is never -5"):
        p.new_game("klondike", board=board, options={"scoring": "microsoft"})


def test_suits_of_ones_own_have_a_sign_and_a_name():
    game = p.new_game(example("shenzhen"), 2)
    assert [game.setup.layout.zones[f"f{n}"].label for n in (1, 2, 3)] == ["1●", "1‖", "1¥"]
    assert "Suits: R is coins ●, G is bamboo ‖, B is myriads ¥" in texts(game)[1]


def test_a_tap_goes_where_the_zone_says():
    for tap_to, move in ("", "r1-f1"), ("c2 f", "r1-c2"):
        zones = [p.reserves(tap_to=tap_to), p.cells(2), p.discards(takes=p.any_card)]
        game = table(zones, {"r1": "AS"})
        game.tap("r1")
        assert game.history == (move,)


def test_neighbours_follow_the_shape():
    assert p.neighbours(p.grid(3, 3), "row", "column")["p5"] == ("p2", "p4", "p6", "p8")
    assert p.neighbours(p.grid(3, 3), "corners")["p1"] == ("p5",)
    assert p.neighbours(p.figure(1, 2, 3))["p2"] == ("p1", "p3", "p4", "p5")


def test_plus_adds_where_but_replaces():
    klondike = p.rules_of("klondike")
    rules = klondike.plus(then=p.refill("waste"), vars={"n": 0})
    assert rules.then == (*klondike.then, p.refill("waste"))
    assert (list(rules.vars), rules.actions) == (["score", "n"], klondike.actions)


@pytest.mark.parametrize(
    ("rule", "allowed", "refused"),
    [
        (p.sums_to(10, 20), "KS 7C", "KS 8C"),
        (p.made_of(p.KING, 2), "2C KS", "2C KS KD"),
        (p.in_order(3, 1, 2), "3C AS", "3C 2S"),
        (p.of_a_kind(2), "2C 2S", "2C 2S 2D"),
        (p.each_card(p.of_suit("D", "H")), "2D 9H", "2D 9S"),
        (p.starts_with(p.only(4)), "4D 9H", "9H 4D"),
    ],
    ids=repr,
)
def test_a_set_of_cards(rule, allowed, refused):
    assert rule(tuple(map(p.Card.parse, allowed.split())))
    assert not rule(tuple(map(p.Card.parse, refused.split())))


def test_combined_rules_give_their_parts_reasons():
    enter_if = p.all_of(p.only_from("t"), p.any_of(p.run_of(2), p.into_space))
    game = table([p.columns(2, p.any_card, enter_if=enter_if)], {"t1": "2C", "t2": "3C"})
    why = "just 2 cards must move or the card must go into an empty place"
    assert str(game.position.refusal("t1-t2")) == why


# Words that are put together oddly still never raise.


def test_a_card_with_no_pair_stays_where_it_is_played():
    columns = p.columns(2, p.same_rank, empty=p.any_card, arrival=p.discard_pair("f1", "t1"))
    game = table([columns, p.discards()], {"t1": "2C 2D"})
    game.play("t1-t2")
    game.play("t1-t2")
    assert game.position.count("f1") == 2


def test_words_that_undo_each_other_stop():
    zones = [p.cells(3), p.reserves(2)]
    game = table(zones, {"c1": "AS", "r1": "2S"}, then=[p.refill("r2", "r1"), p.refill("r1", "r2")])
    game.play("c1-c2")
    assert game.position.count("r") == 1
    assert len(game.events[-1].effects) == 2


@pytest.mark.parametrize(
    "arrange",
    [
        p.gather("t t1", 1),
        p.deal_again("t1", "t2 <t2>"),
        p.shuffle_rows("t", p.up(), p.only(p.KING), rows=5),
    ],
    ids=repr,
)
def test_a_redeal_has_a_place_for_every_card(arrange):
    game = table([p.columns(2)], {"t1": "2C 3C 4C", "t2": "5C"}, actions=p.redeal(arrange))
    game.play("deal")
    assert game.position.count("t") == 4


def test_a_deal_of_words_works_for_every_order_of_the_cards():
    deal = p.in_turn("f1 f2", aside={"t1": "A A A AS"}, rest="t", by_suit="f")
    rules = p.Rules(zones=[p.columns(4), p.foundations(base=None)], deal=deal)
    game = p.variant("mine")(lambda: rules)
    for number in range(1, 30):
        position = p.new_game(game, number).position
        assert (position.count("f"), str(position["t1"][3])) == (2, "AS")


def test_an_added_option_is_stated_only_where_it_is_chosen():
    assert p.new_game("klondike", 1, options={"passes": 0}).state()["options"] == {"draw": 1}
    game = p.new_game("klondike", 1, options={"passes": 2})
    assert game.state()["options"] == {"draw": 1, "passes": 2}
    assert game.setup.options["spaces"] == "kings"


def test_what_follows_the_deal_may_read_a_variable_that_a_word_works_out():
    after_deal = p.when(p.var_is("left", 1), p.refill("c", "r"))
    variables = {"left": p.card_count("r")}
    game = table([p.cells(1), p.reserves()], {"r1": "AS"}, after_deal=after_deal, vars=variables)
    assert (game.position.count("c"), game.position.vars) == (1, {"left": 0})


def test_a_combined_match_has_a_reason_where_only_the_rank_is_wrong():
    columns = p.columns(2, p.down(p.all_of(p.same_suit)))
    refusal = table([columns], {"t1": "2C", "t2": "9C"}).position.refusal("t1-t2")
    assert str(refusal).endswith("that rank doesn't follow")


@pytest.mark.parametrize(("name", "deal"), WINNABLE.items())
def test_an_example_is_won(name, deal):
    game = p.new_game(example(name), deal)
    for move in p.solve(game.position, max_states=20_000).moves:
        game.play(move)
    assert game.status == "won"


@pytest.mark.parametrize(("move", "status"), [("r2-weapon", "won"), ("r2-f1", "lost")])
def test_points_of_ones_own_decide_the_scoundrels_last_fight(move, status):
    gone = [card for card in p.rules_of(example("scoundrel")).deck if str(card) not in ("9D", "KS")]
    board = p.Board({"r1": "9D", "r2": "KS", "f1": gone}, {"health": 5})
    game = p.new_game(example("scoundrel"), board=board)
    game.tap("r1")
    game.play(move)
    assert game.status == status
