"""The steps of web.feature."""

from collections import defaultdict

from playwright.sync_api import expect
from pytest_bdd import given, parsers, then, when

from support.browsing import Table
from support.processes import DATA

RUSSIAN = {  # what a browser is sent for these keys in that layout
    "Ctrl+Z": {"key": "я", "code": "KeyZ", "modifiers": 2},
    "H": {"key": "р", "code": "KeyH"},
}


@given(parsers.parse('the table at "{query}"'))
def _(table, query):
    table.open(query)


@when(parsers.re(r"I click the (?P<card>\w\w)$"))
def _(table, card):
    table.card(card).click()
    table.settle()


@when(parsers.re(r"I double-click the (?P<card>\w\w)$"))
def _(table, card):
    table.card(card).dblclick(delay=60)
    table.settle()


@when(parsers.parse("I drag the {card} to {zone}"))
def _(table, card, zone):
    table.card(card).drag_to(table.zone(zone))
    table.settle()


@when(parsers.re(r"I press (?P<name>[A-Z][a-z]+( [a-z]+)*)$"))
def _(table, name):
    table.press(name)


@when(parsers.parse("I press the keys {keys}"))
def _(table, keys):
    table.keys(*keys.split())


@when(parsers.parse("I press {key} on a Russian keyboard"))
def _(table, key):
    session = table.page.context.new_cdp_session(table.page)
    for kind in ("keyDown", "keyUp"):
        session.send("Input.dispatchKeyEvent", {"type": kind, **RUSSIAN[key]})
    table.settle()


@when(parsers.parse('I choose {game}, deal "{deal}", with {option} {value}'))
def _(table, game, deal, option, value):
    table.press("Games")
    table.pick(game)
    table.page.get_by_role("combobox", name=option).select_option(value)
    give_deal(table, deal)


@when(parsers.parse("I choose the puzzle {puzzle} of {game}"))
def _(table, puzzle, game):
    table.press("Games")
    table.pick(game)
    table.page.get_by_role("combobox", name="Puzzle").select_option(puzzle)
    table.press("Start")


@when(parsers.parse("I say that it is deal {deal}"))
def give_deal(table, deal):
    table.page.get_by_label("Deal number").fill(deal)
    table.keys("Enter")


@when("I open the same address in a new tab", target_fixture="table")
def _(table):
    other = Table(table.page.context.new_page(), table.server)
    other.open(table.page.url.removeprefix(table.server.url))
    return other


@when("I reload the page")
def _(table):
    table.reload()


@when("I go back")
def _(table):
    table.back()


@when(parsers.parse('I go to "{query}"'))
def _(table, query):
    table.open(query.removeprefix("/"))


@when(parsers.parse('I search for "{text}"'))
def _(table, text):
    table.page.get_by_role("searchbox").fill(text)


@when(parsers.parse("I narrow the list to the family {family}"))
def _(table, family):
    table.page.get_by_label("Family", exact=True).select_option(family)


@then(parsers.parse("the list of games starts with {titles}"))
def _(table, titles):
    listed = table.page.locator(".tile").all_inner_texts()
    assert ", ".join(listed).startswith(titles)


@then(parsers.parse("the list of games has {present} but not {absent}"))
def _(table, present, absent):
    listed = table.page.locator(".tile").all_inner_texts()
    assert present in listed
    assert absent not in listed


@then(parsers.parse("the picture of {game} shows {count:d} empty piles"))
def _(table, game, count):
    tile = table.page.locator(".tile", has_text=game).first
    expect(tile.locator(".as-gap")).to_have_count(count)


@when("I switch autoplay")
def _(table):
    table.page.get_by_role("switch", name="Autoplay").click()
    table.settle()


@when(parsers.parse("I open the file {name}, saved as {encoding}"))
def _(table, name, encoding):
    table.upload(name, (DATA / "web" / name).read_text("utf-8").encode(encoding))


