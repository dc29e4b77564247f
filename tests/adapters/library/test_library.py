"""What counts as a game, and that the index is only ever a projection of the records."""

import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from random import Random

import pytest

import pasyans
from pasyans.adapters.library import index, notes
from pasyans.adapters.library.games import last_game, numbered_file, past_games
from pasyans.adapters.library.stats import stats_of
from pasyans.adapters.library.summary import summary_of
from support.processes import DATA, Pipe, run
from support.recording import FROZEN, Client, code

ENDGAME = "Foundations: C-K D-K H-K S-T\n: JS\n: QS\n: KS\n" + ":\n" * 5
WIN = ["t1-f4", "t2-f4", "t3-f4"]


@pytest.fixture(autouse=True)
def a_folder(home):
    home.mkdir()


@pytest.fixture
def table(home):
    """The table's requests, and its way of recording every game that it opens."""
    with Client(home) as client:
        yield client


def record(path, moves=("t1-c1",), created=None, old=False, **start):
    """Saves a game. An `old` record has no id, as those of 0.1 and 0.2."""
    game = pasyans.new_game("freecell", **(start or {"deal": 1}))
    for move in moves:
        game.play(move)
    text = "".join(game.lines()).replace(f',"id":"{game.header.id}"' * old, "")
    path.write_text(text.replace(game.header.created, created or game.header.created))
    return path


def listed(home):
    return [(entry.summary.status, entry.summary.move_count) for entry in past_games(home)]


def totals(home):
    return [(each.played, each.won) for each in stats_of(past_games(home))]


def play(table, moves):
    for move in moves:
        table.call("move", move=move)


@pytest.mark.parametrize("path", [*FROZEN, *DATA.glob("release/*.jsonl")], ids=lambda p: p.stem)
def test_a_summary_of_an_old_record_is_what_a_replay_gives(path):
    game, summary = pasyans.load(path), summary_of(str(path))
    expected = game.status, len(game.history), game.position.vars.get("score")
    assert (summary.status, summary.move_count, summary.score) == expected


@pytest.mark.parametrize("seed", range(5))
def test_a_summary_follows_undo_redo_and_repeated_taps(seed, tmp_path):
    game, random = pasyans.new_game("klondike", seed + 1, record=tmp_path / "game"), Random(seed)
    for _ in range(120):
        move = random.choice(game.legal_moves())
        tap = game.tapped or (move.source or "stock", move.length or 1)
        try:
            random.choice([game.undo, game.redo, *[lambda at=tap: game.tap(*at)] * 3])()
        except (pasyans.NothingToUndo, pasyans.IllegalMove):
            continue
    game.close()
    summary = summary_of(str(tmp_path / "game"))
    assert (summary.move_count, summary.score) == (len(game.history), game.position.vars["score"])


def test_streaks_and_best_results(home):
    longer = ["t1-c1", "c1-f4", *WIN[1:]]
    for day, moves in enumerate([WIN, longer, longer, WIN[:1], longer, WIN[:1]], 1):
        record(home / f"{9 - day}.jsonl", moves, f"2026-01-0{day}T10:00:00+00:00", board=ENDGAME)
    [found] = stats_of(past_games(home))
    assert (found.played, found.won, found.fewest_moves) == (6, 4, None)
    assert (found.streak, found.best_streak) == (1, 3)


def test_a_solution_that_is_watched_forked_or_finished_is_no_result(table, home, tmp_path):
    table.call("load", text=record(tmp_path / "win", WIN, board=ENDGAME).read_text())
    table.call("undo")
    table.call("redo")
    table.call("fork", at=2)
    assert listed(home) == []
    play(table, WIN[2:])
    assert (listed(home), totals(home)) == ([("won", 3)], [])


def test_an_unfinished_record_counts_once_it_is_played_on(table, home, tmp_path):
    table.call("load", text=record(tmp_path / "half", WIN[:1], board=ENDGAME).read_text())
    assert totals(home) == []
    play(table, WIN[1:])
    assert totals(home) == [(1, 1)]


def test_taking_over_goes_on_with_a_game_and_a_restart_is_another(table, home):
    table.call("new", board=ENDGAME)
    play(table, ["t1-f4", "t2-c1"])
    table.call("fork", at=1)
    assert listed(home) == [("playing", 2)]
    play(table, WIN[1:])
    table.call("load", text=table.call("record")["text"])
    assert (listed(home), totals(home)) == ([("won", 3), ("playing", 2)], [(1, 1)])
    table.call("fork", at=0)
    assert totals(home) == [(1, 1)]
    play(table, WIN[:1])
    assert totals(home) == [(2, 1)]


def test_switching_an_option_midway_makes_no_second_game(table, home):
    first = table.call("new", deal=1)["game"]
    play(table, ["t1-c1"])
    table.call("new", deal=1, options={"autoplay": True}, continues=first)
    play(table, ["t1-c1", "t2-c2"])
    [found] = stats_of(past_games(home))
    assert (found.played, found.options["autoplay"]) == (1, True)
    table.call("new", deal=1, continues=table.call("state")["game"])
    play(table, ["t1-c1", "t2-c2"])
    assert (listed(home), totals(home)) == ([("playing", 2)], [(1, 0)])


