"""What holds in every built-in game, over seeded random play with undo and redo."""

import itertools
import random
from collections import Counter

import pytest

import pasyans
from pasyans.core.engine.judge import allowed_moves
from support.built_in import GAMES, each_option


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


def wandering(name, steps):
    """Yields a game after each step, for its first and last options and a seeded deal each."""
    first, *others = each_option(GAMES[name])
    for seed, options in enumerate([first, *others[-1:]]):
        dice = random.Random(f"{name} {seed}")
        game = pasyans.new_game(name, dice.randrange(1, 2**33), options=options)
        for _ in range(steps):
            yield game
            state, roll = game.state(), dice.random()
            if state["can_undo"] and (roll < 0.1 or not state["moves"]):
                game.undo()
            elif state["can_redo"] and roll < 0.4:
                game.redo()
            elif state["moves"]:
                game.play(dice.choice(state["moves"]))


def cards(game):
    return Counter(card.strip("<>") for pile in game.position.spelt().values() for card in pile)


def test_cards_are_conserved(name):
    for game in wandering(name, 150):
        assert cards(game) == Counter(map(str, game.setup.deck))


def test_undo_restores_the_position_exactly_and_redo_the_effects(name):
    for game in wandering(name, 60):
        for move in game.legal_moves()[:: len(game.legal_moves()) // 2 + 1]:
            copy = game.fork()
            copy.play(move)
            after, effects = copy.position, copy.state()["effects"]
            copy.undo()
            assert copy.position == game.position
            assert copy.state() | {"seq": 0} == game.state() | {"seq": 0, "can_redo": True}
            copy.redo()
            assert (copy.position, copy.state()["effects"]) == (after, effects)


def test_a_replayed_record_equals_the_live_game(name, tmp_path):
    for number, game in enumerate(wandering(name, 100), 1):
        if number % 50 == 0:
            game.save(tmp_path / f"{number}.jsonl")
            replayed = pasyans.load(tmp_path / f"{number}.jsonl")
            assert replayed.position == game.position
            assert replayed.events == game.events
            assert replayed.state() == game.state()


def test_the_lister_lists_just_what_the_judge_allows_and_in_its_order(name):
    for game in itertools.islice(wandering(name, 60), 0, None, 10):
        assert list(game.legal_moves()) == allowed_moves(game.position)


def test_a_refused_move_has_the_judges_reason_and_changes_nothing(name):
    dice = random.Random(name)
    for game in itertools.islice(wandering(name, 30), 0, None, 10):
        zones, events = game.position.zones, game.events
        for _ in range(20):
            move = pasyans.Move.between(*dice.choices(zones, k=2), dice.choice([1, 1, 2, 3]))
            if refusal := game.position.refusal(move):
                with pytest.raises(pasyans.IllegalMove) as error:
                    game.play(str(move))
                assert (str(error.value), game.events) == (str(refusal), events)
