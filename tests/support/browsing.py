"""Runs the real web server, and plays at its table as a person does."""

import json
import os
import re
import signal
import subprocess
from http.client import HTTPConnection

from playwright.sync_api import expect

from pasyans import Move, installed_variants, load
from support.processes import COMMAND, DATA, ROOT

GAMES = {variant.name for variant in installed_variants()}
MONITOR = {"width": 1440, "height": 900}
SMALL_WINDOW = {"width": 1120, "height": 560}  # quick to paint, and has every button in view
PHONE, PHONE_ON_ITS_SIDE = {"width": 390, "height": 844}, {"width": 844, "height": 390}
SMALL_PHONE = {"width": 320, "height": 568}
PLUGINS = [DATA / "web" / "odd_games.py", DATA / "web" / "odd_tables.py"]
PLUGINS.append(DATA / "plugins" / "tarot.py")
if "martha" not in GAMES:
    PLUGINS.append(ROOT / "examples" / "martha" / "pasyans_martha.py")


class Server:
    """`pasyans web`, with its games recorded in `home`."""

    def __init__(self, home, plugins=PLUGINS, port=0, command=("web",)):
        self.home = home
        before = [word for plugin in plugins for word in ("--plugin", str(plugin))]
        self.process = subprocess.Popen(
            [*COMMAND, *before, *command, "--no-browser", "--port", str(port)],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "PASYANS_HOME": str(home)},
        )
        self.printed = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.url, self.token = self.printed.partition("&")[0].split("?token=")
        self.port = int(re.search(r":(\d+)", self.url)[1])

    def request(self, method, path, body=None, headers=(), *, with_token=True):
        """The response, with its `body` read."""
        if with_token:
            headers = {"Authorization": f"Bearer {self.token}", **dict(headers)}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, dict(headers))
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def address(self, query):
        """An address of the table that lets a browser in."""
        return self.printed + query.replace("?", "&", 1)

    def ask(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return json.loads(self.request("POST", "/rpc", json.dumps(request)).body)

    def call(self, method, **params):
        reply = self.ask(method, **params)
        assert "result" in reply, reply
        return reply["result"]

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.communicate(timeout=30)
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *error):
        if self.process.returncode is None:
            self.stop()


SETTLE = """async (framed) => {
  while (document.getElementById("table").ariaBusy !== "false")
    await new Promise((done) => setTimeout(done, 2));
  if (framed) await new Promise(requestAnimationFrame);
}"""
# Each card that is not buried must be whole on the table, with its middle, rank and suit in sight.
UNREADABLE = """() => [...document.querySelectorAll("[data-card]:not(.buried)")].filter((card) => {
  const table = document.querySelector("main").getBoundingClientRect();
  const { left, right, top, bottom } = card.firstChild.getBoundingClientRect();
  const hidden = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const seen = document.elementFromPoint(x + width / 2, y + height / 2);
    return height < 5 || seen?.closest(".card") !== card;
  };
  return left < 0 || right > table.right || top < table.top || bottom > table.bottom
    || [card, ...card.querySelectorAll(".rank, .suit")].some(hidden);
}).map((card) => card.ariaLabel)"""


class Table:
    """A tab. Each of its doings returns when the page has nothing left to ask the server."""

    def __init__(self, page, server):
        self.page, self.server = page, server

    def settle(self, *, framed=True):
        """The next frame refits the cards if a bar came or went, which no move makes it do."""
        self.page.evaluate(SETTLE, framed)

    def open(self, query=""):
        self.page.goto(self.server.address(query))
        self.settle()

    def visit(self, query):
        """Goes to another address as Forward does, which is quicker than loading the page."""
        self.page.evaluate(
            "(url) => { history.pushState(null, '', url); dispatchEvent(new Event('popstate')) }",
            query,
        )
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def back(self):
        self.page.go_back()
        self.settle()

    def game(self):
        """The id of the game in hand."""
        return self.page.evaluate("history.state.game")

    def pick(self, title):
        """Marks a game in the chooser."""
        self.page.get_by_role("radio", name=title, exact=True).first.check()

    def show(self, game):
        """Puts a game that was played here on the table, as a downloaded record would."""
        self.upload("game.jsonl", "".join(game.lines()).encode())
        if game.history:
            self.press("Last move")
            self.press("Take over")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def upload(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.button("Open").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.settle()

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def zone(self, name):
        return self.page.locator(f'[data-zone="{name}"]')

    def middles(self, *selectors):
        return self.page.evaluate(
            """(selectors) => selectors.map((selector) => {
              const box = document.querySelector(selector).getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            })""",
            list(selectors),
        )

    def play(self, spelling, *, click=False):
        """Drags from the middle of the card to the middle of its target, or only clicks it."""
        move, mouse = Move(spelling), self.page.mouse
        card, target = self.middles(
            f'[data-in="{move.source}"]:nth-last-child({move.length})',
            f'[data-zone="{move.target}"]',
        )
        if click:
            mouse.click(*card)
        else:
            mouse.move(*card)
            mouse.down()
            mouse.move(*target)
            mouse.up()
        self.settle(framed=False)

    def click(self, zone, count=1):
        """Clicks the middle of the card that many from the top, or of the empty zone."""
        place = f'[data-zone="{zone}"]'
        card = f"{place} > .card:nth-last-child({count})"
        (middle,) = self.middles(card if self.page.locator(card).count() else place)
        self.page.mouse.click(*middle)
        self.settle()

    def played(self):
        """The game on the table, as its record has it."""
        return load(self.server.home / f"{self.game()}.jsonl")

    def touch(self, *points, end="touchEnd"):
        """Puts a finger down at the first point, slides it through the rest, and lifts it."""
        session = self.page.context.new_cdp_session(self.page)
        for number, (x, y) in enumerate(points):
            touch = {"type": "touchMove" if number else "touchStart"}
            session.send("Input.dispatchTouchEvent", touch | {"touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})
        self.settle()

    def unreadable(self):
        return self.page.evaluate(UNREADABLE)

    def piles(self):
        """What the page shows, in the form of a state's piles."""
        return self.page.locator("[data-zone]").evaluate_all(
            """(zones) => Object.fromEntries(zones.map((zone) => [
              zone.dataset.zone,
              [...zone.querySelectorAll(".card")].map(({ dataset }) =>
                dataset.in === zone.dataset.zone ? dataset.card : "??"),
            ]))"""
        )

    def says(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)
