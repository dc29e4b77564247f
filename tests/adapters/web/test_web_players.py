"""What players meet at the table, with animation on: clicks, ends, searches, words and focus."""

import re
import time

import pytest
from playwright.sync_api import expect
from pytest_bdd import scenarios

import pasyans
from steps.web import *
from support.browsing import MONITOR, PHONE, Server
from support.processes import DATA

scenarios("clicks.feature")

LOST_AT_7 = ["t4-c3", "t6-c1", "t8-c2", "t3-c4", "t5-f3", "c1-f3", "t4-c1"]  # of FreeCell's deal 3


@pytest.fixture
def table(table):
    table.page.emulate_media(reduced_motion="no-preference")
    return table


@pytest.fixture
def slowly(server):
    """Makes every search in the game `slow` endless. Gives a test of whether one is running."""
    beat = server.home / "heartbeat"

    def is_running():
        before = beat.stat().st_size
        time.sleep(0.4)
        return beat.stat().st_size > before

    yield lambda: beat.touch() or is_running
    beat.unlink(missing_ok=True)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline


def listed_as(table):
    games = table.server.call("library")["games"]
    return next(game["status"] for game in games if game["game"] == table.game())


def focused(table):
    return table.page.locator(":focus")


def test_a_game_that_can_only_turn_its_stock_says_so_once_the_player_has_seen_that(table):
    table.open("?variant=klondike&deal=10&draw=3")
    for _ in range(8):
        expect(table.page.locator("#end")).to_be_hidden()
        table.click("stock")
    table.says("no win is left")
    expect(table.button("Undo the mistake")).to_be_visible()
    assert listed_as(table) == "lost"


def test_a_loss_that_a_hint_proves_stays_in_sight_until_it_is_undone(table):
    table.open("?variant=freecell&deal=3")
    for move in LOST_AT_7:
        table.server.call("move", game=table.game(), move=move)
    table.reload()
    table.press("Hint")
    table.says("no win is left")
    table.reload()
    table.says("no win is left")
    assert listed_as(table) == "lost"
    table.press("Undo the mistake")
    table.says("Took back 1 move")
    expect(table.page.locator("#end")).to_be_hidden()
    assert listed_as(table) == "playing"


def test_a_winnable_deal_that_is_lost_says_why_and_offers_the_way_back(table):
    table.open("?variant=golf")
    table.press("Games")
    table.page.get_by_role("switch", name="Winnable deal").check()
    table.press("Start")
    while "deal" in table.server.call("state", game=table.game())["moves"]:
        table.server.call("move", game=table.game(), move="deal")
    while moves := table.server.call("state", game=table.game())["moves"]:
        table.server.call("move", game=table.game(), move=moves[0])
    table.reload()
    table.says("the win needed cards that you couldn't see")
    table.press("Undo the mistake")
    table.says("to a position that can be won")


@pytest.mark.parametrize(
    ("buttons", "stop"),
    [(["Hint"], "Escape"), (["Replay", "Review"], "Cancel"), (["Undo the mistake"], "Cancel")],
)
def test_a_search_shows_that_it_works_leaves_the_page_alive_and_stops(table, slowly, buttons, stop):
    table.open("?variant=slow&deal=1")
    table.play("t1-c1")
    if buttons == ["Undo the mistake"]:
        table.press("Resign")
    for name in buttons[:-1]:
        table.press(name)
    is_running = slowly()
    table.button(buttons[-1]).click()
    eventually(is_running)
    expect(table.page.locator("#working")).to_be_visible()
    table.keys("Escape") if stop == "Escape" else table.press(stop)
    expect(table.page.locator("#working")).to_be_hidden()
    eventually(lambda: not is_running())
    assert table.played().history[0] == "t1-c1"


def test_a_hint_that_proves_nothing_offers_a_longer_look(table):
    table.open("?variant=slow&deal=1")
    table.press("Hint")
    with table.page.expect_request(lambda sent: '"longer":true' in (sent.post_data or "")):
        table.button("Look longer").click()
    table.play("t1-c1")
    expect(table.button("Look longer")).to_be_hidden()


def test_a_click_plays_the_hint_and_hints_keep_to_a_win_that_a_longer_look_found(table):
    looks = []

    def advise_the_last_cell(route):
        request = route.request.post_data_json
        if request["method"] != "hint":
            return route.fallback()
        looks.append(longer := request["params"].get("longer", False))
        found = {"outlook": "winning"} if longer else {"can_look_longer": True}
        hint = {"move": "t1-c4", "outlook": "unknown"} | found
        return route.fulfill(json={"jsonrpc": "2.0", "id": request["id"], "result": hint})

    table.open("?variant=freecell&deal=1")
    table.page.route("**/rpc", advise_the_last_cell)
    table.press("Hint")
    table.press("Look longer")
    table.click("t1")
    table.press("Hint")
    table.page.unroute("**/rpc")
    assert table.played().history == ("t1-c4",)  # a plain tap takes the first cell
    assert looks == [False, True, True]


