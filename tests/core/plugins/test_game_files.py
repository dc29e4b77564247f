"""A file as a game, and a plugin's catalogue. Each is loaded by a real process."""

import json
import shutil
import subprocess
import sys

import pytest

from pasyans.core.plugins import game_files
from support.processes import Pipe, run

GAME = '''
import pasyans as p
open(__file__ + ".ran", "w").close()

@p.variant({name!r}, title="Mine of {columns}")
def mine():
    """Golf, with other columns."""
    return p.rules_of("golf").but(
        p.columns({columns}), deal=p.in_turn("t f1", rest="stock"), layout=()
    )
'''


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(file, name="mine", columns=5):
    file.parent.mkdir(exist_ok=True)
    file.write_text(GAME.format(name=name, columns=columns))
    return file


def has_run(file):
    ran = file.with_name(f"{file.name}.ran")
    return ran.exists() and not ran.unlink()


def columns_in(*args):
    done = run("replay", *args, "--json")
    return done.returncode, sum(name[0] == "t" for name in json.loads(done.stdout)["piles"])


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("rules mine.py", "Mine of 5"),
        ("deal mine.py --deal 1", "t5"),
        ("solve mine.py --deal 1 --max-states 1", "unknown"),
        ("replay - --variant mine.py --deal 1", "t5"),
        ("review - --variant mine.py --deal 1 --max-states 1", "The solver"),
        ("games mine.py", "no such games"),
        ("check mine.py --games 1", "mine"),
    ],
)
def test_a_file_does_for_a_games_name(tmp_path, command, said):
    write(tmp_path / "mine.py")
    done = run(*command.split(), input="deal")
    assert said in done.stdout
    assert "warning" not in done.stderr


def test_the_files_game_is_meant_though_its_name_is_ours_also_by_workers(tmp_path):
    (tmp_path / "golf.py").write_text(
        GAME.format(name="golf", columns=5).replace("layout=()", "won=lambda at: True")
    )
    done = run("survey", "golf.py", "--deals", "1-2", "--jobs", 2, "--out", "-")
    assert [json.loads(row)["length"] for row in done.stdout.splitlines()] == [0, 0]


def test_each_record_finds_its_own_file_again(tmp_path):
    for folder, columns in ("a", 5), ("b", 6):
        file = write(tmp_path / folder / "mine.py", columns=columns)
        run("play", file, "--deal", 1, "--record", f"{folder}.jsonl", input="deal")
    assert (columns_in("a.jsonl"), columns_in("b.jsonl")) == ((0, 5), (0, 6))
    assert "Mine of 6" in run("play", "--resume").stdout
    assert str(tmp_path) not in (tmp_path / "a.jsonl").read_text()


def test_a_record_finds_a_file_that_was_moved_and_named_again(tmp_path):
    run("play", write(tmp_path / "a" / "mine.py"), "--record", "a.jsonl", input="deal")
    shutil.move(tmp_path / "a", tmp_path / "b")
    run("rules", "b/mine.py")
    has_run(tmp_path / "b" / "mine.py")
    assert columns_in("a.jsonl") == (0, 5)


def test_a_move_list_finds_the_file_too(tmp_path):
    run("play", write(tmp_path / "mine.py"), "--record", "a.jsonl", input="deal")
    (tmp_path / "a.txt").write_text(run("export", "a.jsonl").stdout)
    assert columns_in("a.txt") == (0, 5)


def test_what_somebody_sends_runs_no_file(tmp_path, home):
    file = write(tmp_path / "mine.py")
    run("play", file, "--deal", 1, "--record", "sent.jsonl", input="deal")
    assert has_run(file)
    shutil.rmtree(home)  # as on the other person's machine
    assert run("replay", "sent.jsonl").returncode in (0, 3)
    assert run("replay", "-", input="#1 variant=mine.py\ndeal").returncode == 2
    with Pipe() as pipe:
        assert "--plugin" in pipe.ask("new", variant=str(file))["error"]["message"]
    assert not has_run(file)


