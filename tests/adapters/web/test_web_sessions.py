"""One game across files, tabs, the console and restarts of the server."""

import random
import signal

import pytest
from playwright.sync_api import expect

import pasyans
from support.browsing import Server
from support.processes import run


def klondike_after(deals):
    game = pasyans.new_game("klondike", 1)
    for _ in range(deals):
        game.play("deal")
    return game


def test_open_starts_from_a_board(table):
    table.open("?variant=golf&deal=1")
    table.upload("5.board", run("deal", "freecell", "--deal", "5").stdout.encode())
    assert table.piles() == pasyans.new_game("freecell", 5).state()["piles"]
    table.play("t2-f2")
    table.says("Moves 1")


def test_a_board_of_another_game_asks_which_and_its_address_gives_the_same_cards(table, server):
    table.open("?variant=golf&deal=1")
    table.upload("5.board", run("deal", "klondike", "--deal", "5").stdout.encode())
    if table.page.get_by_role("dialog").is_visible():
        table.pick("Klondike")
        table.press("Start")
    table.says("Own board")
    mine = table.game()
    table.open(table.page.url.removeprefix(server.url) + "&from=a-friend")
    assert table.game() != mine
    theirs = pasyans.load(server.home / f"{table.game()}.jsonl").position
    dealt = pasyans.new_game("klondike", 5).position
    assert theirs.vars == dealt.vars
    assert all(theirs[zone] == dealt[zone] for zone in table.piles())  # face-down cards too


def test_a_boards_address_has_its_variables(table):
    piles = pasyans.new_game("pyramid", 1).position.spelt()
    table.open("?variant=golf&deal=1")
    table.show(pasyans.new_game("pyramid", board=pasyans.Board(piles, {"redeals": 0})))
    table.open(table.page.url.removeprefix(table.server.url) + "&from=a-friend")
    assert table.played().position.number("redeals") == 0


def test_an_address_with_a_damaged_board_says_so(table):
    table.open("?variant=freecell&pile.t1=AS+AS")
    table.says("This is a new game, since the address can't be used")


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b" \r\n",
        random.Random(1).randbytes(3000),
        b"Dear Ann, thank you for the socks.",
        b'{"a": 1}',
        b'{"a":',
    ],
    ids=["empty", "blank", "random", "prose", "json", "torn json"],
)
def test_a_file_that_is_no_game_is_refused_with_no_question(table, data):
    table.page.emulate_media(reduced_motion="no-preference")
    table.open("?variant=freecell&deal=1")
    table.upload("odd.txt", data)
    table.says("odd.txt can't be opened: it is no game")
    expect(table.page.get_by_role("dialog")).to_be_hidden()


def test_a_solution_in_json_asks_for_its_deal(table):
    table.open("?variant=freecell&deal=1")
    table.upload("5.json", run("solve", "freecell", "--deal", "5", "--json").stdout.encode())
    table.page.get_by_label("Deal number").fill("5")
    table.press("Start")
    table.press("Last move")
    table.says("Won")


def test_an_unfinished_record_opens_where_it_stopped_and_a_torn_line_is_named(table):
    game = klondike_after(4)
    table.open()
    table.upload("torn.jsonl", "".join(game.lines()).encode()[:-20])
    table.says("Move 3 of 3")
    table.says("half-written")
    table.press("Take over")
    table.says("Moves 3")
    assert table.piles() == game.state(3)["piles"]


def test_play_stops_when_another_file_is_opened(table):
    table.open()
    table.show(klondike_after(20))
    table.press("Replay")
    table.press("Play")
    table.upload("next.txt", b"#40\n86 75 8a 8h")
    assert table.button("Play").is_visible()
    table.page.wait_for_timeout(700)  # longer than from one step to the next
    table.says("Move 0 of 4")


def test_a_game_that_the_console_holds_is_shown_and_played_once_it_is_free(table, server):
    held = pasyans.new_game("freecell", 617, record=server.home / "in-the-console.jsonl")
    table.open()
    table.page.evaluate("history.replaceState({game: 'in-the-console', at: null}, '')")
    table.reload()
    table.play("t1-c1")
    table.says("If it is open in the console, quit that first.")
    held.close()
    table.play("t1-c1")
    table.says("Moves 1")


def test_back_while_the_server_is_down_shows_no_game_under_anothers_address(
    table, errors, tmp_path
):
    with Server(tmp_path, plugins=()) as table.server:
        table.open("?variant=freecell&deal=1")
        table.play("t1-c1")
        table.press("New deal")
    table.back()
    table.says("The server doesn't answer")
    assert table.piles() == {}
    with Server(tmp_path, plugins=(), port=table.server.port):
        table.press("Try again")
        table.says("Moves 1")
    assert table.page.url.endswith("?variant=freecell&deal=1")
    errors[:] = [error for error in errors if "ERR_CONNECTION" not in str(error)]


def test_a_tab_that_is_behind_catches_up_and_moves_nothing(table, server):
    table.open("?variant=freecell&deal=1")
    ahead = server.call("move", game=table.game(), move="t1-c1")
    table.play("t1-c2", click=True)  # on the 6S, where the 6D now is the top card
    table.says("gone on in another window")
    assert table.piles() == ahead["piles"]
    assert server.call("state", game=table.game())["seq"] == ahead["seq"]


def test_a_replay_that_is_behind_catches_up(table, server):
    table.open()
    table.show(klondike_after(3))
    table.press("Replay")
    for _ in range(2):
        server.call("undo", game=table.game())
    table.press("Last move")
    table.says("Move 0 of 1")
    table.press("Last move")
    table.says("Move 1 of 1")


def test_a_page_left_open_goes_on_after_a_restart_and_never_in_another_game(table, tmp_path):
    with Server(tmp_path / "mine", plugins=()) as table.server:
        table.open("?variant=freecell&deal=1")
        table.play("t1-c1")
        table.server.stop(signal.SIGKILL)
    with Server(tmp_path / "mine", plugins=(), port=table.server.port):
        table.play("t2-c2")
        table.says("Moves 2")
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs" / "web-token").write_text(table.server.token)
    with Server(tmp_path / "theirs", plugins=(), port=table.server.port) as server:
        theirs = server.call("new", deal=2)
        table.play("t3-c3")
        table.says("this is a new game")
        assert server.call("state", game=theirs["game"]) == theirs


def test_a_rule_file_is_dealt_and_joins_the_games(table):
    table.open("?variant=freecell&deal=1")
    table.upload("mine.toml", b'name = "mine"\ntitle = "My Golf"\nlike = "golf"')
    table.says("My Golf")
    table.press("New deal")
    table.press("Rules")
    table.says("Goal.")
    table.press("Close")
    table.upload("odd.toml", b'lik = "golf"')
    table.says("odd.toml can't be opened")


def test_another_programs_deal_is_taken_in_the_dialog_and_the_address(table):
    table.open("?variant=klondike&deal=ms100000")
    assert table.piles() == pasyans.new_game("klondike", "ms100000").state()["piles"]
    table.page.click("#number")
    table.page.fill("#deal", " PySol:32202 ")
    table.keys("Enter")
    table.open("?" + table.page.url.split("?")[1])
    assert table.piles() == pasyans.new_game("klondike", "pysol:32202").state()["piles"]