@pytest.mark.parametrize("zone", [0, -8, 5.75])
def test_the_first_releases_copies_are_known_by_their_names(home, zone):
    created = "2026-01-01T10:00:00+00:00"
    for seconds, moves in (0, WIN[:2]), (40, WIN), (90, ["t3-c1"]):  # a take over, and a restart
        named = datetime.fromisoformat(created) + timedelta(hours=zone, seconds=seconds)
        name = f"{named:%Y%m%d-%H%M%S-%f}-freecell-{'a' * 16}.jsonl"
        record(home / name, moves, created, old=True, board=ENDGAME)
    assert totals(home) == [(2, 1)]


@pytest.fixture(scope="module")
def solution():
    return pasyans.solve(pasyans.new_game("freecell", 617).position).moves


def test_a_win_stays_a_win_whatever_is_undone(table, home, solution):
    table.call("new", deal=617)
    play(table, solution)
    for _ in solution:
        table.call("undo")
    [found] = stats_of(past_games(home))
    assert (found.won, found.best_streak, found.fewest_moves) == (1, 1, len(solution))
    assert "won earlier" in run("games", "--status", "won").stdout


@pytest.mark.parametrize("old", [False, True])
def test_a_copy_or_a_link_is_the_same_game_and_each_line_in_them_is_listed(home, old):
    first = record(home / "a.jsonl", WIN[:1], old=old, board=ENDGAME)
    shutil.copy(first, home / "a (1).jsonl")
    (home / "link.jsonl").symlink_to(first)
    (home / "hard.jsonl").hardlink_to(first)
    assert [entry.file for entry in past_games(home)] == [str(first)]
    run("play", "--resume", first, input="t2-f4\nt3-f4\n")
    assert (listed(home), totals(home)) == ([("won", 3)], [(1, 1)])
    run("play", "--resume", home / "a (1).jsonl", input="t2-c1\n")
    assert (sorted(listed(home)), totals(home)) == ([("playing", 2), ("won", 3)], [(1, 1)])


@pytest.mark.parametrize("old", [False, True])
def test_two_boards_of_one_second_are_two_games(home, old):
    for name, board in ("a", ENDGAME), ("b", ENDGAME.replace("QS\n: KS", "KS\n: QS")):
        record(home / f"{name}.jsonl", WIN[:1], "2026-01-01T10:00:00+00:00", old, board=board)
    assert totals(home) == [(2, 0)]


def test_switching_an_option_after_a_win_lists_one_game(table, home, solution):
    first = table.call("new", deal=617)["game"]
    play(table, solution)
    state = table.call("new", deal=617, options={"autoplay": True}, continues=first)
    table.call("move", move=state["moves"][0])
    assert sorted(listed(home)) == [("playing", 1), ("won", len(solution))]
    table.call("undo")
    play(table, table.call("solve")["moves"])
    assert ([status for status, _ in listed(home)], totals(home)) == (["won"], [(1, 1)])


def test_the_last_game_is_followed_through_take_overs_and_new_names(table, home):
    run("play", "--deal", 1, input="t1-c1\nt2-c2\n")
    [first] = home.glob("*.jsonl")
    first = first.rename(home / "renamed.jsonl")
    assert last_game(home) == first
    table.call("load", text=first.read_text())
    table.call("fork", at=1)
    assert last_game(home) == first
    play(table, ["t3-c3"])
    table.games.close_all()
    first.touch()
    run("play", "--resume", input="t4-c4\n")
    assert listed(home) == [("playing", 3), ("playing", 2)]
    run("play", "--resume", 2, input="t5-c4\n")
    assert (last_game(home), totals(home)) == (first, [(1, 0)])


def test_a_solution_that_0_2_opened_stays_no_win_under_another_name(home):
    name = f"20260101-100000-000000-freecell-{'a' * 16}-after4.jsonl"
    opened = record(home / name, WIN, old=True, board=ENDGAME)
    assert listed(home) == []
    shutil.copy(opened.rename(home / "a.jsonl"), home / "b.jsonl")
    assert listed(home) == []


def test_the_clock_at_a_win_sets_the_best_time(home, solution):
    for seconds in 90, 70, 80:
        game = pasyans.new_game("freecell", 617, record=home / f"{seconds}.jsonl")
        notes.note_clock(home, game, 5)
        assert notes.clock_of(home, game) == 5
        for move in solution:
            game.play(move)
        notes.note_clock(home, game, seconds)
        notes.note_clock(home, game, seconds + 100)
        game.close()
    assert [entry.seconds for entry in past_games(home)] == [80, 70, 90]
    assert stats_of(past_games(home))[0].best_seconds == 70


