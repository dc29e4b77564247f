"""What could be read in two ways, or holds a line that could be a move, is never guessed at."""

import json
import re
import shutil
import subprocess

import pytest

import pasyans as p
from pasyans import AmbiguousMove, BadArgument, FailedReplay, UnreadableInput, UnreadableMove
from pasyans.adapters.notations.lists import markup
from pasyans.adapters.notations.replaying import replay_text
from pasyans.adapters.notations.writing import write_board
from support.processes import run
from support.replaying import board_of, moves_of, refusal, sample

KLONDIKE, GOLF = sample("foreign/clean/klondike.txt"), sample("foreign/clean/golf.txt")
ON_KLONDIKE = {"variant": "klondike", "board": KLONDIKE}


def dealt(name):
    return write_board(p.new_game(name, 1).position, "cards")


@pytest.mark.parametrize(
    "line",
    [
        *("draw", "Draw", "flip", "hit", "turn the stock", "then deal", "Draw three cards"),
        *("t3-f1 frees a card", "first t3-f1", "play AH", "ace to foundation", "t9-f1 is the key"),
    ],
)
def test_a_line_that_could_be_a_move_is_no_title(line):
    assert refusal(UnreadableMove, moves_of, f"{line}\ndeal", **ON_KLONDIKE).startswith("line 1")


@pytest.mark.parametrize(
    "title",
    [
        "Klondike",
        "My best game so far",
        "Solution",
        "Attempt 12",
        "Next attempt",
        "Played as a warm-up",
    ],
)
def test_a_title_is_said_to_be_one(title, caplog):
    assert moves_of(f"{title}\ndeal", **ON_KLONDIKE) == "deal"
    assert caplog.messages == [f"line 1 is taken as a title: {title!r}"]


@pytest.mark.parametrize(
    "text",
    [
        "#617 83 53",
        "#617: 83\n53",
        "#617 1. 83 2. 53",
        "FreeCell game #617: 83, 53",
        "#617 variant=freecell t8-t3\nt5-t3",
        "#617 83 # so far\n53",
    ],
)
def test_moves_may_follow_the_deals_number(text):
    game = replay_text(text)
    assert (game.header.deal, game.history) == (617, ("t8-t3", "t5-t3"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#1 000 000\n1a", "'000' after the deal's number"),
        ("Game 11\xa0982\n1a", "'982' after the deal's number"),
        ("#11'982\n1a", "'982' after the deal's number"),
        ("#24\n7a\nGame 617\n1c", "line 3 starts another game"),
        ("#24\n7a\n#24 A. Player\n1c", "line 3 starts another game"),
        ("#24 7a\n#617 83", "line 1 names deal 24, and line 2 deal 617"),
        ("#24 variant=freecell\nt7-c1\n#1 variant=freecell", "line 3 starts another game"),
        ("#24\n#617\n83", "line 1 names deal 24, and line 2 deal 617"),
        ("#1 variant=klondike\ndeal 3\ndeal", "line 1 names deal 1, and line 2 deal 3"),
        ("#24 variant=freecell cells=2 cells=3\n1a", "sets 'cells' to both '2' and '3'"),
    ],
)
def test_a_file_is_of_one_game_that_is_clearly_named(text, words):
    assert words in refusal(UnreadableInput, replay_text, text)


@pytest.mark.parametrize(
    ("text", "start", "words"),
    [
        ("#24 cells=2\n1a", {"options": {"cells": 4}}, "option cells=2, not 4"),
        ("Klondike, draw 3\ndeal", ON_KLONDIKE, "line 1 says 'draw 3'"),
        ("#2\ndeal", ON_KLONDIKE, "is not deal 2, which the file names"),
        ("#617 (like game 24)\n83", {"deal": 24}, "for the deal 617, not 24"),
        ("#1 variant=klondike draw=3\ndeal", {"options": {"draw": 1}}, "option draw=3, not 1"),
    ],
)
def test_what_a_file_says_is_never_overruled(text, start, words):
    assert words in refusal(BadArgument, replay_text, text, **start)


def test_words_of_two_notations_are_read_in_the_one_that_makes_them_legal(caplog):
    assert moves_of("3C 6H", **ON_KLONDIKE) == "t3-f1 t6-f3"
    assert "notation klondike-solver" in caplog.text
    assert moves_of("AC\nAH", **ON_KLONDIKE) == "t3-f1 t6-f3"
    assert "is legal in none" in refusal(UnreadableMove, moves_of, "5C 5H", **ON_KLONDIKE)


