"""Every legal move is among `Setup.possible_moves`, which are no more than the rules suggest."""

from itertools import combinations
from random import Random

import pytest

import pasyans as p
from pasyans.core.dealing.new_game import find_setup
from support.built_in import GAMES, each_option
from support.wins import WINS


def legal_in_random_play(variant, options, deals, moves):
    for deal in range(1, deals + 1):
        position, random = p.new_game(variant, deal, options=options).position, Random(deal)
        for _ in range(moves):
            if not (legal := position.legal_moves()):
                break
            yield from legal
            position = position.after(random.choice(legal))


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_is_possible(name):
    for options in each_option(GAMES[name]):
        possible = find_setup(name, options).possible_moves
        assert len(set(possible)) == len(possible)
        assert set(legal_in_random_play(name, options, 2, 60)) <= set(possible)


@pytest.mark.slow
def test_every_move_of_a_known_win_is_possible():
    """Wins reach the long runs and the endings that random play misses."""
    for win in WINS:
        possible = find_setup(win["variant"], win.get("options")).possible_moves
        assert set(win["moves"].split()) <= set(possible), win["variant"]


@pytest.mark.parametrize(
    ("name", "possible", "impossible"),
    [
        ("klondike", "t1-t2:13 f1-t1 waste-f4 deal", "t1-t2:14 t1-waste t1-f1:2 stock-waste t1-t1"),
        ("spider", "t1-t2:13", "t1-t2:14 f1-t1"),
        ("yukon", "t1-t2:52", "t1-t2:53"),
        ("accordion", "p5-p4 p5-p2:40", "p5-p3 p4-p5"),
        ("royal-marriage", "discard:p2:p3", "discard:p2:p4 discard:p3:p2"),
    ],
)
def test_the_rules_bound_the_list(name, possible, impossible):
    moves = set(find_setup(name).possible_moves)
    assert set(possible.split()) <= moves
    assert moves.isdisjoint(impossible.split())


def golf_with(args, **more):
    @p.variant("odd-golf")
    def odd_golf():
        """Golf with an action that does nothing."""
        action = p.Action("odd", lambda position, *args: [], args=args, **more)
        return p.rules_of("golf").but(actions=[p.draw(to="f1"), action])

    return odd_golf


def full(position):
    return [name for name in position.names("t") if position[name]]


@pytest.mark.parametrize(
    ("args", "more", "count"),
    [
        (lambda position: [(1,), (2,)], {}, 2),
        (lambda position: combinations(position.names("t"), 2), {}, 21),
        (lambda position: combinations(full(position), 2), {}, 9 * 9),
        (lambda position: combinations(full(position), 3), {"picks": True}, 35),
        (lambda position: zip(full(position)), {"all_args": lambda names: zip(names("t"))}, 7),
        (lambda position: [(position.top("f1").name,)], {}, 52),
        (lambda position: [(), (position.count("stock"), "up")], {}, 1 + 53),
    ],
)
def test_an_actions_arguments_are_listed_or_guessed(args, more, count):
    game = golf_with(args, **more)
    possible = find_setup(game).possible_moves
    assert sum(move.action == "odd" for move in possible) == count
    assert set(legal_in_random_play(game, {}, 30, 20)) <= set(possible)


def test_arguments_that_cannot_be_guessed_must_be_listed():
    with pytest.raises(p.PluginError, match="list them in the action's all_args"):
        _ = find_setup(golf_with(lambda position: [full(position)])).possible_moves


def test_a_rule_that_swallows_errors_is_still_taken_to_look_at_the_table():
    def wary(position, move):
        try:
            return bool(position[move.source])
        except Exception:
            return False

    game = p.variant("wary")(lambda: p.rules_of("golf").with_zones("t", leave_if=wary))
    assert "t1-f1" in find_setup(game).possible_moves