def test_a_hint_that_finds_no_move_offers_the_way_back_and_calls_nothing_lost(table):
    def find_nothing(route):
        request = route.request.post_data_json
        if request["method"] != "hint":
            return route.fallback()
        nothing = {"move": None, "outlook": "unknown", "can_look_longer": True}
        return route.fulfill(json={"jsonrpc": "2.0", "id": request["id"], "result": nothing})

    table.open("?variant=freecell&deal=1")
    table.play("t1-c1")
    table.page.route("**/rpc", find_nothing)
    table.press("Hint")
    table.page.unroute("**/rpc")
    table.says("No way forward was found")
    expect(table.button("Undo the mistake")).to_be_visible()
    assert listed_as(table) == "playing"
    table.press("Look longer")
    table.says("This game can be won")
    expect(table.page.locator("#end")).to_be_hidden()


def test_a_move_takes_the_place_of_the_hint_that_is_being_sought(table, slowly):
    table.open("?variant=slow&deal=1")
    is_running = slowly()
    table.button("Hint").click()
    eventually(is_running)
    table.play("t1-c1", click=True)
    table.says("Moves 1")
    expect(table.page.locator("#working")).to_be_hidden()


def test_cancel_stops_the_search_for_a_winnable_deal_and_keeps_the_game(table, slowly):
    table.open("?variant=freecell&deal=1")
    mine, is_running = table.game(), slowly()
    table.press("Games")
    table.pick("Slow")
    table.page.get_by_role("switch", name="Winnable deal").check()
    table.button("Start").click()
    eventually(is_running)
    table.says("Looking for a winnable deal")
    table.page.click("#cancel")
    table.play("t1-c1", click=True)
    eventually(lambda: not is_running())
    assert (table.game(), table.played().history) == (mine, ("t1-c1",))


def test_a_winnable_deal_of_four_suit_spider_comes_every_time(table):
    table.open("?variant=spider&suits=4&deal=1")
    for _ in range(3):
        before = table.game()
        table.press("Games")
        table.page.get_by_role("switch", name="Winnable deal").check()
        table.press("Start")
        expect(table.page.locator("#chooser")).to_be_hidden()
        assert table.game() != before
        assert table.played().setup.options["suits"] == 4


def test_the_chooser_sorts_by_difficulty_and_tells_it_for_the_chosen_options(table):
    table.open("?variant=freecell&deal=1")
    table.press("Games")
    told = table.page.locator("#difficulty")
    expect(told).to_contain_text("Difficulty: easy.")
    table.page.locator("#options").get_by_label("Cells").select_option("1")
    expect(told).to_contain_text(re.compile("Difficulty: .*hard"))
    table.page.get_by_label("Order").select_option("By difficulty")
    headings = table.page.locator("#catalogue h3")
    expect(headings).to_have_text(["Easy", "Medium", "Hard", "Very hard", "Not measured"])
    names = table.page.locator("#catalogue input").evaluate_all("all => all.map(one => one.value)")
    assert names.index("freecell") < names.index("golf") < names.index("slow")
    table.pick("Slow")
    expect(table.page.locator("#blurb")).not_to_be_empty()
    expect(told).to_be_empty()
    table.page.click("#cancel")


def test_a_double_click_on_start_deals_once(table):
    table.open("?variant=freecell&deal=1")
    table.press("Games")
    table.button("Start").dblclick()
    table.settle()
    table.back()
    assert table.page.url.endswith("deal=1")


@pytest.mark.parametrize("deal", ["617x", "1.5", "0", "9" * 30, "pysol:", "[1]"])
def test_a_mistyped_deal_is_refused_in_a_players_words(table, deal):
    table.open("?variant=freecell&deal=1")
    table.page.evaluate("localStorage['pasyans.language'] = '\"ru\"'")
    table.reload()
    table.page.click("#number")
    table.page.fill("#deal", deal)
    table.keys("Enter")
    trouble = table.page.inner_text("#trouble")
    assert re.search("[а-я]", trouble)
    assert not re.findall("[a-z]{3,}", re.sub("pysol|kpat", "", trouble))


def test_the_rules_call_a_zone_by_what_the_table_shows(table):
    table.open("?variant=three-shuffles-and-a-draw&deal=1")
    table.press("Rules")
    expect(table.page.locator("#help-text b")).to_contain_text(["Columns.", "Draw."])
    assert "Place draw" not in table.page.inner_text("#help-text")