def test_words_that_are_legal_in_two_notations_are_refused():
    """By card, `2D 3C` puts the two on the three; for Klondike-Solver both columns go home."""
    piles = {"t2": "2D", "t3": "3C", "f1": "AC 2C", "f2": "AD"}
    others = [card for card in p.decks(1) if card.name not in " ".join(piles.values())]
    start = {"variant": "klondike", "board": piles | {"stock": others}}
    assert moves_of("2D", **start) == "t2-f2"  # which both mean
    assert "--notation klondike-solver" in refusal(AmbiguousMove, moves_of, "2D 3C", **start)
    assert moves_of("2D 3C", **start, notation="cards") == "t2-t3"


def test_moves_after_a_colon_are_no_board():
    assert "line 3" in refusal(UnreadableMove, moves_of, "#24\n7a\n: 7b 1c\n1d")


def test_a_comment_may_tell_which_deal_a_board_came_from():
    assert moves_of("# late in game 24\ndeal", **ON_KLONDIKE) == "deal"


def test_a_state_in_json_keeps_its_options():
    state = {"piles": board_of(KLONDIKE, "klondike"), "options": {"draw": 3}}
    assert "draw=3" in refusal(UnreadableInput, board_of, json.dumps(state), "klondike")
    assert board_of(json.dumps(state), "klondike", draw=3) == state["piles"]


def test_illegal_is_said_only_of_a_move_that_is_surely_understood():
    assert "another notation" in refusal(UnreadableMove, moves_of, "#1\n12 T1>F 3a")
    assert "is illegal" in refusal(FailedReplay, moves_of, "#1\n12 3a")
    assert "while the stock has cards" in refusal(FailedReplay, moves_of, "DR1 NEW", **ON_KLONDIKE)


def test_a_word_for_several_moves_is_only_for_lists():
    game = p.new_game("klondike", 1)
    assert "stands for 2 moves" in refusal(UnreadableMove, game.play, "DR2", "klondike-solver")
    game.play("DR1", "klondike-solver")
    assert game.history == ("deal",)


def test_black_hole_solves_cards_must_be_the_boards():
    text = sample("foreign/bhsmoves.txt")
    with pytest.raises(UnreadableMove, match="the card moved is not the 3H"):
        replay_text(text, "golf", 1)
    shown = text.replace("Solved!", f"Solved!\n[START BOARD]\n{sample('foreign/talon.txt')}")
    shown = "\n".join(f": {x}" if x[2:3] == " " else x for x in shown.split("\n"))
    assert replay_text(shown, "golf").status == "won"


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="no fc-solve on the PATH")
@pytest.mark.parametrize(("name", "preset"), [("freecell", "freecell"), ("eight-off", "eight_off")])
def test_freecell_solvers_drawn_boards(name, preset):
    def output(*flags):
        board = write_board(p.new_game(name, 24).position) + "\n"
        line = ["fc-solve", "-g", preset, *flags, "-"]
        return subprocess.check_output(line, input=board, text=True, timeout=60)

    for flags in ["-sam"], ["-sam", "-sn"]:
        assert replay_text(output(*flags), name).status == "won"
    for flags in [], ["-p", "-t"]:
        assert "with -m" in refusal(UnreadableInput, replay_text, output(*flags), name, 24)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("pyramid", dealt("pyramid").replace("p1: JD", "p1: <JD>"), "p1 has a face-down card"),
        ("pyramid", dealt("pyramid").replace("= 2", "= 3"), "counts down from 2 to 0"),
        ("pyramid", dealt("pyramid").replace(" = 2", ": -1"), "counts down from 2 to 0"),
        ("klondike", KLONDIKE.replace("<6D> <JC>", "6D <JC>"), "face-down card on a face-up one"),
        ("klondike", KLONDIKE.replace("t1: QH", "waste: <QH>"), "waste has a face-down card"),
        ("klondike", f"{KLONDIKE}\ndraw = 3", "no variable 'draw'"),
        ("klondike", f"{KLONDIKE}\nt3-f1 deal", "unknown cards: 't3-f1'"),
        ("canfield", dealt("canfield").replace("base = 12", "base = 5"), "base can't be 5"),
        ("golf", sample("foreign/talon.txt").replace("TH\n", "-\n"), "missing: TH"),
        ("golf", sample("foreign/talon.txt") + "Spare: 3H", "'spare'"),
        ("klondike", sample("foreign/deckstring.txt")[3:], "153 digits"),
        ("klondike", sample("foreign/deckstring.txt").replace("123", "145", 1), "145"),
        ("klondike", sample("foreign/solvitaire.txt").replace("stock", "stok"), "no key 'stok'"),
        ("freecell", sample("foreign/oneline.txt").replace("6C", "6D"), "missing: 6C"),
        ("freecell", re.sub(" +", " ", sample("foreign/rows.txt")), "or its rows"),
    ],
    ids=range(15),
)
def test_a_board_is_refused_with_the_cause(name, text, words):
    with pytest.raises(UnreadableInput, match=words):
        board_of(text, name)


