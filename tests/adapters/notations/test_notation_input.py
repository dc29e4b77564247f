"""Files as people save and type them, files past a limit, and files that are plain wrong."""

import json
import re
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pasyans
from pasyans import NotAllowed, PasyansError, PluginError, UnreadableInput
from pasyans.adapters.notations import writing
from pasyans.adapters.notations.lists import limits
from pasyans.adapters.notations.replaying import replay_text
from pasyans.core.decoding import decode
from pasyans.core.plugins.notations import notations_for
from support.processes import run
from support.recording import SAVED, played
from support.replaying import RUBY, SAMPLES, board_of, command, moves_of, refusal, sample

ENCODED = {
    **SAVED,
    "Windows-1251": lambda text: text.encode("cp1251"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "DOS": lambda text: text.encode() + b"\x1a",
}
TYPED = {
    "small letters": str.lower,
    "capitals": str.upper,
    "tabs": lambda text: text.replace(" ", "\t"),
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "indented": lambda text: text.replace("\n", "\n    "),
    "a title": lambda text: f"Мой пасьянс\n-----\n\n{text}",
    "comments": lambda text: "# from a friend\n" + text.replace("\n", " # so far, so good\n"),
    "a fence": lambda text: f"```\n{text}```\n",
    "colours": lambda text: re.sub("(?m)^.+$", lambda line: f"\x1b[32m{line[0]}\x1b[0m", text),
    "en dashes": lambda text: text.replace("-", "–"),
    "em dashes": lambda text: text.replace("-", " — "),
    "arrows": lambda text: text.replace("-", "->"),
}
NUMBERED = ["{}. {} ", "{}) {}, ", "{}.{} ", "({}) {}\n", "{}: {};\n", "{}\t{}\n", "{},{}\n"]

BOARDS = {
    "fc-solve/24.board": "freecell",
    "typed/24-by-rows.txt": "freecell",
    "ruby/1986.board": "small-ruby",
}
LISTS = {
    "fc-solve/24.sn.txt": {"deal": 24},
    "fc-solve/24.verbose.txt": {"deal": 24},
    "fc-solve/24.boards.txt": {},
    "ruby/1986-opening-scanned.txt": RUBY,
    "ruby/1986-in-53.txt": RUBY,
}


def read(name, text):
    return board_of(text, BOARDS[name]) if name in BOARDS else moves_of(text, **LISTS[name])


@pytest.mark.parametrize("name", [*BOARDS, *LISTS])
def test_a_file_reads_the_same_however_it_is_saved_and_typed(name):
    text = sample(name)
    texts = {way: decode(save(text)) for way, save in ENCODED.items()}
    texts |= {way: retype(text) for way, retype in TYPED.items()}
    clean = read(name, text)
    assert [
        way for way, other in texts.items() if other != text and read(name, other) != clean
    ] == []


KLONDIKE = "--variant klondike -o draw=3 --board programs/clean/klondike.txt"


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("ks-diagram.txt", "deal klondike --board"),
        ("ks-arrows.txt", "deal klondike --board"),
        ("stock-line.txt", "deal klondike --board"),
        ("peaks.txt", "deal tripeaks --board"),
        ("solvitaire-print.txt", "deal freecell --board"),
        ("spider-play-deal.game", "deal spider -o suits=2 --board"),
        ("ks-output.txt", "replay -o draw=3"),
        ("lonelybot-arrows.txt", f"replay {KLONDIKE}"),
        ("patsolve.txt", "replay --deal 4140"),
        ("macroxue.txt", "replay"),
    ],
)
def test_another_programs_file_reads_the_same_however_it_is_pasted(name, line, monkeypatch):
    def result(text):
        found = command(*line.split(), "-", input=text)
        return found.stdout if found.exit_code == 0 else found.stderr

    monkeypatch.chdir(SAMPLES)
    text = sample(f"programs/{name}")
    ways = "small letters", "capitals", "indented", "a title", "comments", "a fence", "colours"
    clean = result(text)
    assert {way: result(TYPED[way](text)) for way in ways} == dict.fromkeys(ways, clean)


@pytest.mark.parametrize("form", NUMBERED)
@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("fc-solve/24.sn.txt", r"\b[1-8a-d][1-8a-dh]\b"),
        ("ruby/1986-opening-scanned.txt", r"\S+- ?[^\s,]+"),
        ("ruby/1986-in-53.txt", r"\S+"),
    ],
)
def test_moves_may_be_numbered(name, move, form):
    text = sample(name)
    numbered = "".join(form.format(*item) for item in enumerate(re.findall(move, text), 1))
    assert read(name, numbered) == read(name, text)


@pytest.mark.parametrize("way", SAVED)
def test_replay_tells_a_record_from_a_list_however_it_is_saved(way):
    game = played("klondike")
    for text in "".join(game.lines()), writing.write_moves(game, "cards"):
        result = command("replay", "-", "--json", input=SAVED[way](text))
        assert json.loads(result.stdout)["piles"] == game.state()["piles"]


def test_a_lists_encoding_is_guessed_once(monkeypatch):
    guessed = []
    monkeypatch.setattr(
        "pasyans.adapters.cli.files.decode", lambda data: guessed.append(data) or decode(data)
    )
    moves = "#1 # расклад\n1a".encode("cp1251")
    assert command("replay", "-", input=moves).exit_code == 0
    assert guessed == [moves]


def test_the_real_command_reads_standard_input():
    result = run("replay", "-", "--json", input=sample("fc-solve/24.boards.txt"))
    assert (json.loads(result.stdout)["status"], result.returncode) == ("won", 0)


@pytest.mark.parametrize("size", [0, 1, 2, 30, 200])
def test_a_record_cut_off_before_its_deal_says_so(size):
    result = command("replay", "-", input="".join(played("golf").lines())[:size])
    assert "not even the deal is there" in result.stderr


