"""Playing at the table: the scenarios, whole games, and each way of giving a move."""

import json

from playwright.sync_api import expect
from pytest_bdd import scenarios

import pasyans
from steps.web import *
from support.browsing import PHONE
from support.processes import DATA

scenarios("web.feature")


def solution(name):
    return (DATA / "web" / name).read_text("utf-8").split()


def test_freecell_is_won_by_clicks_drags_and_finish(table):
    table.open("?variant=freecell&deal=40")
    expect(table.button("Finish")).to_be_hidden()
    for move in solution("40-in-88.txt")[:48]:  # the rest go home
        table.play(move, click="-f" in move)
    table.press("Finish")
    table.says("You won")
    assert [len(table.piles()[f"f{n}"]) for n in range(1, 5)] == [13] * 4


def test_the_1986_puzzle_is_won_in_53_by_clicks_and_drags_on_a_phone(table):
    table.page.set_viewport_size(PHONE)
    table.open("?variant=small-ruby&puzzle=1986")
    table.says("this project chose the other 28")
    expect(table.page.locator(".card:not(.blocked)")).to_have_count(10)
    for number, move in enumerate(solution("1986-in-53.txt")):
        table.play(move, click=number < 2)
        if number % 6 == 0:
            assert table.unreadable() == []
    table.says("You won")
    table.says("53 moves")


def test_a_drag_shows_the_legal_targets(table):
    table.open("?variant=freecell&deal=26")
    table.card("8D").hover()
    table.page.mouse.down()
    table.page.mouse.move(5, 500)
    zones = "marks => marks.map((mark) => mark.closest('[data-zone]').dataset.zone)"
    targets = table.page.locator(".target").evaluate_all(zones)
    assert sorted(targets) == ["c1", "c2", "c3", "c4", "t1", "t5"]
    table.page.mouse.up()
    expect(table.page.locator(".target")).to_have_count(0)


def test_a_finger_taps_and_drags(table):
    table.page.set_viewport_size(PHONE)
    table.open("?variant=klondike&deal=1")
    table.zone("stock").tap()
    table.says("Moves 1")
    table.visit("?variant=freecell&deal=26")
    (x, y), (lane, _) = table.middles('[data-card="8D"]', '[data-zone="t5"]')
    table.touch((x, y), (x + 8, y))  # a tap that slips is still one tap
    expect(table.card("8D")).to_have_attribute("data-in", "t1")
    table.touch(*table.middles('[data-card="8D"]'), (lane, 700))  # far below the column's cards
    expect(table.card("8D")).to_have_attribute("data-in", "t5")
    table.says("Moves 2")


def test_a_drag_that_the_system_cancels_moves_nothing(table):
    table.open("?variant=freecell&deal=1")
    card, cell = table.middles('[data-card="6S"]', '[data-zone="c1"]')
    table.touch(card, cell, end="touchCancel")
    table.says("Moves 0")
    table.touch(card, cell)
    table.says("Moves 1")


def test_cards_glide_unless_the_system_asks_for_less_motion(table):
    table.open("?variant=freecell&deal=1")
    table.page.evaluate(
        "glided = []; void (Element.prototype.animate = function () { glided.push(this) })"
    )
    table.play("t1-c1", click=True)
    assert table.page.evaluate("glided.length") == 0
    table.page.emulate_media(reduced_motion="no-preference")
    table.play("t2-c2", click=True)
    assert "9C" in table.page.evaluate("glided.map((card) => card.dataset.card)")


def test_a_screen_reader_is_told_the_cards_the_zones_and_each_move(table):
    table.open("?variant=freecell&deal=1")
    expect(table.button("cell 1, empty")).to_be_visible()
    table.press("6 of spades, column 1")
    expect(table.page.locator("[aria-live]")).to_contain_text("Move 1: 6 of spades to cell 1")


def test_full_screen(table):
    table.open()
    table.press("Full screen")
    expect(table.button("Full screen")).to_have_attribute("aria-pressed", "true")
    assert table.page.evaluate("document.fullscreenElement !== null")
    table.press("Full screen")
    expect(table.button("Full screen")).to_have_attribute("aria-pressed", "false")


def test_an_action_with_no_stock_has_a_button_and_a_stuck_game_says_so(table):
    table.open("?variant=la-belle-lucie&deal=1")
    table.press("Deal")
    table.says("Redeals 1")
    game = pasyans.new_game("golf", 1)
    while game.legal_moves():
        game.play(game.legal_moves()[-1])
    table.show(game)
    table.says("Stuck")
    table.press("Take back")
    expect(table.page.locator("#end")).to_be_hidden()


def test_text_from_a_plugin_the_address_or_a_file_stays_text(table):
    markup = "<img src=x onerror=alert(1)>"
    table.open(f"?variant={markup}")
    table.says(f"no game '{markup}'")
    table.visit("?variant=markup&deal=1")
    table.page.get_by_label("Swap").select_option(label="column 1, column 4")
    expect(table.card("6S")).to_have_attribute("data-in", "t4")
    table.play("t4-c1")
    expect(table.page.get_by_role("status")).to_contain_text(markup)
    for dialog in ("Rules", "Games"):
        table.press(dialog)
        expect(table.page.get_by_role("dialog")).to_contain_text(markup)
        table.keys("Escape")
    table.upload(markup, b"t1-t2 t1-t3")
    expect(table.page.get_by_role("dialog")).to_contain_text(markup)
    expect(table.page.locator("img")).to_have_count(0)


def test_a_record_without_its_plugin_is_only_looked_through_and_a_damaged_one_refused(table):
    game = pasyans.new_game("klondike", 1)
    game.play("deal")
    header, *events = game.lines()
    header = json.dumps(json.loads(header) | {"variant": "forgotten"})
    table.open()
    table.upload("old.jsonl", "".join([header, "\n", *events]).encode())
    table.says("can only be looked through")
    assert table.piles() == game.state()["piles"]
    expect(table.button("Take over")).to_be_disabled()
    table.upload("damaged.jsonl", "".join([header, "\n{\n", *events]).encode())
    expect(table.page.get_by_role("status")).to_contain_text("line 2", ignore_case=True)