def test_a_base_rank_may_be_written_as_a_rank():
    text = dealt("canfield")
    assert board_of(text.replace("base = 12", "base = Q"), "canfield") == board_of(text, "canfield")


def test_a_triangle_is_a_deck_unless_it_could_be_columns():
    cards = sample("foreign/pyramiddeck.txt").split()
    rows = [" ".join(cards[n * (n + 1) // 2 :][: n + 1]) for n in range(7)]
    left, rest = "\n".join(rows), "\n" + " ".join(cards[28:])
    centred = "\n".join(row.center(20) for row in rows)
    for name, text in ("pyramid", left), ("pyramid", centred), ("klondike", centred):
        assert board_of(text + rest, name) == board_of(" ".join(cards), name)
    assert board_of(left + rest, "klondike")["t2"] == ["<9S>", "7H"]


def test_a_record_of_a_board_that_is_now_refused_still_opens(tmp_path):
    text = "".join(p.new_game("golf", board=GOLF).lines()).replace('"5C"', '"<5C>"')
    (tmp_path / "old.jsonl").write_text(text)
    assert repr(p.load(tmp_path / "old.jsonl").position["t1"][0]) == "<5C>"


def test_rules_that_turn_cards_down_make_such_boards_good():
    @p.variant("blinds")
    def blinds():
        """A full column is turned down."""

        def close(at):
            full = [n for n in at.names("t") if at.count(n) > 40 and at[n][0].face_up]
            return [p.TurnCards(name, 40, up=False) for name in full]

        zones = [p.columns(4, p.down()), p.foundations()]
        return p.Rules(zones=zones, deal=p.in_turn(rest="t"), then=close)

    cards = p.decks(1)
    board = {"t1": [*(card.back for card in cards[:40]), *cards[40:]]}
    assert p.new_game(blinds, board=board).position.hides_cards


@pytest.mark.parametrize("name", ["freecell", "klondike", "small-ruby"])
def test_a_text_that_is_only_a_board_is_a_game_with_no_moves(name):
    position = p.new_game(name, 5).position
    game = replay_text(write_board(position), name)
    assert (game.position.spelt(), game.history) == (position.spelt(), ())


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        *((text, "start") for text in (KLONDIKE, "t1-c1", "#1\ndeal waste-f1", "DR2 WS NEW")),
        *(
            (sample(f"foreign/{name}.txt"), "start")
            for name in ("solvitaire", "deckstring", "talon")
        ),
        *((text, "start") for text in (sample("foreign/bhsmoves.txt"), '{"moves": ["deal"]}')),
        *((text, None) for text in ("", "Dear Ann, thank you for the socks.", "x7q \x01\x02 9zz")),
    ],
    ids=range(12),
)
def test_an_error_says_whether_naming_the_start_could_help(text, needs):
    with pytest.raises(p.PasyansError) as caught:
        replay_text(text)
    assert caught.value.needs == needs


@pytest.mark.parametrize(("word", "words"), [("t1-c1", "1,000,000 moves"), ("oops!", "no move")])
def test_a_list_of_15_mb_is_refused_by_its_start(word, words, tmp_path):
    (tmp_path / "long.txt").write_text("#1\nt1-c1\n" + f"{word} " * 2_500_000)
    result = run("replay", tmp_path / "long.txt")
    assert result.returncode == 2
    assert words in result.stderr


def test_a_long_list_is_not_taken_apart_to_be_refused(monkeypatch):
    sizes, bare = [], markup.stripped
    monkeypatch.setattr(markup, "stripped", lambda x, f: sizes.append(len(x)) or bare(x, f))
    assert "1,000,000 moves" in refusal(UnreadableInput, replay_text, "#1\n" + "ab ba\n" * 900_000)
    assert max(sizes) < 20_000


def test_json_is_written_for_solvitaire():
    text = write_board(p.new_game("klondike", board=KLONDIKE).position, "solvitaire")
    theirs = json.loads(sample("foreign/solvitaire.txt"))
    assert json.loads(text) == theirs | {"waste": []}
