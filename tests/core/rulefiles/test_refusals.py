"""A rule file that is wrong, damaged or too large is refused clearly, and at once."""

import json
import sys
import tomllib
from random import Random

import pytest

import pasyans as p
from pasyans.core.rulefiles.signatures import all_words
from pasyans.core.rulefiles.syntax import as_toml

GAME = """
name = "mine"
zones = [
  { columns = 7, build = { down = "alternating" }, empty = { only = "K" } },
  "stock",
  "waste",
  { foundations = 4 },
]
deal = { in_turn = "<t> t", rest = "stock" }
actions = { draw = "$draw", recycle = true }
then = { turn_up = "t" }

[options.draw]
default = 1
about = "how many cards each deal turns"
choices = [1, 3]
"""


def refusal(text):
    with pytest.raises(p.UnreadableInput) as caught:
        p.read_variant(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("alternating", "alternatng", ["zones[1].build.down", "did you mean alternating"]),
        ("columns", "colums", ["zones[1]", "'colums'", "did you mean columns"]),
        ("empty", "emty", ["zones[1]", "'emty'", "did you mean empty"]),
        ("then", "than", ["'than'", "did you mean then"]),
        ('"K"', '"king"', ["zones[1].empty.only", "'king'", "K"]),
        ('{ only = "K" }', '"same_suit"', ["zones[1].empty", "same_suit can't stand here"]),
        ('turn_up = "t"', 'turn_up = "tt"', ["then.turn_up", "no zone 'tt'"]),
        ('"<t> t"', '"<t> q"', ["deal", "no zone 'q'"]),
        ('"<t> t"', '"t t t t t t t t"', ["deal", "56 cards"]),
        ("$draw", "$drew", ["actions.draw", "did you mean draw"]),
        ("columns = 7", 'columns = "7"', ["zones[1].columns", "a whole number"]),
        ("recycle = true", "recycle = 1", ["actions.recycle", "true or false"]),
        ('{ turn_up = "t" }', '"turn_up"', ["then", "zones is missing"]),
        ("[1, 3]", "[1, 0]", ["actions", "not 0"]),
        ("default = 1", "default = 2", ["options.draw", "among its choices"]),
        ('"waste",', '"waste"', ["isn't TOML", "line 7"]),
        ("name = ", "name =\u00a0", ["line 2", r"that line is 'name =\xa0"]),
        ("[1, 3]", '[1, 3]\nwon = { cleared = "t" }', ["in won: move this key above the first"]),
        ('"K"', "K", ["only = K", "straight quotes"]),
        ('name = "mine"', "deck = 2", ["write a word such as decks, pack or a card"]),
        ('"mine"', '"My Game"', ["rename the game"]),
        ('"$draw"', '{ if = "draw", 2 = 1 }', ["actions.draw", "no key '2'"]),
        ('name = "mine"', 'like = "klondik"', ["like", "did you mean klondike"]),
        ('name = "mine"', 'layout = ["t", "ff"]', ["layout", "no zone 'ff'"]),
        ('name = "mine"', 'strategy = { alike = "t" }', ["no key 'strategy'"]),
        ('"stock",', '"stock", "stock",', ["2 zones are named stock"]),
    ],
)
def test_a_mistake_gets_its_key_and_the_nearest_right_word(right, wrong, said):
    text = refusal(GAME.replace(right, wrong, 1))
    assert all(part in text for part in said), text


def with_zone(zone):
    return GAME.replace('"waste",', f'"waste", {zone},')


