"""The table in a real Chromium, against the real server. Any console error fails a test."""

import json
import shutil
import signal

import pytest
from playwright.sync_api import expect, sync_playwright
from pytest_bdd import scenarios

import pasyans
from browsing import GAMES, Server, Table
from processes import DATA
from web_steps import *  # noqa: F403 - pytest-bdd looks for steps in the test's module

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
MONITOR, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
RUBY_WIN = (DATA / "web" / "1986-in-53.txt").read_text("utf-8").split()
# Each card that is not buried must be whole on the screen, with its middle, rank and suit in sight.
UNREADABLE = """() => [...document.querySelectorAll("[data-card]:not(.buried)")].filter((card) => {
  const table = document.querySelector("main").getBoundingClientRect();
  const face = card.firstChild.getBoundingClientRect();
  const hidden = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return height < 5 || document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".card") !== card;
  };
  return face.left < 0 || face.right > table.right || face.top < table.top || face.bottom > table.bottom
    || [card, ...card.querySelectorAll(".rank, .suit")].some(hidden);
}).map((card) => card.ariaLabel)"""

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
expect.set_options(timeout=20_000)
scenarios("web.feature")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("page")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture(scope="module")
def context(browser):
    viewport = {"width": 1120, "height": 640}
    return browser.new_context(viewport=viewport, reduced_motion="reduce", has_touch=True)


@pytest.fixture
def table(context, server):
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    yield Table(page, server)
    page.evaluate("localStorage.clear()")
    for tab in context.pages:
        tab.close()
    assert errors == []


def show(table, game):
    """Puts a game that was played here on the table, as a downloaded record would."""
    table.upload("game.jsonl", "".join(game.lines()).encode())
    table.press("Last move")
    table.press("Take over")


def test_freecell_is_won_by_clicks_drags_and_finish(table):
    table.open("?variant=freecell&deal=24")
    for move in pasyans.solve(pasyans.new_game("freecell", 24).position).moves:
        if table.page.locator("#finish").is_visible():
            break
        table.play(move, click=move.target.startswith("f"))
    table.press("Finish")
    table.says("You won")
    assert [len(table.piles()[f"f{n}"]) for n in range(1, 5)] == [13] * 4


def test_the_1986_puzzle_is_won_in_53_by_clicks_and_drags_on_a_phone(table):
    table.page.set_viewport_size(PHONE)
    table.open("?variant=small-ruby&puzzle=1986")
    table.says("this project chose the other 28")
    expect(table.page.locator(".card:not(.blocked)")).to_have_count(10)
    for number, move in enumerate(RUBY_WIN):
        table.play(move, click=number < 2)
        assert table.page.evaluate(UNREADABLE) == []
    table.says("You won")
    table.says("53 moves")


@pytest.mark.parametrize("variant", sorted(GAMES | {"bisley"}))
def test_every_game_fits_the_screen_and_takes_a_move(table, server, variant):
    starts = (server.call("new", variant=variant, deal=deal) for deal in range(1, 20))
    state, move = next((s, m) for s in starts for m in s["moves"] if "-" in m)
    table.open(f"?variant={variant}&deal={state['deal']}")
    assert table.piles() == state["piles"]
    table.play(move)
    assert table.piles() == server.call("move", game=state["game"], move=move)["piles"]
    for screen in (MONITOR, PHONE):
        table.page.set_viewport_size(screen)
        for _ in ("large", "usual"):
            table.page.evaluate("document.getElementById('large').click()")
            assert table.page.evaluate(UNREADABLE) == []


def test_a_long_column_tightens_to_stay_on_screen(table):
    cards = [str(card) for card in pasyans.decks(1)]
    game = pasyans.new_game("freecell", board={"t1": cards[:26], "t2": cards[26:]})
    game.play("t2-c1")
    table.open()
    show(table, game)
    table.press("Large")
    assert len(table.piles()["t1"]) == 26
    assert table.page.evaluate(UNREADABLE) == []


def test_a_drag_shows_the_legal_targets(table):
    table.open("?variant=freecell&deal=26")
    table.card("8D").hover()
    table.page.mouse.down()
    table.page.mouse.move(5, 600)
    zones = "marks => marks.map((mark) => mark.closest('[data-zone]').dataset.zone)"
    targets = table.page.locator(".target").evaluate_all(zones)
    assert sorted(targets) == ["c1", "c2", "c3", "c4", "t1", "t5"]
    table.page.mouse.up()
    expect(table.page.locator(".target")).to_have_count(0)