@pytest.mark.parametrize(
    ("text", "game", "option"),
    [
        ("spider solitaire", "spider", None),
        ("klondike draw 3", "klondike", "3"),
        ("40 thieves", "forty-thieves", None),
        ("пасьянс косынка", "klondike", None),
    ],
)
def test_the_search_finds_a_game_as_players_call_it(table, text, game, option):
    table.open("?variant=golf")
    table.press("Games")
    table.page.fill("#search", text)
    expect(table.page.locator("#catalogue :checked")).to_have_value(game, timeout=60_000)
    table.settle()
    table.keys("Enter")
    assert table.page.url.split("?")[1].startswith(f"variant={game}&")
    assert ("draw=3" in table.page.url) == bool(option)


def test_every_game_is_the_first_that_its_title_finds(table):
    table.open()
    lost = """async (games) => {
      const { findGames } = await import("./dialogs/search.js");
      const entries = games.map(({ name, title, aliases, family }) => (
        { name, family, names: [title, name, ...aliases], options: {} }));
      return games.filter(({ name, title }) => findGames(entries, title)[0].name !== name);
    }"""
    games = table.server.call("variants", brief=True)
    assert [game["title"] for game in table.page.evaluate(lost, games)] == []


def test_with_the_server_down_the_autoplay_switch_stays_off(table, errors, tmp_path):
    with Server(tmp_path, plugins=()) as table.server:
        table.open("?variant=freecell&deal=1")
    table.page.get_by_role("switch", name="Autoplay").click()
    table.says("The server doesn't answer")
    expect(table.page.get_by_role("switch", name="Autoplay")).not_to_be_checked()
    errors[:] = [error for error in errors if "ERR_CONNECTION" not in str(error)]


def press_enter_on(table, name):
    table.keys("Shift")  # so that the focus is the keyboard's
    table.button(name).focus()
    table.keys("Enter")


def test_the_focus_goes_on_from_a_button_that_has_gone(table):
    game = pasyans.new_game("golf", 1)
    while game.legal_moves():
        game.play(game.legal_moves()[-1])
    table.open()
    table.show(game)
    press_enter_on(table, "Take back")
    expect(table.page.locator("#table :focus")).to_have_count(1)
    table.press("Replay")
    press_enter_on(table, "Take over")
    expect(focused(table)).to_have_attribute("data-zone", "stock")

    table.visit("?variant=freecell&deal=40")
    table.upload("40.txt", (DATA / "web" / "40-in-88.txt").read_bytes())
    for name in "Last move", "Previous move", "Take over":
        table.press(name)
    press_enter_on(table, "Finish")
    expect(focused(table)).to_have_text("Play another")


@pytest.mark.parametrize("screen", [MONITOR, PHONE], ids=["monitor", "phone"])
def test_a_hint_covers_no_card_even_in_large(table, screen):
    piles = ["+".join(rank + suit for rank in "KQJT98765432A") for suit in "CDHS"]
    table.page.set_viewport_size(screen)
    table.open("?variant=freecell&" + "&".join(map("pile.t{}={}".format, [1, 2, 7, 8], piles)))
    table.press("Large")
    table.press("Hint")
    table.says("Try")
    table.settle()
    covered = """() => [...document.querySelectorAll("[data-card]")].filter((card) => {
      const [a, b] = [card, message].map((each) => each.getBoundingClientRect());
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).length"""
    assert table.page.evaluate(covered) == 0
    expect(table.page.locator(".hinted")).to_have_count(1)


def test_the_clock_stops_while_the_tab_is_out_of_sight(table):
    table.open("?variant=freecell&deal=1")
    table.play("t1-c1")
    assert table.server.call("timer", game=table.game()) == {"seconds": 0}
    table.page.evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    table.settle()
    assert table.server.call("timer", game=table.game())["seconds"] > 0  # stored as it stopped


def test_the_clock_runs_lasts_can_be_hidden_and_gives_a_best_time(table):
    table.open("?variant=freecell&deal=40")
    game, clock = table.game(), table.page.get_by_role("timer")
    *moves, last = (DATA / "web" / "40-in-88.txt").read_text("utf-8").split()
    for move in moves:
        table.server.call("move", game=game, move=move)
    table.server.call("timer", game=game, seconds=3600)
    table.reload()
    expect(clock).to_have_text(re.compile(r"1:00:(0[1-9]|[1-5]\d)"))
    table.page.get_by_title("Hide the clock").click()
    expect(clock).to_be_empty()
    table.play(last)
    table.says("You won")
    table.press("My games")
    table.press("Statistics")
    expect(table.page.locator("#past-stats")).to_contain_text(re.compile(r"Best time1:0\d:\d\d"))
