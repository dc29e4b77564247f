"""Steps for features/hints.feature."""

import pytest
from attrs import evolve
from pytest_bdd import given, parsers, then, when

import pasyans
from pasyans.core.player.budget import USUAL
from support.boards import board


@pytest.fixture(autouse=True)
def with_few_samples(monkeypatch):
    """More samples win more games, but no scenario depends on them."""
    budget = evolve(USUAL, samples=2, rollout_states=1, fillings=50)
    monkeypatch.setattr("pasyans.core.player.hints.USUAL", budget)


@given(
    parsers.re(r"deal (?P<deal>\d+) of (?P<name>\S+)( with (?P<option>\w+)=(?P<value>\d+))?"),
    target_fixture="game",
)
def _(deal, name, option, value):
    return pasyans.new_game(name, int(deal), options={option: int(value)} if option else {})


@given(parsers.parse("one-suit Spider with two runs left on the table, {_}"), target_fixture="game")
def _():
    run = [f"{rank}S" for rank in "KQJT98765432A"]
    piles = {"t1": run[:8], "t2": run[:8], "stock": [f"<{card}>" for card in run[8:] * 2]}
    done = {f"f{n}": run for n in range(1, 7)}
    return pasyans.new_game("spider", board=piles | done, options={"suits": 1})


@given(parsers.parse("Klondike where the 3S lies on the 2S, {_}"), target_fixture="game")
def _():
    hearts, spades = (" ".join(rank + suit for rank in "KQJT98765") for suit in "HS")
    return board("klondike", t1=f"{hearts} 4S 2S 3S", t2=spades)


@when(parsers.parse("I deal {times:d} times"))
def _(game, times):
    for _ in range(times):
        game.play("deal")


@when("I follow the hints", target_fixture="followed")
def _(game):
    followed = []
    while (hint := pasyans.hint(game)).move:
        followed.append((game.position, hint))
        game.play(hint.move)
    return followed


@then("every hint was winning, and the game is won")
def _(game, followed):
    assert ({hint.outlook for _, hint in followed}, game.status) == ({"winning"}, "won")
    assert len(dict(followed)) == len(followed)


@then("the game is won")
def _(game):
    assert game.status == "won"


@then("the hint has no move, and the outlook is lost")
def _(game):
    assert pasyans.hint(game) == pasyans.Hint(None, "lost")


@then("the hint is not deal")
def _(game):
    assert pasyans.hint(game).move in set(game.legal_moves()) - {"deal"}


@then("the hint is deal")
def _(game):
    assert pasyans.hint(game).move == "deal"


@then(parsers.parse('the hint says "{text}"'))
def _(game, text):
    assert str(pasyans.hint(game).purpose) == text


@then("dealing as the hints say brings up the card that they name, and they play it")
def _(game):
    said = set()
    while (hint := pasyans.hint(game)).move == "deal":
        said.add(str(hint.purpose))
        game.play("deal")
    assert (said, hint.move.source) == (
        {f"Deal until {game.position.top('waste')} comes up."},
        "waste",
    )


@then("a card left a foundation, and each that did was built on before it went back")
def _(followed):
    assert any(hint.move.source in position.names("f") for position, hint in followed)
    idle = set()
    for position, hint in followed:
        if hint.move.source:
            card = position.lifted(hint.move)[0]
            assert not (position.goes_home(hint.move) and card in idle)
            idle.discard(position.top(hint.move.target))
            if hint.move.source in position.names("f"):
                idle.add(card)


@then(parsers.parse("there were fewer than {count:d} hints"))
def _(followed, count):
    assert 0 < len(followed) < count


@then("the hint proves nothing, and offers to look longer")
def _(game):
    hint = pasyans.hint(game)
    assert (hint.outlook, hint.can_look_longer) == ("unknown", True)


@then("a longer look finds a win")
def _(game):
    hint = pasyans.hint(game, longer=True)
    assert (hint.outlook, hint.can_look_longer) == ("winning", False)


@then("every heap was used")
def _(game, followed):
    assert {hint.move.target for _, hint in followed} >= set(game.position.names("t"))