def test_a_dead_game_is_lost_until_the_moves_that_led_there_are_undone(home):
    with closing(pasyans.new_game("klondike", 10, record=home / "a.jsonl")) as game:
        game.play("deal")
        game.play("deal")
        notes.note_lost(home, game)
        for step, status in (lambda: game.play("deal"), "lost"), (game.undo, "lost"):
            step()
            assert past_games(home)[0].status == status
        game.undo()
        assert past_games(home)[0].status == "playing"


def test_the_first_releases_last_game_is_kept_wherever_it_lies(home, tmp_path):
    (home / "last-game").write_text(str(record(tmp_path / "old.txt")))
    assert listed(home) == [("playing", 1)]
    run("play", input="quit\n")
    assert listed(home) == [("playing", 1)]
    (tmp_path / "old.txt").unlink()
    assert listed(home) == []


def test_a_damaged_record_is_named_each_time_and_a_torn_one_is_read(home):
    text = record(home / "good.jsonl", ["t1-c1", "t2-c2"]).read_text()
    (home / "torn.jsonl").write_text(
        record(home / "torn.jsonl", ["t1-c1", "t2-c2"]).read_text()[:-9]
    )
    (home / "wide.jsonl").write_text(text.replace("freecell", "gone"), "utf-16")
    (home / "folder.jsonl").mkdir()
    damaged = {"empty": "", "prose": "hello\n", "gap": text.replace('"seq":2', '"seq":7')}
    for name, content in damaged.items():
        (home / f"{name}.jsonl").write_text(content)
    for _ in range(2):
        done = run("games", "--json")
        assert sorted(game["move_count"] for game in json.loads(done.stdout)) == [1, 2, 2]
        assert [name for name in damaged if f"{name}.jsonl is skipped" in done.stderr] == [*damaged]
    assert "can't be reviewed" in run("review", home / "wide.jsonl").stderr


def test_a_record_is_read_once_and_again_when_it_changes(home, monkeypatch):
    read = []
    monkeypatch.setattr(index, "summary_of", lambda file: read.append(file) or summary_of(file))
    record(home / "a.jsonl")
    path = record(home / "b.jsonl", deal=2)
    assert listed(home) == [("playing", 1)] * 2
    record(path, ["t1-c1", "t2-c2"], deal=2)
    assert sorted(listed(home)) == [("playing", 1), ("playing", 2)]
    assert read[2:] == [str(path)]


def other_table(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE records (other)")


def edit_a_summary(path):
    stored = path.read_bytes()
    assert b'"playing",1,' in stored
    path.write_bytes(stored.replace(b'"playing",1,', b'"playing",7,'))


DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "noise": lambda path: path.write_bytes(Random(1).randbytes(9000)),
    "edited": edit_a_summary,
    "other": other_table,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_rebuilt(home, damage, monkeypatch):
    record(home / "a.jsonl")
    before = past_games(home)
    DAMAGE[damage](home / index.INDEX)
    assert past_games(home) == before
    monkeypatch.delattr(index, "summary_of")
    assert past_games(home) == before


def test_a_locked_index_is_done_without(home, monkeypatch):
    monkeypatch.setattr(index, "WAIT_SECONDS", 0)
    record(home / "a.jsonl")
    with closing(sqlite3.connect(home / index.INDEX)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert listed(home) == [("playing", 1)]
        assert (home / index.INDEX).exists()


KILLED = """
import os, pathlib, signal, sys
from pasyans.adapters.library import index, games
connect, inserts = index._connect, []
def trace(statement):
    inserts.extend(["REPLACE"] * statement.startswith("REPLACE"))
    if len(inserts) == 150:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
def spilling(path):
    database = connect(path)
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(trace)
    return database
index._connect, index.ROWS_AT_ONCE = spilling, 80
games.past_games(pathlib.Path(sys.argv[1]))
"""


def test_a_kill_in_mid_write_loses_nothing_and_many_may_rebuild_at_once(home):
    for number in range(200):
        record(home / f"{number}.jsonl")
    assert subprocess.run([sys.executable, "-c", KILLED, home]).returncode
    assert (home / f"{index.INDEX}-journal").exists()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(totals, [home] * 4)) == [[(200, 0)]] * 4


def test_the_pipe_has_it_all_but_not_in_a_fair_game(home):
    record(home / "a.jsonl")
    with Pipe() as pipe, Client(fair=True) as fair:
        assert [game["deal"] for game in pipe.call("library")["games"]] == [1]
        pipe.call("new", winnable=True)
        assert pipe.call("review")["verdict"] == "winnable"
        assert code(pipe.ask("new", winnable=True, deal=1)) == -32602
        fair.call("new")
        assert {code(fair.ask(method)) for method in ("review", "rewind", "library")} == {8}
        assert code(fair.ask("new", winnable=True)) == 8


@pytest.mark.parametrize("number", [0, 2])
def test_a_number_outside_the_list_is_no_game(home, number):
    record(home / "a.jsonl")
    with pytest.raises(pasyans.BadArgument, match="lists 1 game"):
        numbered_file(home, number)
