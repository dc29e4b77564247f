"""The player is fair, gives the same hint for the same history, and comes to an end."""

from functools import reduce
from random import Random

import pytest

import pasyans as p
from pasyans.core.dealing.new_game import begin
from pasyans.core.player import anchors
from pasyans.core.player.budget import SLIGHT
from pasyans.core.player.hints import hint_within
from pasyans.core.player.judges.rollouts import Greedy
from support.boards import board


@pytest.mark.parametrize("name", ["klondike", "sultan", "aces-up", "poker-squares"])
def test_a_hint_is_the_same_wherever_the_hidden_cards_lie(name):
    piles = p.new_game(name, 1).position.spelt()
    swapped = piles | {"stock": piles["stock"][::-1]}
    one, other = (p.new_game(name, board=board) for board in (piles, swapped))
    assert p.hint(one) == p.hint(other)


def test_a_hint_doesnt_notice_that_two_hidden_cards_are_equal():
    def hint(second, third):
        piles = {"t1": "<7S> 9S 8S", "t2": f"<{second}> 9S", "t3": f"<{third}> KS"}
        rest = [str(card) for card in p.decks(2, "SSSS")]
        for card in " ".join(piles.values()).split():
            rest.remove(card.strip("<>"))
        for n in range(4, 11):
            piles[f"t{n}"] = rest.pop(rest.index("KS"))
        game = p.new_game("spider", board=piles | {"f1": rest}, options={"suits": 1})
        return p.hint(game)

    assert hint("7S", "6S") == hint("6S", "7S")


@pytest.mark.parametrize("suit", "CDHS")
@pytest.mark.parametrize("seed", range(4))
def test_a_hint_foresees_no_shuffle_even_of_two_cards(suit, seed):
    position = board("la-belle-lucie", t1=f"Q{suit} K{suit}").position
    game = begin(position.replaced({}, seed).apply(p.SetVar("redeals", 1)))
    assert p.hint(game) == p.Hint("deal", "unknown")


def test_a_hint_proves_a_loss_where_zones_only_seem_alike():
    piles = {"t1": "TC KC JC QC", "t2": "TS KS JS QS", "t3": "TH KH QH JH", "t4": "TD KD QD JD"}
    assert p.hint(board("canfield", **piles)) == p.Hint(None, "lost")


def follow(game, most=1500):
    """The hints that were followed, and last the one that has no move."""
    hints = [hint_within(game, SLIGHT)]
    while hints[-1].move:
        assert len(hints) < most
        game.play(hints[-1].move)
        hints.append(hint_within(game, SLIGHT))
    return hints


@pytest.mark.parametrize("name", [variant.name for variant in p.installed_variants()])
def test_following_hints_ends(name):
    game = p.new_game(name, 1)
    *hints, last = follow(game)
    assert all(hint.purpose for hint in hints)
    assert game.status == "won" or "winning" not in {hint.outlook for hint in hints}
    if last.outlook == "lost" and game.status == "playing":
        assert p.solve(game.position, max_states=100).verdict != "solved"


@pytest.mark.parametrize(
    "name", ["freecell", "klondike", "spider", "la-belle-lucie", "golf", "calculation"]
)
def test_a_hint_depends_on_the_history_and_not_on_the_hints_before_it(name, tmp_path):
    game, random = p.new_game(name, 2), Random(0)
    for number in range(40):
        hint = hint_within(game, SLIGHT)
        if number % 4 == 3:
            game.save(tmp_path / f"{number}.jsonl")
            again = hint_within(p.load(tmp_path / f"{number}.jsonl"), SLIGHT)
            assert (again, again.purpose) == (hint, hint.purpose)
        if not hint.move or (game.history and random.random() < 0.1):
            game.undo()
        else:
            game.play(hint.move if random.random() < 0.8 else random.choice(game.legal_moves()))


@pytest.fixture
def plans(monkeypatch):
    made, make_plan = [], anchors.make_plan
    monkeypatch.setattr(anchors, "make_plan", lambda *args: made.append(1) or make_plan(*args))
    return made


def test_a_plan_is_kept_while_it_is_followed(plans):
    game = p.new_game("freecell", 3)
    while move := p.hint(game).move:
        game.play(move)
    assert (game.status, len(plans)) == ("won", 1)


def test_the_first_hint_of_a_long_game_takes_few_plans(plans):
    game = p.new_game("freecell", 1)
    game.play("t1-c1")
    for _ in range(50):
        game.play("c1-c2")
        game.play("c2-c1")
    hint_within(game, SLIGHT)
    assert len(plans) <= 1 + len(game.history).bit_count()


@pytest.mark.parametrize("deal", [3, 5, 7])
def test_after_moves_of_ones_own_hints_win_without_going_back(deal):
    game = p.new_game("freecell", deal)
    for move in "t1-c1", "t2-c2":
        game.play(move)
    met = [game.position]
    while move := p.hint(game).move:
        game.play(move)
        met.append(game.position)
    assert (game.status, len(set(met))) == ("won", len(met))


def test_hints_use_the_redeals_before_they_give_up():
    game = p.new_game("perseverance", 1)
    assert follow(game)[-1].outlook != "unknown" or "deal" not in game.legal_moves()


@pytest.mark.parametrize("secret", [lambda at: repr(at["stock"]), lambda at: at.seed])
def test_check_would_catch_a_player_that_peeks(secret, monkeypatch):
    def peeking(game, budget):
        return p.Hint(None, "unknown", p.message("{secret}", secret=secret(game.position)))

    monkeypatch.setattr("pasyans.core.conformance.soundness.hidden.hint_within", peeking)
    with pytest.raises(p.CheckFailed, match="the hint"):
        p.check("spiderette", games=1)


def idle(*actions, deal, deck=None):
    """A game that can't be won, with two piles and these actions."""
    zones, deck = p.reserves(2), deck or p.decks()[:6]
    rules = p.Rules(zones=zones, deal=deal, deck=deck, actions=actions, won=lambda _: False)
    return p.new_game(p.variant("idle")(lambda: rules), 1)


def test_hints_end_where_shuffles_are_free():
    game = idle(p.redeal(p.gather("r", 3, shuffle=True)), deal=p.in_turn(rest="r"))
    assert follow(game, most=100)[-1] == p.Hint(None, "unknown")


def test_hints_end_where_unseen_cards_can_be_moved_about():
    def push(position):
        source, target = ("r1", "r2") if position.count("r1") else ("r2", "r1")
        return p.MoveCards(source, target, position.count(source))

    game = idle(p.Action("push", push), deal=p.in_turn("<r1> " * 6))
    assert follow(game, most=100)[-1] == p.Hint(None, "unknown")


def test_a_card_that_a_move_shows_and_hides_again_is_not_taken_as_known():
    def peek(position):
        return [p.TurnCards("r1"), p.TurnCards("r1", up=False)]

    game = idle(p.Action("peek", peek), deal=p.in_turn("<r1> " * 6))
    assert follow(game) == [p.Hint("peek", "unknown"), p.Hint(None, "lost")]


def test_greedy_play_goes_on_past_a_move_that_only_swaps_two_piles():
    """The AH may lie on either 2H, and a move between them is not seen at once to be a repeat."""
    start = p.new_game("american-toad", 1).position
    moves = Greedy(start).play(start).moves
    assert reduce(p.Position.after, moves, start).status == "won"
