"""Every game that can be written as data reads back as the same game."""

import pickle
import tomllib
from functools import cache
from random import Random

import attrs
import jsonschema
import pytest

import pasyans as p
from pasyans.core.rulefiles.schema import rule_file_schema
from support.built_in import GAMES, each_option


@cache
def text_of(name):
    try:
        return p.write_variant(name)
    except p.PasyansError:
        return None


def assert_plays_alike(one, other, options, moves):
    ours, theirs = (p.new_game(game, 7, options=options).position for game in (one, other))
    assert p.setup_of(ours).layout == p.setup_of(theirs).layout
    random = Random(7)
    for _ in range(moves):
        assert [ours[zone] for zone in ours.zones] == [theirs[zone] for zone in theirs.zones]
        assert (ours.vars, ours.status) == (theirs.vars, theirs.status)
        assert ours.legal_moves() == theirs.legal_moves()
        if not ours.legal_moves():
            break
        move = random.choice(ours.legal_moves())
        ours, theirs = ours.after(move), theirs.after(move)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_reads_back_and_plays_alike_or_says_why_it_cannot(name):
    game = GAMES[name]
    if text_of(name) is None:
        with pytest.raises(p.PasyansError, match=f"{name} can't be written as data: .+"):
            p.write_variant(game)
        return
    copy = p.read_variant(text_of(name))
    for field in "name", "title", "text", "family", "aliases", "revision", "puzzles":
        assert getattr(copy, field) == getattr(game, field)
    for options in each_option(copy):
        assert_plays_alike(game, copy, options, moves=15 if options else 80)
    assert tomllib.loads(p.write_variant(copy)) == tomllib.loads(text_of(name))


@pytest.mark.slow
def test_the_schema_allows_what_is_written_and_marks_a_mistake():
    schema = rule_file_schema()
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for text in filter(None, map(text_of, list(GAMES)[::4])):
        validator.validate(tomllib.loads(text))
    for wrong in ("alternatng", "turn_up"), ("any_suit", "turn_upp"):
        text = text_of("easthaven").replace("alternating", wrong[0]).replace("turn_up", wrong[1])
        assert not validator.is_valid(tomllib.loads(text))


def test_the_options_given_become_the_defaults():
    copy = p.read_variant(p.write_variant("double-klondike", draw=3))
    assert copy.options["draw"] == p.Option(3, "how many cards each deal turns", [1, 3])


def small(**changes):
    rules = p.Rules(zones=[p.columns(8, p.down()), p.foundations()], deal=p.in_turn(rest="t"))
    return rules.but(**changes)


def all_home_by_noon(position):
    return False


def test_a_function_of_the_games_own_is_named():
    game = p.variant("own")(lambda: small(won=all_home_by_noon))
    with pytest.raises(p.PasyansError, match="function of its own, all_home_by_noon"):
        p.write_variant(game)


def test_a_function_in_an_action_is_named():
    action = attrs.evolve(p.draw(), only_if=all_home_by_noon)
    game = p.variant("own")(lambda: small(actions=action).but(p.stock(), p.waste()))
    with pytest.raises(p.PasyansError, match="function of its own, all_home_by_noon"):
        p.write_variant(game)


def test_a_choice_that_needs_a_function_is_left_out_and_the_file_says_so():
    game = p.variant("own", options={"noon": p.Option(False, "win by noon")})(
        lambda noon: small(won=all_home_by_noon if noon else None)
    )
    text = p.write_variant(game)
    assert p.read_variant(text).options["noon"].choices == (False,)
    assert "# The other choices of noon can't be written" in text


def test_an_authors_texts_and_cards_stay_as_they_are():
    odd = 'a "quote", \\ {braces} $draw\r\n"""\x7f Ёж '
    deck = [*p.decks(), p.JOKER, p.card("X1", 14, "stars", "gold")]
    rules = small(deck=deck).with_zones("t1", label=odd, lift=p.because(odd)(p.top_card))
    game = p.variant("odd", title=odd)(lambda: rules)
    copy = p.read_variant(p.write_variant(game))
    zone = p.rules_of(copy).zones[0]
    assert (copy.title, zone.label, zone.lift.why) == (odd, odd, odd)
    assert [(c.face, c.order) for c in p.rules_of(copy).deck] == [(c.face, c.order) for c in deck]


def test_loose_cards_of_a_short_pack_are_refused_and_not_given_another_order():
    game = p.variant("short")(lambda: small(deck=[*p.decks(ranks="789TJQKA"), p.JOKER]))
    with pytest.raises(p.PasyansError, match="no word makes 'AC'"):
        p.write_variant(game)


def test_a_game_that_was_read_can_be_sent_to_another_process():
    position = p.new_game(p.read_variant(text_of("easthaven")), 3).position
    assert pickle.loads(pickle.dumps(position)).legal_moves() == position.legal_moves()


@pytest.mark.slow
def test_most_built_in_games_can_be_written():
    assert sum(text_of(name) is not None for name in GAMES) >= 0.85 * len(GAMES)
