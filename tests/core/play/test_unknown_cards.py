"""A game that is told what a real one shows goes just as the real one does."""

import json
import pickle
from random import Random

import pytest

import pasyans
from pasyans.core.dealing.new_game import advised_game
from pasyans.core.replay.load import read_record
from pasyans.core.review.review import review
from support.recording import RECORD_SCHEMA, Client, code, validator

# Each shows cards in a way of its own: by threes, two decks, a figure, shuffles, a followed redeal.
GAMES = [
    ("klondike", {"draw": 3}),
    ("scorpion", {}),
    ("spider", {"suits": 2}),
    ("tripeaks", {}),
    ("canfield", {}),
    ("clock", {}),
    ("la-belle-lucie", {}),
    ("montana", {}),
    ("cruel", {}),
    ("grandfather", {}),
]


def twin_of(real):
    state = real.state()
    return advised_game(real.setup, pasyans.Board(state["piles"], state["vars"]))


def tell_all(twin, real, move):
    """Tells what the real game shows as its last move goes on, which may hide a card again."""
    position, shown = real.now.before.position, []
    for effect in real.now.cause.effects:
        position = position.apply(effect)
        shown.append(position)
    while twin.untold:
        assert twin.legal_moves() == ()
        zone, below = twin.untold[0]
        seen = twin.state()["piles"]
        assert seen[zone][below] == "??"
        sizes = {name: len(pile) for name, pile in seen.items()}
        alike = [p for p in shown if sizes == {name: len(p[name]) for name in p.zones}]
        twin.tell(next(p[zone][below] for p in alike if p[zone][below].face_up))


def follow(real, twin, moves, random):
    for _ in range(moves):
        if not (legal := real.legal_moves()):
            break
        actions = [move for move in legal if move.action]
        move = random.choice(actions if actions and random.random() < 0.3 else legal)
        real.play(move)
        twin.play(move)
        tell_all(twin, real, move)
        for field in "piles", "vars", "moves", "status", "effects":
            assert twin.state()[field] == real.state()[field]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_told_game_is_the_real_one_and_so_is_its_record(name, options):
    real = pasyans.new_game(name, 5, options=options)
    twin = twin_of(real)
    follow(real, twin, 20, Random(1))
    known, truly = twin.knowledge(), real.knowledge()
    assert (known.seen(), known.doubts) == (truly.seen(), truly.doubts)
    lines = list(twin.lines())
    for line in lines[:8]:
        validator(RECORD_SCHEMA).validate(json.loads(line))
    for copy in read_record(lines), pickle.loads(pickle.dumps(twin)):
        assert (list(copy.lines()), copy.state()) == (lines, twin.state())
    assert twin.fork(3).state()["piles"] == real.state(3)["piles"]


@pytest.mark.slow
def test_the_piles_of_any_state_of_any_game_are_a_board():
    for variant in pasyans.installed_variants():
        real, random = pasyans.new_game(variant, 2), Random(2)
        for _ in range(6):
            real.play(random.choice(real.legal_moves())) if real.legal_moves() else None
        twin = twin_of(real)
        assert (twin.state()["piles"], twin.untold) == (real.state()["piles"], ()), variant.name
        follow(real, twin, 4, random)


def klondike():
    return pasyans.new_game("klondike", board=pasyans.new_game("klondike", 1).state()["piles"])


def test_a_card_that_cant_be_there_is_refused_and_a_mistyped_one_is_taken_back():
    game = klondike()
    game.play("deal")
    assert game.untold == (("waste", 0),)
    top = game.position.top("t1")
    for wrong, why in (
        (top.name, f"{top} is already in t1"),
        ("JK", "is no card"),
        (5, "is no card"),
    ):
        with pytest.raises(pasyans.BadArgument, match=why):
            game.tell(wrong)
    for refused in lambda: game.play("deal"), lambda: game.tap("t1"), lambda: pasyans.hint(game):
        with pytest.raises(
            pasyans.NotAllowed, match="first tell which card has turned up in waste"
        ):
            refused()
    game.tell("2c")
    game.undo()
    assert (game.untold, game.history) == ((("waste", 0),), ("deal",))
    game.redo()
    game.undo()
    game.tell("10d")
    assert game.state()["piles"]["waste"] == ["TD"]
    game.undo()
    game.undo()
    assert (game.untold, game.history) == ((), ())
    with pytest.raises(pasyans.NotAllowed, match="no card is waiting"):
        game.tell("2C")


def test_hints_know_the_face_down_cards_that_the_board_names():
    real = pasyans.new_game("klondike", 1)
    piles = real.state()["piles"] | {"stock": real.position["stock"]}
    game = pasyans.new_game("klondike", board=piles)
    game.play("deal")
    assert (game.untold, game.knowledge()["stock"]) == ((), real.position["stock"][:-1])