@when(parsers.parse("I open this file, saved as {encoding}:"))
def _(table, encoding, docstring):
    table.upload("ходы.txt", docstring.encode(encoding))


@when(parsers.parse("I scrub to move {move}"))
def _(table, move):
    table.page.get_by_role("slider").fill(move)
    table.settle()


@when("I download the record, start a new deal, and open the record")
def _(table):
    with table.page.expect_download() as download:
        table.press("Download")
    table.press("New deal")
    table.upload(download.value.suggested_filename, download.value.path().read_bytes())


@then(parsers.parse("the {card} is in {zone}"))
def _(table, card, zone):
    expect(table.card(card)).to_have_attribute("data-in", zone)


@then(parsers.parse('the page says "{text}"'))
def _(table, text):
    table.says(text)


@then(parsers.parse('the address is "{query}"'))
def _(table, query):
    assert table.page.url == table.server.url + query


@then(parsers.parse("the table has {count:d} cells"))
def _(table, count):
    expect(table.page.locator(".cell")).to_have_count(count)


@then("a card and a place that takes it are marked")
def _(table):
    table.page.locator(".hinted").first.drag_to(table.page.locator(".hinted-target"))
    table.says("Moves 1")


@then("Large makes the ranks and suits at least half as big again, also after a reload")
def _(table):
    def heights():
        parts = (table.card("6S").locator(part) for part in (".rank", ".suit"))
        return [part.bounding_box()["height"] for part in parts]

    usual = heights()
    table.press("Large")
    large = heights()
    table.reload()
    assert heights() == large
    assert all(big >= 1.5 * small for big, small in zip(large, usual, strict=True))


@when(parsers.re(r"I click the (?:top card of|place) (?P<zone>\w+)"))
def _(table, zone):
    table.click(zone)


@when(parsers.parse("I deal a card to each of {zones}"))
def _(table, zones):
    for zone in zones.split():
        table.click("stock")
        card = table.piles()["waste"][-1]
        table.click(zone)
        assert table.piles()[zone][-1] == card


@when(parsers.parse("I click the stock {times:d} times, {pause:d} ms apart"))
def _(table, times, pause):
    (middle,) = table.middles('[data-zone="stock"]')
    table.page.mouse.move(*middle)
    for number in range(1, times + 1):
        table.page.mouse.down(click_count=number)
        table.page.mouse.up(click_count=number)
        table.page.wait_for_timeout(pause)
    table.settle()


@when(parsers.parse("I double-click the button {name}"))
def _(table, name):
    table.button(name).dblclick(delay=60)
    table.settle()


@when("I click each gap until one is refused")
def _(table):
    while not table.page.inner_text("#message"):
        gaps = [zone for zone, pile in table.piles().items() if not pile]
        table.click(next(gap for gap in reversed(gaps) if gap not in ("p1", "p14", "p27", "p40")))


@then(parsers.parse("the top cards of {zone} are {cards}"))
def _(table, zone, cards):
    assert table.piles()[zone][-len(cards.split()) :] == cards.split()


@then(parsers.parse("the {card} is lit up"))
def _(table, card):
    expect(table.page.locator(f'.target[data-card="{card}"]')).to_be_visible()


@then("nothing is lit up")
def _(table):
    expect(table.page.locator(".target, .picked")).to_have_count(0)


@then("every move was a deal")
def _(table):
    assert set(table.played().history) == {"deal"}


@when("I click a card that has several partners", target_fixture="pair")
def _(table):
    position, partners = table.played().position, defaultdict(list)
    for move in position.legal_moves():
        if move.target.startswith("p"):
            partners[move.source].append(move.target)
    zone = next(zone for zone in partners if len(partners[zone]) > 1)
    table.click(zone)
    return position.top(zone).name, position.top(partners[zone][-1]).name


@when("I click the last of its partners")
def _(table, pair):
    table.card(pair[1]).click()
    table.settle()


@then("those two have left")
def _(table, pair):
    assert {card.name for card in table.played().position["f1"]} == set(pair)
