"""Steps for features/bots.feature, besides the pipe's."""

from pytest_bdd import given, parsers, then, when

from support.recording import Client


@given("two fair pipes with the same secret", target_fixture="clients")
def _():
    return [Client(fair=True, secret=b"a secret") for _ in range(2)]


@when(parsers.parse("each starts {count:d} games of {variant}"), target_fixture="tables")
def _(clients, count, variant):
    return [[each.call("new", variant=variant)["piles"] for _ in range(count)] for each in clients]


@when("one is refused a game that doesn't exist, a wrong option and a chosen deal")
def _(clients):
    for params in {"variant": "chess"}, {"options": {"draw": 9}}, {"deal": 1}:
        assert "error" in clients[0].ask("new", **params)


@when(parsers.parse("each plays {move}"), target_fixture="tables")
def _(clients, move):
    return [each.call("move", move=move)["piles"] for each in clients]


@then("both see the same table")
def _(tables):
    assert tables[0] == tables[1]


@then("both were dealt the same games, all different")
def _(tables):
    assert tables[0] == tables[1]
    assert len(set(map(str, tables[0]))) == len(tables[0])


@then(parsers.parse('the view has the line "{line}"'))
def _(reply, line):
    assert line in reply["result"]["view"].splitlines()