@pytest.mark.parametrize("name", ["klondike", "tripeaks", "golf", "pyramid"])
def test_the_cards_under_the_top_of_a_waste_are_asked_for_only_once_they_show(name):
    real = pasyans.new_game(name, 3)
    for _ in range(9):
        real.play("deal")
    state = real.state()
    [waste] = [zone for zone, pile in state["piles"].items() if zone != "stock" and len(pile) > 8]
    state["piles"][waste][:-1] = ["??"] * (len(state["piles"][waste]) - 1)
    game, random = (
        pasyans.new_game(name, board=pasyans.Board(state["piles"], state["vars"])),
        Random(0),
    )
    assert game.untold == ()
    for _ in range(30):
        moves = real.legal_moves()
        assert game.legal_moves() == moves
        if moves:
            move = random.choice([move for move in moves if waste in move] or moves)
            real.play(move)
            game.play(move)
        while game.untold:
            zone, below = game.untold[0]
            game.tell(real.position[zone][below])
    assert read_record(game.lines()).state() == game.state()


def test_a_card_of_the_waste_is_asked_for_when_it_is_uncovered():
    real = pasyans.new_game("klondike", 1)
    real.play("deal")
    real.play("deal")
    game = pasyans.new_game("klondike", board=real.state()["piles"] | {"waste": "?? AC"})
    game.play("waste-f1")
    assert game.untold == (("waste", 0),)
    game.tell("4H")
    assert game.state()["piles"]["waste"] == ["4H"]


def test_no_stand_in_is_ever_written_or_solved():
    game = klondike()
    game.play("deal")
    names = {card.name for card in game.setup.deck}
    text = "".join(game.lines()) + json.dumps(game.state()) + repr(game.position)
    assert sum(name in text for name in names) == 7
    for ask in lambda: pasyans.solve(game.position), lambda: review(game):
        with pytest.raises(pasyans.NotAllowed, match="pasyans advise"):
            ask()


def test_a_board_asks_for_the_cards_that_the_game_would_show():
    piles = pasyans.new_game("freecell", 1).state()["piles"]
    first, second = piles["t1"][0], piles["t2"][3]
    piles["t1"][0] = "??"
    alone = pasyans.new_game("freecell", board=piles)
    assert (alone.position["t1"][0].name, json.loads(next(alone.lines()))["version"]) == (first, 1)
    piles["t2"][3] = "??"
    game = pasyans.new_game("freecell", board=piles)
    assert game.untold == (("t1", 0), ("t2", 3))
    game.tell(first)
    game.tell(second)
    assert pasyans.solve(read_record(game.lines()).position).verdict == "solved"

    waiting = klondike()
    waiting.play("deal")
    piles = waiting.state()["piles"]
    piles["t7"][-1] = "??"
    assert set(pasyans.new_game("klondike", board=piles).untold) == {("waste", 0), ("t7", 6)}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"stock": []}, "leaves 45 cards of the deck unnamed, but has 21 of"),
        ({"t1": ["AS", "AS"]}, "doubled: AS"),
        ({"t9": ["??"]}, "t9"),
    ],
)
def test_a_wrong_board_says_what_is_wrong(change, why):
    with pytest.raises(pasyans.UnreadableInput, match=why):
        pasyans.new_game("klondike", board=klondike().state()["piles"] | change)


def test_after_a_shuffle_only_its_own_cards_can_turn_up():
    real = pasyans.new_game("la-belle-lucie", 1)
    game = twin_of(real)
    game.play("deal")
    assert len(game.untold) == 52
    game.tell("7H")
    with pytest.raises(pasyans.BadArgument, match="7H is already in t1"):
        game.tell("7H")


def test_the_pipe_tells():
    with Client() as pipe:
        dealt = pipe.call("new", variant="klondike", deal=1)
        assert dealt["untold"] == []
        pipe.call("new", variant="klondike", board=dealt["piles"])
        state = pipe.call("move", move="deal")
        assert (state["untold"], state["moves"]) == ([["waste", 0]], [])
        assert code(pipe.ask("tell", card=dealt["piles"]["t1"][0])) == -32602
        assert pipe.call("tell", card="2C")["untold"] == []
        assert pipe.call("hint")["move"]
        assert "advise" in pipe.ask("solve")["error"]["message"]


def test_a_record_that_lists_an_untold_card_twice_is_refused(tmp_path):
    piles = pasyans.new_game("klondike", 1).state()["piles"] | {"t1": ["??"]}
    header, dealt = map(json.loads, pasyans.new_game("klondike", board=piles).lines())
    assert dealt["untold"] == [["t1", 0]]
    dealt["untold"] *= 2
    (path := tmp_path / "twice.jsonl").write_text(f"{json.dumps(header)}\n{json.dumps(dealt)}\n")
    with pytest.raises(pasyans.UnreadableInput, match="untold cards"):
        pasyans.load(path)
