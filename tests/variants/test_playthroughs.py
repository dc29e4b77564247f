import pytest
from attrs import evolve

import pasyans as p
from support.built_in import GAMES, each_option
from support.playthroughs import STORED, stored, transcript

ADVICE = "a rule has changed; if that is meant, see tests/support/playthroughs.py"


@pytest.mark.parametrize("name", STORED)
def test_a_game_still_plays_as_stored(name):
    revision, playthroughs = stored(name)
    assert GAMES[name].revision == revision, ADVICE
    for start, moves, lines in playthroughs:
        assert transcript(name, start, moves) == lines, ADVICE


@pytest.mark.parametrize("name", STORED)
def test_the_stored_games_have_every_option_and_a_win(name):
    _, playthroughs = stored(name)
    chosen = [start.get("options") for start, _, _ in playthroughs]
    assert all(options in chosen for options in each_option(GAMES[name]))
    assert any(lines[-1].split()[2] == "won" for _, _, lines in playthroughs)


def zones(prefix, **changes):
    def change(rules):
        changed = [evolve(z, **changes) if z.name.startswith(prefix) else z for z in rules.zones]
        return evolve(rules, zones=changed)

    return change


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("freecell", zones("t", run_if=())),
        ("bakers-game", zones("t", empty=p.only(p.KING))),
        ("eight-off", zones("t", empty=p.any_card)),
        ("seahaven", zones("t", takes_runs=False)),
        ("klondike", zones("f", lift=None)),
        ("klondike", lambda rules: evolve(rules, actions=p.draw(1))),
        ("spider", lambda rules: evolve(rules, then=p.turn_up("t"))),
        ("yukon", zones("t", empty=p.any_card)),
        ("golf", lambda rules: evolve(rules, won=None)),
        ("golf", zones("f", build=p.up_or_down(wrap=True))),
        ("black-hole", zones("f", build=p.up_or_down())),
        ("pyramid", lambda rules: evolve(rules, vars={"redeals": 3})),
        ("canfield", zones("f", enter_if=())),
        ("la-belle-lucie", zones("t", empty=p.any_card)),
        ("small-ruby", zones("p", takes_runs=False)),
        ("large-ruby", zones("a", takes_runs=False)),
    ],
)
def test_a_changed_rule_is_caught(name, change):
    changed = evolve(GAMES[name], setup=lambda **options: change(GAMES[name].setup(**options)))
    _, playthroughs = stored(name)
    assert any(transcript(changed, start, moves) != lines for start, moves, lines in playthroughs)
