"""Steps for features/pipe.feature. test_pipe_process.py has the streams that carry the lines."""

import json

from pytest_bdd import given, parsers, then, when

from support.recording import Client, code

REQUEST = r" for (?P<method>\w+)(?: with (?P<params>.+))?"


@given(parsers.re("a (?P<fair>fair )?pipe"), target_fixture="client")
def _(fair):
    return Client(fair=bool(fair))


@given(parsers.re("I have asked" + REQUEST), target_fixture="reply")
@when(parsers.re("I ask" + REQUEST), target_fixture="reply")
def _(client, method, params):
    return client.ask(method, **json.loads(params or "{}"))


@when(parsers.parse("I send {line}"), target_fixture="reply")
def _(client, line):
    return client.send(line.encode())


@when("I load that text", target_fixture="reply")
def _(client, reply):
    return client.ask("load", text=reply["result"]["text"])


@when("I tap the top card of each column twice")
def _(client):
    for column in range(1, 9):
        if state := client.ask("tap", zone=f"t{column}").get("result"):
            client.ask("tap", zone=state["effects"][0]["to"])


@then("no move was replaced")
def _(client):
    state = client.call("state")
    assert state["move_count"] == state["seq"] - 1 > 0


@then(parsers.parse("the result has {fields}"))
def _(reply, fields):
    expected = json.loads(fields)
    assert {name: reply["result"][name] for name in expected} == expected


@then(parsers.parse('the error is {number:d}, and says "{why}"'))
def _(reply, number, why):
    assert code(reply) == number
    assert why in reply["error"]["message"]


@then(parsers.parse("the replies have the ids {ids}"))
def _(reply, ids):
    assert [each["id"] for each in reply] == json.loads(ids)


@then("another new game has other cards")
def _(client, reply):
    assert client.call("new", variant="klondike")["piles"] != reply["result"]["piles"]
