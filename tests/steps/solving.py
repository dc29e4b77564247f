"""Steps for features/solving.feature."""

import json
import shlex

import pytest
from pytest_bdd import given, parsers, then, when

import pasyans
from support.replaying import command


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@given(parsers.parse("deal {deal:d} of {name}"), target_fixture="game")
def _(deal, name):
    return pasyans.new_game(name, deal)


@given(parsers.parse('a record "{file}" of {name} deal {deal:d} after {moves}'))
def _(file, name, deal, moves):
    game = pasyans.new_game(name, deal)
    for move in moves.split():
        game.play(move)
    game.save(file)


@when(parsers.parse("I run: pasyans {line}"), target_fixture="done")
def _(line):
    return command(*shlex.split(line))


@then(parsers.parse("the exit status is {status:d}"))
def _(done, status):
    assert done.exit_code == status


@then("what it printed replays to a win")
def _(done):
    assert command("replay", "-", "--require-win", input=done.stdout).exit_code == 0


@then(parsers.parse("the verdict is {verdict}, in {count:d} moves"))
def _(done, verdict, count):
    solution = json.loads(done.stdout)
    assert (solution["verdict"], len(solution["moves"])) == (verdict, count)


@then(parsers.parse("it searched {count:d} states"))
def _(done, count):
    assert json.loads(done.stdout)["states"] == count


@then(parsers.parse('its moves win the game in "{file}"'))
def _(done, file):
    game = pasyans.load(file)
    for move in json.loads(done.stdout)["moves"]:
        game.play(move)
    assert game.status == "won"


@then(parsers.parse('it says "{text}"'))
def _(done, text):
    assert text in done.stdout.splitlines()


@then(parsers.parse('"{file}" has the deals {deals}'))
def _(tmp_path, file, deals):
    lines = (tmp_path / file).read_text().splitlines()
    assert [json.loads(line)["deal"] for line in lines] == list(map(int, deals.split()))
