"""Who gets which language, and what a plugin can add."""

import json
import os
import re
import subprocess
import sys

import pytest

from pasyans import counted
from pasyans.adapters.console.session import COMMANDS
from pasyans.core.plugins.languages import Languages
from support.processes import COMMAND, Pipe, run
from support.replaying import command

RUSSIAN = "[\u0400-\u04ff]"
# The names that stay as they are: of commands, games, zones, options and keys.
NAMES = {*COMMANDS, "deal", "stock", "waste", "freecell", "klondike", "small", "ruby", "draw"}
NAMES |= {"cells", "columns", "autoplay", "true", "false", "puzzle", "ctrl", "nonsense"}
NAMES |= {"passes", "spaces", "kings", "any", "face", "scoring", "vegas", "microsoft"}  # options


def in_locale(**variables):
    return {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))} | variables


def on_a_terminal(*args, env):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    subprocess.run([*COMMAND, *args], stdout=theirs, stderr=theirs, env=env, timeout=170)
    shown = os.read(ours, 65536).decode()
    os.close(theirs)
    os.close(ours)
    return shown


@pytest.mark.parametrize(
    ("start", "wrong_moves"),
    [
        ("freecell --deal 1", ["t1 t2", "t1 f1", "t1-t2:3", "c1", "t9 t1", "KD"]),
        ("klondike --deal 1", ["t1 t2", "stock waste", "waste", "t7:3", "KS t1"]),
        ("small-ruby --puzzle 1986", ["p26", "p5 p1", "p1 a1", "p1 p2", "p1 p26"]),
    ],
)
def test_a_game_in_russian_shows_no_english(start, wrong_moves):
    lines = ["help", "rules", "moves", "undo", "redo", "finish", "nonsense", *wrong_moves, "hint"]
    done = run("--lang", "ru", "play", *start.split(), input="\n".join(lines))
    assert len(done.stderr.splitlines()) >= len(wrong_moves) + 4
    shown = re.sub(r"\S+\.jsonl|pasyans play --resume", "", done.stdout + done.stderr)
    assert set(re.findall("[a-z]{3,}", shown.lower())) <= NAMES


@pytest.mark.parametrize(
    ("variables", "is_russian"),
    [
        ({"LANG": "ru_RU.UTF-8"}, True),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "en_GB.UTF-8"}, False),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "xx:ru:en"}, True),
        ({"LANG": "xx_XX.UTF-8"}, False),
    ],
)
def test_a_terminal_follows_the_locale(variables, is_russian):
    shown = on_a_terminal("rules", "golf", env=in_locale(**variables, PYTHONUTF8="1"))
    assert bool(re.search(RUSSIAN, shown)) == is_russian


def test_what_programs_read_stays_english_in_a_russian_locale(tmp_path):
    env = in_locale(LANG="ru_RU.UTF-8", PYTHONUTF8="1")
    done = run("play", "--deal", "1", input="t1 t2\nhelp", env=env)
    assert not re.search(RUSSIAN, done.stdout + done.stderr)
    (moves := tmp_path / "moves.txt").write_text("#1\nt1-t2")
    shown = on_a_terminal("replay", "--json", str(moves), env=env)
    assert "can't go on" in json.loads(shown.splitlines()[0])["error"]


@pytest.mark.parametrize("listing", ["games", "stats"])
def test_the_library_in_json_is_the_same_in_any_language(listing):
    run("play", "klondike", "--deal", "1", input="deal")
    [game] = json.loads(run("--lang", "ru", listing, "--json").stdout)
    assert game["variant"] == "klondike"


@pytest.mark.parametrize("code", ["en", "ru"])
def test_statistics_fit_a_terminal_whatever_the_titles(code):
    options = "-o", "cells=2", "-o", "columns=10", "-o", "autoplay=true"
    run("play", "freecell", "--deal", "1", *options, input="t1-c1")
    table = run("--lang", code, "stats").stdout
    assert max(map(len, table.splitlines())) <= 80
    assert {"cells=2", "columns=10", "autoplay=true"} <= set(table.split())


def test_a_request_may_ask_for_a_language(pipe):
    pipe.call("new", deal=1)
    english = pipe.ask("move", move="t1-t2")["error"]
    russian = pipe.ask("move", move="t1-t2", lang="ru-RU")["error"]
    assert russian["message"].startswith("6♠ нельзя положить на 9♣")
    assert russian | {"message": english["message"]} == english
    assert pipe.ask("move", move="t1-t2")["error"] == english
    games = {game["name"]: game for game in pipe.call("variants", lang="ru")}
    assert games["klondike"]["title"] == "Косынка"
    assert pipe.ask("state", lang="xx")["error"]["code"] == -32602


def test_the_pipe_speaks_the_language_of_the_command_unless_a_request_names_another():
    with Pipe(before=["--lang", "ru"]) as pipe:
        pipe.call("new", deal=1)
        assert re.match(RUSSIAN, pipe.ask("undo")["error"]["message"])
        assert pipe.ask("undo", lang="en")["error"]["message"] == "there is no move to undo"


def test_help_is_translated():
    shown = run("--lang", "ru", "web", "--help").stdout
    assert "--port" in shown
    assert not re.search("Usage|Options|default|Show", shown)


def test_english_imports_no_catalogue():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "rules", "klondike"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "pasyans.core.messages" in imports
    assert "babel" not in imports


PLUGIN = '''
from pathlib import Path
import pasyans as p

def falls(under, card):
    """{reason}"""
    return False

@p.variant("mine")
def mine():
    """Build nothing."""
    return p.rules_of("freecell").with_zones("t", build=falls)

@p.hookimpl
def pasyans_variants():
    return [mine]

@p.hookimpl
def pasyans_translations():
    return Path(__file__).parent
'''


