"""Each catalogue is in step with the code, and `translate` says so when one is not."""

import re

import pytest

from pasyans import Move, new_game
from pasyans.adapters.console.drawing import plain
from pasyans.core.messages import counted
from pasyans.core.model.cards import RANKS, SUITS
from pasyans.core.model.spelling import read_card
from pasyans.core.plugins.registry import installed, installed_variants
from support.processes import ROOT, run

CATALOGUES = sorted((ROOT / "translations").glob("*.po"))


@pytest.fixture
def russian():
    return installed().languages.named("ru")


@pytest.mark.parametrize("file", CATALOGUES, ids=lambda file: file.name)
def test_every_message_is_translated_with_its_placeholders_and_none_is_stale(file):
    done = run("translate", "--check", file)
    assert (done.returncode, done.stdout) == (0, f"{file} is complete\n")


def test_the_check_names_each_fault_and_changes_nothing(tmp_path):
    text = (ROOT / "translations" / "ru.po").read_text("utf-8")
    text = re.sub(r'(msgid "the stock is empty"\nmsgstr) ".*"', r'\1 ""', text)
    text = re.sub(r'(msgid "\{zone\} is empty"\nmsgstr) ".*"', r'\1 "{place}"', text)
    text += '\nmsgid "long gone"\nmsgstr "x"\n'
    (file := tmp_path / "ru.po").write_text(text, "utf-8")
    done = run("translate", "--check", file)
    assert done.returncode == 1
    assert {
        "not translated: the stock is empty",
        "other placeholders: {zone} is empty",
        "no longer used, so delete it: long gone",
    } <= set(done.stdout.splitlines())
    assert file.read_text("utf-8") == text


def test_each_russian_card_can_be_typed_back(russian):
    names = [rank + suit for rank in RANKS for suit in SUITS]
    assert [str(read_card(russian.card(name))) for name in names] == names
    assert [russian.card(name) for name in ("AH", "TD", "??", "JK")] == ["Т♥", "10♦", "??", "JK"]


@pytest.mark.parametrize("said", ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "112 ходов"])
def test_russian_has_its_plural_forms(russian, said):
    assert russian.word(counted("{count} move", "{count} moves", int(said.split()[0]))) == said


def test_each_game_has_a_russian_title_of_its_own(russian):
    games = filter(installed().is_built_in, installed_variants())
    titles = [game.in_language(russian).title for game in games]
    assert len(set(titles)) == len(titles)
    assert not re.search("[A-Za-z]", "".join(titles))


@pytest.mark.slow
def test_every_game_is_drawn_and_refuses_in_russian(russian):
    for variant in filter(installed().is_built_in, installed_variants()):
        game = new_game(variant.name, 1)
        zones, board = game.position.zones, plain(game.state(), game.setup.layout, russian)
        assert max(map(len, board.splitlines())) <= 80, variant.name
        some = zones[:: len(zones) // 4 + 1]
        refusals = (game.position.refusal(Move.between(a, b)) for a in some for b in zones)
        said = " ".join([board, *(russian.word(each.reason) for each in refusals if each)])
        names = {variant.name, *zones, *game.setup.actions}
        assert set(re.findall("[a-z][a-z0-9_-]{2,}", said.replace(variant.name, ""))) <= names, (
            variant.name
        )