def test_python_takes_a_path_and_gives_up_no_name_for_it(tmp_path):
    script = (
        "import pasyans as p, pathlib;"
        "print(*(len(p.new_game(g).position.names('t')) for g in (pathlib.Path('m.py'), 'golf')))"
    )
    write(tmp_path / "m.py", "golf")
    assert subprocess.check_output([sys.executable, "-c", script]) == b"5 7\n"


def test_a_file_with_several_games_is_refused_but_one_that_it_imports_is_not_its_own(tmp_path):
    write(tmp_path / "base.py", "base")
    text = GAME.format(name="mine", columns=6)
    (tmp_path / "mine.py").write_text("from base import mine as base" + text)
    assert "Mine of 6" in run("rules", "mine.py").stdout
    (tmp_path / "two.py").write_text(text + "other = p.variant('other')(mine.setup)")
    assert "name one of mine, other" in run("rules", "two.py").stderr


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ("p.down(p.same_color)", "did you mean same_colour?"),
        ("p.down(same_suit)", "did you mean pasyans.same_suit?"),
        ("p.Rules(zones=[], dael=None)", "did you mean deal?"),
        ("p.rules_of('klondik')", "did you mean klondike"),
        ("__import__('random').choice([])", "IndexError"),
        ("p.down(]", "SyntaxError"),
    ],
)
def test_a_mistake_shows_the_authors_line_and_the_nearest_word(tmp_path, mistake, said):
    source = f"import pasyans as p\n@p.variant('mine')\ndef mine():\n    {mistake}\n"
    (tmp_path / "mine.py").write_text(source)
    done = run("deal", "mine.py")
    assert done.returncode == 2
    assert said in done.stderr
    assert done.stderr.count("(mine.py, line 4)") == 1


def test_a_catalogues_game_is_imported_only_when_asked_for_and_keeps_its_name(tmp_path):
    file = write(tmp_path / "many.py", "fortress")
    (tmp_path / "index.py").write_text(
        "import pasyans as p\n@p.hookimpl\n"
        "def pasyans_catalogue(): return {'fortress': 'many', 'gone': 'nowhere'}"
    )
    assert run("--plugin", "index.py", "rules", "golf").stderr == ""
    assert not has_run(file)
    assert "Mine of 5" in run("--plugin", "index.py", "rules", "fortress").stdout
    listed = run("--plugin", "index.py", "variants")
    assert (listed.returncode, "No module named 'nowhere'" in listed.stderr) == (0, True)


def test_a_rule_file_is_a_game_under_any_name_and_in_any_encoding(tmp_path):
    text = run("rules", "golf", "--data").stdout
    (tmp_path / "My Golf.TOML").write_text('title = "Гольф 2"\nlike = "golf"\n', "utf-16")
    assert "Гольф 2" in run("rules", "My Golf.TOML").stdout
    assert "Гольф 2" in run("--plugin", "My Golf.TOML", "rules", "my-golf").stdout
    (tmp_path / "copy.toml").write_text(text, "utf-8")
    run("play", "copy.toml", "--deal", 1, "--record", "copy.jsonl", input="deal")
    assert columns_in("copy.jsonl") == (0, 7)
    done = run("survey", "copy.toml", "--deals", "1-2", "--jobs", 2, "--max-states", 9)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_record_gives_its_rules_back_when_their_file_is_gone(tmp_path):
    file = tmp_path / "deep.toml"
    file.write_text(
        'like = { game = "klondike", draw = "$draw" }\n'
        'options = { draw = { default = 1, about = "cards a deal", choices = [1, 3] } }'
    )
    run("play", file, "-o", "draw=3", "--record", "sent.jsonl", input="deal")
    file.unlink()
    assert "Deal turns 3 cards" in run("rules", "--from", "sent.jsonl").stdout
    file.write_text(run("rules", "--from", "sent.jsonl", "--data").stdout, "utf-8")
    assert "Deal turns 3 cards" in run("rules", file).stdout
    for more in (["golf"], ["-o", "draw=1"]):
        assert "or else --from" in run("rules", "--from", "sent.jsonl", *more).stderr


def test_a_file_that_has_gone_is_forgotten(tmp_path):
    old, new = write(tmp_path / "old.py"), write(tmp_path / "new.py")
    for file in old, new:
        game_files.remember("mine", file)
    old.unlink()
    assert game_files.remembered("mine") == [new]
