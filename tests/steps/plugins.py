"""Steps for features/plugins.feature. Every plugin is loaded by a real process."""

import os
from contextlib import ExitStack

import pytest
from pytest_bdd import given, parsers, then, when

import pasyans
from support.processes import ROOT, Pipe, run

GAME = """
import sys
import pasyans as p

def rules(**changes):
    zones = [p.columns(7), p.stock(), p.Zone("f1", "foundation", build=p.any_card)]
    usual = dict(zones=zones, deal=p.in_turn("t f1", rest="stock"), actions=p.draw(to="f1"))
    return p.Rules(**usual | changes)

game = p.variant(NAME)(rules)
"""
HOOK = """
@p.hookimpl
def pasyans_variants():
    return [game]
"""
OBSERVER = HOOK + "@p.hookimpl\ndef pasyans_event(game, event):\n    "
WAYS = {
    "print": "print({})",
    "echo": "click.echo({})",
    "pprint": "pprint.pprint({})",
    "buffer": "sys.stdout.buffer.write({}.encode() + b'\\n')",
    "original": "print({}, file=sys.__stdout__)",
    "descriptor": "os.write(1, {}.encode() + b'\\n')",
}
CHANCES = ("on import", "in a rule", "in an observer", "at exit")
LOUD = f"""
import atexit, click, io, os, pprint
sys.stdout.reconfigure(encoding="utf-8")
def shout(when):
    {"; ".join(code.format(f"('{way} ' + when)") for way, code in WAYS.items())}
shout("on import")
os.system("echo a child process")
atexit.register(shout, "at exit")
game = p.variant(NAME)(lambda: rules(lost=lambda position: shout("in a rule")))
{OBSERVER}shout("in an observer")
"""


def with_rules(changes):
    return f"game = p.variant(NAME)(lambda: rules({changes}))" + HOOK


TROUBLES = {
    "is sound": HOOK,
    "raises when it is imported": HOOK + "1 / 0",
    "imports what is not there": "import no_such_module" + HOOK,
    "exits when it is imported": HOOK + "sys.exit(0)",
    "has a syntax error": HOOK + "def (",
    "asks for input when imported": HOOK + "input()",
    "starts a game when it is imported": "p.new_game('golf', 1)" + HOOK,
    "misspells a hook": HOOK.replace("variants", "variant"),
    "leaves a hook unmarked": HOOK.replace("@p.hookimpl", ""),
    "misspells an unmarked hook": HOOK + "def pasyans_events(event): ...",
    "misspells a hook's argument": OBSERVER.replace("event)", "evnt)") + "...",
    "has no hook and no game": "del game",
    "returns nothing from its hook": HOOK.replace("return ", ""),
    "offers a function as a game": HOOK.replace("[game]", "[rules]"),
    "gives a bare value as an option": "game = p.variant(NAME, options={'draw': 3})(rules)" + HOOK,
    'names its game "golf"': "game = p.variant('golf')(rules)" + HOOK,
    "gives two zones one name": with_rules("zones=[p.columns(1), p.columns(1)]"),
    "prints in every way, at every chance": LOUD,
    "raises in an action": with_rules("actions=p.Action('deal', lambda position: 1 / 0)"),
    "exits in an action": with_rules("actions=p.Action('deal', lambda position: sys.exit())"),
    "raises when the next moves are listed": with_rules(
        "lost=lambda at: at.count('stock') < 44 and {}[at.top('stock')]"
    ),
    "raises in its observer": OBSERVER + "1 / 0",
    "exits in its observer": OBSERVER + "sys.exit()",
    "plays in its observer": OBSERVER + "game.play(game.legal_moves()[0])",
    "looks ahead on a fork": OBSERVER
    + "game.fork().play(game.legal_moves()[0]); print(NAME, 'looked ahead at', event.seq)",
}