def refusal_in(language, folder, reason):
    (folder / "mine.py").write_text(PLUGIN.format(reason=reason), "utf-8")
    before = ["--plugin", folder / "mine.py", "--lang", language]
    return run(*before, "play", "mine", "--deal", "1", input="t1 t2")


def test_a_rule_written_in_russian_gives_a_wholly_russian_refusal(tmp_path):
    done = refusal_in("ru", tmp_path, "Карты кладут по убыванию.")
    assert done.stderr.startswith("6♠ нельзя положить на 9♣: карты кладут по убыванию\n")


def test_a_plugin_brings_a_new_language_in_one_file(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN.format(reason="Nothing fits."))
    made = run("--plugin", tmp_path / "mine.py", "translate", file := tmp_path / "de.po", "mine")
    assert [line.removeprefix("not translated: ") for line in made.stdout.splitlines()] == [
        "Mine",
        "Build nothing.",
        "nothing fits",
    ]
    text = file.read_text().replace('"Mine"\nmsgstr ""', '"Mine"\nmsgstr "Meins"')
    file.write_text(text.replace('fits"\nmsgstr ""', 'fits"\nmsgstr "nichts passt"'))
    done = refusal_in("de", tmp_path, "Nothing fits.")
    assert done.stdout.startswith("Meins. ")
    assert done.stderr.startswith("the 6S can't go on the 9C: nichts passt\n")


@pytest.mark.parametrize(
    "catalogue", [b"no catalogue", b"\xff\xfe", b'msgid "{a} b"\nmsgstr "{c"\n']
)
def test_a_faulty_catalogue_is_warned_of_and_stops_no_game(tmp_path, catalogue):
    (tmp_path / "ru.po").write_bytes(catalogue)
    done = refusal_in("ru", tmp_path, "Nothing fits.")
    assert done.returncode == 0
    assert "ru.po" in done.stderr.splitlines()[0]
    assert "нельзя положить" in done.stderr


def test_a_faulty_catalogue_is_warned_of_once_where_the_locale_chooses_it(tmp_path):
    (tmp_path / "ru.po").write_text('msgid "{a} b"\nmsgstr "{a:d}"\n')
    (file := tmp_path / "mine.py").write_text(PLUGIN.format(reason="Nothing fits."))
    shown = on_a_terminal("--plugin", file, "variants", "mine", env=in_locale(LANG="ru_RU.UTF-8"))
    assert shown.count("other placeholders") == 1
    assert "Mine" in shown


def test_a_file_that_is_named_as_a_game_brings_its_catalogue(tmp_path):
    (tmp_path / "ru.po").write_text('msgid "nothing fits"\nmsgstr "не подходит"\n', "utf-8")
    (file := tmp_path / "mine.py").write_text(PLUGIN.format(reason="Nothing fits."))
    done = run("--lang", "ru", "play", file, "--deal", "1", input="t1 t2")
    assert done.stderr.startswith("6♠ нельзя положить на 9♣: не подходит\n")


@pytest.mark.parametrize(
    "wrong",
    ["--deal x", "--status x", "--limit -1", "--limit x", "--limit", "--json=1", "--jsn", "golf y"],
)
def test_a_wrong_call_is_refused_wholly_in_russian(wrong):
    done = command("--lang", "ru", "games", *wrong.split())
    names = {"games", "help", "playing", "won", "lost", "stuck", "json", "main"}
    names |= {"options", "variant", "pasyans", "pysol", "kpat", *re.findall("[a-z]+", wrong)}
    assert done.exit_code == 2
    assert set(re.findall("[a-z]{2,}", done.stderr.lower())) <= names


@pytest.mark.parametrize(
    ("codes", "locale", "chosen"),
    [
        ("pt_BR", "pt", "pt_BR"),
        ("pt pt_BR", "pt-br", "pt_BR"),
        ("pt pt_BR", "pt_PT.UTF-8", "pt"),
        ("sr", "sr_RS", "sr"),
        ("sr", "sr_RS@latin", "en"),
        ("sr sr@latin", "sr_RS.UTF-8@latin", "sr@latin"),
        ("sr sr_Latn", "sr_RS@latin", "sr_Latn"),
        ("zh_CN", "zh-TW", "en"),
        ("de", "../de", "en"),
    ],
)
def test_a_locale_gets_its_language_only_in_its_own_script(tmp_path, codes, locale, chosen):
    for code in codes.split():
        (tmp_path / f"{code}.po").touch()
    assert Languages(tmp_path).best([locale]).code == chosen


TWO_FORMS = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
HEARTS = 'msgid "{count} heart"\nmsgid_plural "{count} hearts"\n'


@pytest.mark.parametrize(
    ("catalogue", "warning"),
    [
        (TWO_FORMS + HEARTS + 'msgstr[0] "{count} я"\nmsgstr[1] "{count} ы"', "nplurals=3"),
        (HEARTS + 'msgstr[0] "{count} я"\nmsgstr[1] "{count} ы"', "a plural form is missing"),
        (HEARTS + "".join(f'msgstr[{n}] "{{count:s}}"\n' for n in range(3)), "other placeholders"),
    ],
)
def test_an_entry_that_would_go_wrong_is_warned_of_and_left_out(
    tmp_path, caplog, catalogue, warning
):
    (tmp_path / "ru.po").write_text(catalogue, "utf-8")
    said = Languages(tmp_path).named("ru").word(counted("{count} heart", "{count} hearts", 2))
    assert (said, warning in caplog.text) == ("2 hearts", True)