def test_control_characters_never_reach_the_terminal():
    record = "".join(played("golf").lines()).replace('"golf"', r'"\u001b]0;x\u0007\u009b"')
    for args, text, status in [
        (["replay", "-"], "#1\n1a \x1b]0;x\x07\x9b\n", 2),
        (["replay", "-"], record, 3),
        (["export", "-"], record, 0),
        (["deal", "freecell", "--board", "-"], "AS 2S 3S 4S \x1b]0;x\x07\x9b", 2),
    ]:
        result = command(*args, input=text)
        assert result.exit_code == status
        assert r"\x1b" in result.output
        assert result.output.replace("\n", "").isprintable()


def test_an_endless_file_is_refused_without_reading_it_all():
    assert "larger than 16 MiB" in command("replay", "/dev/zero").stderr
    assert "larger than 16 MiB" in command("deal", "golf", "--board", "/dev/zero").stderr


def test_a_file_that_is_no_text_is_refused():
    assert "is not text" in command("replay", "-", input=b"PK\3\4\0\0\0\0").stderr


def test_limits(monkeypatch):
    assert "100,000 characters" in refusal(UnreadableInput, board_of, "AS " * 40_000)
    assert "1,000,000 lines" in refusal(UnreadableInput, replay_text, "\n" * 1_000_001 + "1a")
    assert "100 deep" in refusal(UnreadableInput, board_of, '{"t1":' + "[" * 9000)
    for module in limits, writing:
        monkeypatch.setattr(module, "MOST_MOVES", 2)
    assert "more than 2 moves" in refusal(UnreadableInput, replay_text, "#1\n1a 2b 3c")
    assert "limit" in refusal(NotAllowed, writing.write_moves, played("freecell", 30), "cards")


def test_only_one_dash_carries_a_move_into_the_next_line():
    """Else a file of such lines would be one word, read again for each of them."""
    assert "line 3, move 1: 't1-t1-'" in refusal(
        pasyans.UnreadableMove, replay_text, "#1\n" + "t1-\n" * 9, notation="cards"
    )


def test_a_move_of_a_long_list_takes_under_2_kb():
    replay_text("#1\n1a ab ba")  # so that what is made only once is not counted
    tracemalloc.start()
    game = replay_text("#1\n1a" + " ab ba" * 500)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2000 * len(game.events)


BITS = st.sampled_from(
    [
        *'\n\r -:.,#=()<>{["019²٣vhc\0\ud800',
        *("10", "t1", "stock", "deal", "AS", "<AS>", "??", "РК", "Б8.7", "FC:", "Founds:", "#|"),
        *("variant=", "#617", "score = ", "Move a card from stack 9", "9" * 5000),
    ]
)
NOISE = st.lists(BITS | st.text(max_size=3), max_size=8).map("".join)
VARIANTS = st.sampled_from(["freecell", "seahaven", "large-ruby", "klondike", "pyramid"])


def only_our_errors(reader, *args, **named):
    """A PluginError would be a built-in notation's own crash, caught by the core."""
    with suppress(PasyansError):
        try:
            reader(*args, **named)
        except PluginError as error:
            raise AssertionError(error) from error


def spoilt(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(NOISE) + text[start + data.draw(st.integers(0, 4)) :]
    return text


@settings(max_examples=150)
@given(VARIANTS, NOISE | st.binary(max_size=40).map(decode))
def test_arbitrary_text_meets_only_our_errors(variant, text):
    only_our_errors(board_of, text, variant)
    only_our_errors(replay_text, text)
    for notation in notations_for(variant, "read_move"):
        only_our_errors(pasyans.new_game(variant, 1).play, text, notation.name)
        only_our_errors(replay_text, text, variant, 1, notation=notation.name)


@settings(max_examples=150)
@given(VARIANTS, st.sampled_from([0, 12]), st.data())
def test_a_nearly_valid_board_meets_only_our_errors(variant, steps, data):
    position = played(variant, steps).position
    forms = [writing.write_board(position), writing.write_board(position, "cards")]
    text = data.draw(st.sampled_from([*forms, json.dumps(position.spelt())]))
    only_our_errors(board_of, spoilt(text, data), variant)


@settings(max_examples=100)
@given(st.sampled_from(list(LISTS)), st.data())
def test_a_nearly_valid_list_meets_only_our_errors(name, data):
    only_our_errors(read, name, spoilt(sample(name)[:400], data))


@settings(max_examples=60)
@given(VARIANTS, st.data())
def test_a_nearly_valid_export_meets_only_our_errors(variant, data):
    only_our_errors(replay_text, spoilt(writing.write_moves(played(variant), "cards"), data))


def test_several_files_in_json_get_a_line_each(tmp_path):
    record = "".join(played("golf").lines()).replace('"revision":1', '"revision":99')
    for name, text in ("fine", "#1\n1a"), ("illegal", "#1\n1a 12"), ("unchecked", record):
        (tmp_path / name).write_text(text)
    assert command("replay", tmp_path / "fine", tmp_path / "unchecked").exit_code == 3
    files = sorted(tmp_path.iterdir())
    result = command("replay", *files, "--json")
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert [line["file"] for line in lines] == list(map(str, files))
    assert [("error" in line, line["checked"]) for line in lines] == [
        (False, True),
        (True, True),
        (False, False),
    ]
    assert result.exit_code == 1
    assert f"{files[2]}: the record is of revision 99" in result.stderr


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n"])
def test_the_limit_on_lines_holds_whatever_ends_them(end):
    limits.check_size(end * limits.MOST_MOVES)
    with pytest.raises(UnreadableInput, match="lines, the limit"):
        limits.check_size(end * (limits.MOST_MOVES + 1))
