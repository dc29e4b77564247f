"""Steps for features/records.feature."""

import json
from types import SimpleNamespace

import pytest
from pytest_bdd import given, parsers, then, when

import pasyans


@pytest.fixture
def desk(tmp_path):
    desk = SimpleNamespace(path=tmp_path / "game.jsonl", error=None)
    yield desk
    desk.game.close()


def attempt(desk, get_game):
    desk.before = desk.path.read_bytes()
    try:
        game = get_game()
    except pasyans.PasyansError as error:
        desk.error = str(error)
    else:
        desk.game.close()
        desk.game = game


@given(parsers.parse("a recorded game of {variant}, deal {deal:d}"))
def _(desk, variant, deal):
    desk.game = pasyans.new_game(variant, deal, record=desk.path)


@given(parsers.parse('I have played "{words}"'))
@when(parsers.parse('I play "{words}"'))
def _(desk, words):
    for word in words.split():
        if word in ("undo", "redo"):
            getattr(desk.game, word)()
        else:
            desk.game.play(word)


@when("I leave the game")
def _(desk):
    desk.game.close()
    desk.game = pasyans.new_game("golf", 1)  # so that only the file knows the moves


@when(parsers.re("I (?P<how>open|resume) the record"))
def _(desk, how):
    attempt(desk, lambda: pasyans.load(desk.path, resume=how == "resume"))


@when("I save a new game under the same name")
def _(desk):
    attempt(desk, lambda: pasyans.new_game("golf", record=desk.path))


@when(parsers.parse("the last {count:d} bytes are lost"))
def _(desk, count):
    desk.path.write_bytes(desk.path.read_bytes()[:-count])


@when(parsers.parse("someone changes {old} to {new} in line {line:d}"))
def _(desk, old, new, line):
    lines = desk.path.read_text().splitlines(keepends=True)
    assert old in lines[line - 1]
    lines[line - 1] = lines[line - 1].replace(old, new)
    desk.path.write_text("".join(lines))


@then(parsers.parse('the record\'s events are "{kinds}"'))
def _(desk, kinds):
    _, *events = map(json.loads, desk.path.read_text().splitlines())
    assert [(event["seq"], event["event"]) for event in events] == list(enumerate(kinds.split(), 1))


@then(parsers.parse('the history is "{moves}"'))
def _(desk, moves):
    assert (desk.error, list(desk.game.history)) == (None, moves.split())


@then("the game is unchecked")
def _(desk):
    assert desk.game.state()["checked"] is False


@then(parsers.parse('I am told "{message}"'))
def _(desk, message):
    assert message in desk.error


@then(parsers.parse('I am warned "{message}"'))
def _(caplog, message):
    assert message in caplog.text


@then("there was no warning")
def _(caplog):
    assert not caplog.text


@then("the file is as it was")
def _(desk):
    assert desk.path.read_bytes() == desk.before