class Author:
    """Writes plugins into a folder, and runs pasyans with them."""

    def __init__(self, folder, stack):
        self.folder, self.stack = folder, stack
        self.flags, self.messages = [], {}
        self.popen = {"env": os.environ | {"PYTHONPATH": str(folder / "site")}, "cwd": folder}

    def write(self, name, source, loaded):
        file = self.folder / ("site" if "installed" in loaded else "files") / f"{name}.py"
        file.parent.mkdir(exist_ok=True)
        file.write_text(source)
        if "as a file" in loaded:
            self.flags += ["--plugin", file]
        if "installed" in loaded:
            info = file.with_name(f"{name}-1.0.dist-info")
            info.mkdir()
            (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
            (info / "entry_points.txt").write_text(f"[pasyans]\n{name} = {name}\n")

    def start(self):
        errors = self.stack.enter_context((self.folder / "errors").open("wb"))
        self.pipe = self.stack.enter_context(Pipe(before=self.flags, stderr=errors, **self.popen))

    def errors(self):
        """Ends the pipe, which must have nothing more to say, and returns its standard error."""
        self.pipe.process.stdin.close()
        assert self.pipe.process.stdout.read() == b""
        assert self.pipe.process.wait() == 0
        text = (self.folder / "errors").read_text()
        assert "Traceback" not in text
        return text


@pytest.fixture
def author(tmp_path):
    with ExitStack() as stack:
        yield Author(tmp_path, stack)


@given(parsers.parse('a copy of Golf\'s file with the game renamed "{name}", {loaded}'))
def a_copy(author, name, loaded):
    source = (ROOT / "variants" / "golf.py").read_text(encoding="utf-8")
    author.write(name, source.replace('"golf"', f'"{name}"'), loaded)


@given(parsers.re(r'the plugin "(?P<name>\w+)", (?P<loaded>[^,]+), which (?P<trouble>.+)'))
def a_plugin(author, name, loaded, trouble):
    author.write(name, f"NAME = {name!r}{GAME}{TROUBLES[trouble]}\n", loaded)


@given(parsers.parse("these plugins, {loaded}, each with a game of its own name:"))
def several_plugins(author, loaded, datatable):
    for name, trouble, message in datatable[1:]:
        a_plugin(author, name, loaded, trouble)
        author.messages[name] = message


@when("I start the pipe")
def start_the_pipe(author):
    author.start()


@when(parsers.parse('I start a game of "{name}"'), target_fixture="state")
def start_a_game(author, name):
    return author.pipe.call("new", variant=name, deal=1)


@then(parsers.parse('"{name}" can be played'))
def can_be_played(author, name):
    state = start_a_game(author, name)
    assert state["seq"] == 1
    after = author.pipe.call("move", move=state["moves"][0])
    assert (after["seq"], after["last_move"]) == (2, state["moves"][0])


@then(parsers.parse('"{name}" deals and plays just as "{original}" does'))
def plays_alike(author, name, original):
    state, game = start_a_game(author, name), pasyans.new_game(original, 1)
    while state["moves"]:
        game.play(state["moves"][0])
        state = author.pipe.call("move", move=state["moves"][0])
        assert (state["piles"], state["moves"]) == (game.state()["piles"], game.state()["moves"])
    assert game.status == state["status"] != "playing"


@then(parsers.parse('"{name}" is still the built-in game'))
def is_built_in(author, name):
    assert start_a_game(author, name)["piles"] == pasyans.new_game(name, 1).state()["piles"]


@then("asking for each plugin's game tells why it is missing")
def tells_why(author):
    for name, message in author.messages.items():
        error = author.pipe.ask("new", variant=name)["error"]["message"]
        assert message in error.partition(f"the plugin {name}")[2].partition("the plugin")[0]


@then("each plugin was named in a warning with its message")
def each_was_named(author):
    assert author.messages
    for name, message in author.messages.items():
        a_message(author, message, f"warning: the plugin {name}")


@then(parsers.parse('a message said "{words}" and named "{name}"'))
def a_message(author, words, name):
    errors = author.errors()
    assert any(words in line and name in line for line in errors.splitlines()), errors


@then("there was no message")
def no_message(author):
    assert author.errors() == ""


@then("all that it printed went to standard error")
def all_went_to_standard_error(author):
    errors = author.errors()
    assert "a child process" in errors
    assert [(w, c) for w in WAYS for c in CHANCES if f"{w} {c}" not in errors] == []


@then(parsers.parse('the move "{move}" gets error {code:d}, which says "{words}"'))
def move_fails(author, move, code, words):
    error = author.pipe.ask("move", move=move)["error"]
    assert (error["code"], error["message"][: len(words)]) == (code, words)


@then(parsers.parse('starting "{name}" gets error {code:d}, which says "{words}"'))
def starting_fails(author, name, code, words):
    error = author.pipe.ask("new", variant=name)["error"]
    assert error == {"code": code, "message": f"the game {name} failed: {words}"}


@then("the game is as it was, and can go on")
def is_unchanged(author, state):
    assert author.pipe.call("state") == state
    assert author.pipe.call("move", move="t1-f1")["move_count"] == 1


@then(parsers.parse('the list of games has "{there}" but not "{missing}"'))
def is_left_out(author, there, missing):
    names = [variant["name"] for variant in author.pipe.call("variants")]
    assert there in names
    assert missing not in names


@then(parsers.parse('"{command}" exits with {status:d}, and says "{words}"'))
def a_command(author, command, status, words):
    done = run(*author.flags, *command.split(), **author.popen)
    assert done.returncode == status
    assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert bool(done.stdout) == (status == 0)