TOO_MUCH = {
    "a long file": (GAME + "#" * 70_000, "65536 characters"),
    "a large number": (with_zone("{ cells = 1000000000 }"), "1000 at most"),
    "a huge number": (with_zone("{ cells = 0x" + "f" * 9000 + " }"), "1000 at most"),
    "many digits": (with_zone("{ cells = " + "9" * 9000 + " }"), "isn't TOML"),
    "many zones": (with_zone("{ cells = 145 }"), "150 zones"),
    "a large grid": (with_zone("{ grid = [1000, 1000] }"), "150 zones"),
    "a large figure": (with_zone("{ figure = [100, 100, 100] }"), "150 zones"),
    "a wide picture": (with_zone('{ figure = "' + "x " * 3000 + '" }'), "150 zones"),
    "a far place": (with_zone("{ cells = 1, at = [1e300, 0] }"), "100 at most"),
    "no place": (with_zone("{ cells = 1, at = [nan, 0] }"), "100 at most"),
    "many cards": ("deck = { decks = 6 }" + GAME, "260 cards"),
    "many jokers": ("deck = { decks = 200, jokers = 1000 }" + GAME, "4000 values"),
    "long stairs": (GAME.replace('"<t> t"', '{ stairs = ["t1..t999999999", "t1"] }'), "150 zones"),
    "a long deal": (GAME.replace('"<t> t"', '"' + "t " * 30_000 + '"'), "4000 values"),
    "deep lists": ("layout = " + "[" * 20_000 + "]" * 20_000, "16 deep"),
    "a deep key": ("a." * 30_000 + "a = 1", "16 deep"),
    "deep JSON": ('{"a":' * 10_000 + "1" + "}" * 10_000, "16 deep"),
    "deep words": (GAME.replace('"alternating"', "{ up = " * 30 + "true" + " }" * 30), "16 deep"),
    "many choices": (GAME.replace("[1, 3]", str(list(range(1, 100)))), "64 choices"),
    "a choice too large": (
        with_zone('{ cells = "$draw" }').replace("[1, 3]", "[1, 900]"),
        "150 zones",
    ),
    "many picks": (
        with_zone("{ cells = 40 }").replace(
            '{ draw = "$draw", recycle = true }',
            '{ discard_set = "c", size = 20, rule = "series" }',
        ),
        "2000000 steps",
    ),
    "conditions that autoplay asks again for each card": (
        with_zone('{ cells = 40, enter_if = { rank_in = "c" } }').replace(
            '{ turn_up = "t" }', '{ send_home = "not_needed" }'
        ),
        "2000000 steps",
    ),
    "many conditions": (
        with_zone("{ cells = 100, enter_if = [" + '{ rank_in = "c" },' * 20 + "] }"),
        "2000000 steps",
    ),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_a_file_past_a_limit_is_refused(case):
    text, said = TOO_MUCH[case]
    assert said in refusal(text)


def test_reading_runs_no_code_of_a_plugin_and_installs_nothing(tmp_path, monkeypatch):
    (tmp_path / "trap.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    for like in "trap", str(tmp_path / "trap.py"):
        assert "there is no game" in refusal(f"like = {json.dumps(like)}")
    assert "no word" in refusal(GAME.replace("alternating", "trap.same_suit"))
    p.read_variant(GAME)
    assert "trap" not in sys.modules
    assert "mine" not in [game.name for game in p.installed_variants()]


def test_the_words_of_rule_files_are_public():
    assert set(all_words()) - {"zone"} <= set(p.__all__)


ODD = [0, -1, 1, 2, 13, 150, 1000, True, 0.5, "", "t", "f1", "t1..t3", "stock", "$draw", "K"]
ODD += ["none", "<", "{x}", [], {}, [[]], {"if": "draw"}, *all_words()]
SOUND = ["double-klondike", "elevens", "blue-moon", "canfield", "spiderette", "calculation"]


def spots_in(data):
    for key, item in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(item, dict | list):
            yield from spots_in(item)


def damaged(text, random):
    """Either some characters are changed, or a value, or a key."""
    if random.random() < 0.2:
        start = random.randrange(len(text))
        return text[:start] + random.choice(['"', "[", "\0", "\n", "", "9"]) + text[start + 3 :]
    document = tomllib.loads(text)
    rules = {key: data for key, data in document.items() if key not in ("options", "puzzles")}
    spots = list(spots_in(rules))
    holder, key = random.choice(spots)
    other_holder, other_key = random.choice(spots)
    other = json.loads(json.dumps(other_holder[other_key]))
    value = random.choice([other, random.choice(ODD[:23]), random.choice(ODD)])
    if isinstance(holder, dict) and random.random() < 0.4:
        holder[random.choice(list(all_words()))] = holder.pop(key)
    else:
        holder[key] = value
    return as_toml(document | rules)


@pytest.mark.parametrize("name", SOUND)
def test_a_damaged_file_is_refused_clearly_or_is_a_game(name):
    text, random, refused = p.write_variant(name), Random(name), []
    for _ in range(80):
        try:
            game = p.read_variant(damaged(text, random))
        except p.UnreadableInput as error:
            refused.append(str(error))
        else:
            p.new_game(game, 2).state()
    assert len(refused) > 30
    assert not [said for said in refused if len(said) > 600 or "Error" in said]


@pytest.mark.parametrize(
    "saved",
    [lambda text: "\ufeff" + text, lambda text: text.replace("\n", "\r\n"), str.strip],
    ids=["a byte order mark", "Windows' line ends", "no last line end"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    text = p.write_variant("klondike")
    assert p.write_variant(p.read_variant(saved(text))) == text
