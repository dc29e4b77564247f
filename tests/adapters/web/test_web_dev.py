"""`pasyans dev`, as an author uses it: with an editor in one hand and the table in the other."""

import json
import os
import signal
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support.browsing import SMALL_WINDOW, Server, Table

GAME = """import pasyans as p

@p.variant("mine", title="{title}")
def mine():
    return p.rules_of("freecell", cells={cells})
"""


def save(file, text):
    """As many editors do, by putting a new file in its place."""
    (draft := file.with_suffix(".tmp")).write_text(text)
    draft.replace(file)


@contextmanager
def developing(file, page, errors, home):
    errors.clear()
    page.set_viewport_size(SMALL_WINDOW)
    with Server(home, plugins=(), command=("dev", file, "--deal", "617")) as server:
        (table := Table(page, server)).open()
        expect(page.locator("#dev")).to_be_visible()
        yield table
        page.goto("about:blank")
    assert errors == []


def test_a_save_a_syntax_error_and_a_mended_file(tmp_path, page, errors, home):
    save(file := tmp_path / "mine.py", GAME.format(title="First", cells=4))
    with developing(file, page, errors, home) as table:

        def shows(title, moves):
            expect(page.locator("#title")).to_have_text(title)
            table.settle()
            state = table.server.call("state", game=table.game())
            assert (state["deal"], state["move_count"]) == (617, moves)

        expect(page.locator("#dev-check summary")).to_contain_text("mine.py")
        table.settle()
        for move in "t1-c1", "t1-c2", "t1-c3":
            table.server.call("move", game=table.game(), move=move)
        table.reload()
        shows("First", 3)
        name = "(zone) => getComputedStyle(zone, '::before').content"
        assert page.locator('[data-zone="c4"]').evaluate(name) == '"c4"'

        save(file, GAME.format(title="Second", cells=2))
        shows("Second", 2)
        expect(page.locator("#dev-carried")).to_contain_text("Move 3, t1-c3, is no longer legal")

        save(file, GAME.format(title="Third", cells="3 +"))
        expect(page.locator("#dev-mistake")).to_contain_text("(mine.py, line 5)")
        expect(page.locator("#dev-mistake pre")).to_have_text(
            '5: return p.rules_of("freecell", cells=3 +)'
        )
        shows("Second", 2)
        assert table.server.call("new", variant="mine")["piles"].keys() >= {"c1", "c2"}

        save(file, GAME.format(title="Third", cells=3))
        shows("Third", 3)
        expect(page.locator("#dev-mistake")).to_be_hidden()
    assert not list(home.glob("*.jsonl"))


def test_a_rule_file_that_starts_broken_and_then_fails_the_check(tmp_path, page, errors, home):
    save(file := tmp_path / "mine.toml", 'like = "golf\n')
    with developing(file, page, errors, home) as table:
        expect(page.locator("#dev-mistake pre")).to_have_text('1: like = "golf')
        expect(page.locator("#table")).to_be_hidden()
        save(file, 'like = "klondike"\ntitle = "No draw"\nthen = []\n')
        expect(page.locator("#title")).to_have_text("No draw")
        assert table.server.call("state", game=table.game())["deal"] == 617
        expect(page.locator("#dev-check summary")).to_contain_text("fails", timeout=90_000)
        expect(page.locator("#dev-check pre")).to_contain_text("face-down")


def test_an_edit_to_a_file_that_the_game_imports_counts_too(tmp_path, home):
    save(tmp_path / "sizes.py", "CELLS = 4")
    save(file := tmp_path / "mine.py", GAME.format(title="Mine", cells="__import__('sizes').CELLS"))
    with Server(home, plugins=(), command=("dev", file)) as server:
        save(tmp_path / "sizes.py", "CELLS = 1")
        for _ in range(600):
            if json.loads(server.request("GET", "/dev").body)["version"] == 2:
                break
            time.sleep(0.1)
        assert "c2" not in server.call("new", variant="mine")["piles"]
        assert server.request("GET", "/dev", with_token=False).status == 401


def test_a_check_that_is_running_ends_when_dev_is_terminated(tmp_path, home):
    stall = (
        "import os, sys, time\n"
        "if 'check' in sys.argv:\n"
        "    print(os.getpid(), flush=True)\n"
        "    time.sleep(100)\n"
    )
    save(file := tmp_path / "mine.py", stall + GAME.format(title="Mine", cells=4))
    with Server(home, plugins=(), command=("dev", file)) as server:
        while not (findings := json.loads(server.request("GET", "/dev").body)["findings"]):
            time.sleep(0.1)
        assert server.stop(signal.SIGTERM) == 128 + signal.SIGTERM
    with pytest.raises(ProcessLookupError):
        os.kill(int(findings[0]), 0)