def test_a_finger_taps_and_drags(table):
    table.open("?variant=klondike&deal=1")
    table.zone("stock").tap()
    table.says("Moves 1")
    table.open("?variant=freecell&deal=1")
    session = table.page.context.new_cdp_session(table.page)
    card, cell = table.middle('[data-card="6S"]'), table.middle('[data-zone="c4"]')
    for kind, points in [("touchStart", [card]), ("touchMove", [cell]), ("touchEnd", [])]:
        touches = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(table.card("6S")).to_have_attribute("data-in", "c4")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_the_system_asks_for_less_motion(table, motion, glides):
    table.page.emulate_media(reduced_motion=motion)
    table.open("?variant=freecell&deal=1")
    table.card("6S").evaluate("card => { card.animate = () => (card.glided = true) }")
    table.play("t1-c1", click=True)
    assert table.card("6S").evaluate("card => card.glided === true") == glides


def test_full_screen(table):
    table.open()
    table.press("Full screen")
    expect(table.button("Full screen")).to_have_attribute("aria-pressed", "true")
    assert table.page.evaluate("document.fullscreenElement !== null")


def test_an_action_with_no_stock_has_a_button_and_a_stuck_game_says_so(table):
    table.open("?variant=la-belle-lucie&deal=1")
    table.press("Deal")
    table.says("Redeals 1")
    game = pasyans.new_game("golf", 1)
    while game.legal_moves():
        game.play(game.legal_moves()[-1])
    show(table, game)
    table.says("Stuck")
    table.press("Take back")
    expect(table.page.locator("#end")).to_be_hidden()


def test_text_from_a_plugin_the_address_or_a_file_stays_text(table):
    markup = "<img src=x onerror=alert(1)>"
    table.open(f"?variant={markup}")
    table.says(f"no game '{markup}'")
    table.open("?variant=markup&deal=1")
    table.page.get_by_label("Swap").select_option("swap:t1:t4")
    expect(table.card("6S")).to_have_attribute("data-in", "t4")
    table.play("t4-c1")
    expect(table.page.get_by_role("status")).to_contain_text(markup)
    for dialog in ("Rules", "Games"):
        table.press(dialog)
        expect(table.page.get_by_role("dialog")).to_contain_text(markup)
        table.keys("Escape")
    table.upload(markup, markup.encode())
    expect(table.page.get_by_role("dialog")).to_contain_text(markup)
    expect(table.page.locator("img")).to_have_count(0)


def test_a_russian_file_in_windows_1251_opens(table):
    table.open("?variant=small-ruby&puzzle=1986")
    table.upload("ходы.txt", "ЧК-РК, ПК-РК".encode("cp1251"))
    table.press("Last move")
    expect(table.card("KS")).to_have_attribute("data-in", "k4")


def test_a_record_without_its_plugin_can_only_be_looked_through(table):
    game = pasyans.new_game("klondike", 1)
    game.play("deal")
    header, *events = game.lines()
    header = json.dumps(json.loads(header) | {"variant": "forgotten"})
    table.open()
    table.upload("old.jsonl", "".join([header, "\n", *events]).encode())
    table.says("can only be looked through")
    table.press("Next move")
    assert table.piles() == game.state()["piles"]
    expect(table.button("Take over")).to_be_disabled()


def test_a_page_left_open_goes_on_after_a_restart_and_never_in_another_game(table, tmp_path):
    with Server(tmp_path / "mine", plugins=()) as table.server:
        table.open("?variant=freecell&deal=1")
        table.play("t1-c1")
        table.server.stop(signal.SIGKILL)
    with Server(tmp_path / "mine", plugins=(), port=table.server.port):
        table.play("t2-c2")
        table.says("Moves 2")
    with Server(tmp_path / "theirs", plugins=(), port=table.server.port) as server:
        theirs = server.call("new", deal=2)
        table.play("t3-c3")
        table.says("this is a new game")
        assert server.call("state", game=theirs["game"]) == theirs
