"""My games, the statistics, the review and winnable deals, in the browser."""

import pytest
from playwright.sync_api import expect

import pasyans
from support.browsing import SMALL_PHONE, Server
from support.processes import run

LOST_AT_7 = ["t4-c3", "t6-c1", "t8-c2", "t3-c4", "t5-f3", "c1-f3", "t4-c1", "t3-f3", "t1-t5"]
ENDGAME = "Foundations: C-K D-K H-K S-Q\n: KS\n" + ":\n" * 7


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("library")) as server:
        yield server


@pytest.fixture
def server(running, monkeypatch):
    """With no games yet, and the console shares its folder."""
    for path in running.home.iterdir():
        path.unlink()
    monkeypatch.setenv("PASYANS_HOME", str(running.home))
    return running


def played(moves, variant="freecell", **start):
    game = pasyans.new_game(variant, **start)
    for move in moves:
        game.play(move)
    return game


def rows(table):
    return table.page.get_by_role("dialog").get_by_role("listitem")


def figures(table):
    table.press("My games")
    table.press("Statistics")
    found = rows(table).locator("dd").all_inner_texts()
    table.press("Close")
    return found


def test_a_game_of_the_consoles_is_replayed_and_played_on_wherever_it_lies(table, tmp_path):
    record = tmp_path / "<b>mine.txt"
    run("play", "--deal", 617, "--record", record, input="t1 c1\n")
    table.open()
    table.press("My games")
    expect(rows(table)).to_contain_text(["Deal 617 · 1 move"])
    rows(table).get_by_role("button", name="Replay").click()
    table.says("Move 0 of 1")
    table.press("My games")
    table.press("Go on")
    table.play("t2-c2")
    assert pasyans.load(record).history == ("t1-c1", "t2-c2")


def test_the_list_is_filtered_and_paged_and_tells_of_its_troubles(table, server):
    for deal in range(1, 52):
        played(["deal"], "klondike", deal=deal, options={"draw": 3}).save(
            server.home / f"{deal}.jsonl"
        )
    (server.home / "torn.jsonl").write_text("{}\n")
    held = played(LOST_AT_7, deal=3, record=server.home / "held.jsonl")
    table.open()
    table.press("My games")
    expect(rows(table)).to_have_count(50)
    table.says("torn.jsonl is skipped")
    table.says("Draw: 3")
    table.press("Show more")
    expect(rows(table)).to_have_count(52)
    table.page.get_by_label("Result").select_option("Stuck")
    expect(rows(table)).to_have_count(1)
    table.press("Go on")
    table.press("Undo")
    table.says("nother game is writing it")
    held.close()
    table.press("My games")
    table.page.get_by_label("Result").select_option("Stuck")
    table.page.get_by_role("combobox", name="Game").select_option("Klondike")
    table.says("There are no such games yet.")


def test_a_game_that_is_chosen_while_the_list_is_on_its_way_stays_chosen(table, server):
    played(["deal"], "klondike", deal=1).save(server.home / "klondike.jsonl")
    played(LOST_AT_7, deal=3).save(server.home / "stuck.jsonl")
    table.open()
    table.press("My games")
    game = table.page.get_by_role("combobox", name="Game")

    def choose_meanwhile(route):
        game.select_option("Klondike")
        route.continue_()

    table.page.route("**/rpc", choose_meanwhile, times=1)
    table.page.get_by_label("Result").select_option("Stuck")
    table.says("There are no such games yet.")
    expect(game).to_have_value("klondike")


def test_the_statistics_count_what_was_played_and_not_what_was_watched(table, server):
    played(["t1-f4"], board=ENDGAME).save(server.home / "won.jsonl")
    table.open("?variant=freecell&deal=617")
    table.play("t1-c1")
    solution = played(pasyans.solve(played([], deal=1).position).moves, deal=1)
    table.upload("1.jsonl", "".join(solution.lines()).encode())
    table.press("Next move")
    table.press("Take over")
    assert figures(table) == ["2", "1", "50%", "1", "1"]


def test_the_autoplay_switch_and_a_take_over_leave_one_game_and_a_restart_two(table):
    table.open("?variant=freecell&deal=617")
    table.play("t1-c1")
    table.play("t2-c2")
    table.page.get_by_role("switch", name="Autoplay").click()
    table.settle()
    for name in "Replay", "Next move", "Take over":
        table.press(name)
    table.play("t3-c3")
    assert figures(table)[:2] == ["1", "0"]
    table.press("Restart")
    table.play("t1-c1")
    assert figures(table)[:2] == ["2", "0"]


def test_the_timeline_marks_the_losing_move_and_shows_a_better_one(table):
    table.open()
    table.upload("3.jsonl", "".join(played(LOST_AT_7, deal=3).lines()).encode())
    mark = table.button("It is proved that move 7 lost the game.")
    expect(mark).to_be_visible()
    at, track = mark.bounding_box(), table.page.get_by_role("slider").bounding_box()
    assert round((at["x"] + at["width"] / 2 - track["x"]) / track["width"] * 9) == 7
    mark.click()
    table.says("Move 6 of 9")
    table.says("That keeps a win. The solver looks at the hidden cards.")
    expect(table.page.locator(".hinted").first).to_be_visible()


def test_a_game_that_goes_on_with_hidden_cards_is_reviewed_only_on_request(table):
    asked = []
    table.page.on("request", note := lambda request: asked.append(request.post_data or ""))
    table.open("?variant=clock&deal=1")
    table.press("Replay")
    table.page.remove_listener("request", note)
    assert not any('"review"' in request for request in asked)
    table.press("Review")
    table.says("No move is to blame")


def test_a_lost_game_offers_to_go_back_even_on_a_small_phone(table, server):
    played(LOST_AT_7, deal=3).save(server.home / "lost.jsonl")
    table.page.set_viewport_size(SMALL_PHONE)
    table.open()
    for name in "More", "My games", "Go on", "Undo the mistake":
        expect(table.button(name)).to_be_in_viewport(ratio=1)
        table.press(name)
    table.says("Took back 3 moves, to a position that can be won.")
    assert pasyans.load(server.home / "lost.jsonl").history == tuple(LOST_AT_7[:6])


def test_winnable_deals_go_on_until_they_are_switched_off(table, server):
    table.open("?variant=clock&deal=1")  # of which one deal in thirteen can be won
    table.press("Games")
    table.page.get_by_role("switch", name="Winnable deal").check()
    for name in "Start", "New deal":
        table.press(name)
        assert server.call("solve", game=table.game())["verdict"] == "solved"
    table.press("Games")
    table.page.get_by_label("Deal number").fill("5")
    table.press("Start")
    table.says("Deal 5")


def test_a_record_that_carries_its_rules_is_played_on_and_dealt_again(table, server):
    roomy = pasyans.read_variant('name = "roomy"\ntitle = "Roomy"\nlike = "freecell"')
    table.open()
    table.upload("sent.jsonl", "".join(played(["t1-c1"], roomy, deal=1).lines()).encode())
    table.press("Take over")
    table.play("t2-c2")
    table.press("New deal")
    table.says("Roomy")
    state = server.call("state", game=table.game())
    assert (state["variant"], state["move_count"]) == ("roomy", 0)
