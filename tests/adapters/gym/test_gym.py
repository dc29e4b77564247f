"""The Gymnasium environment."""

import copy
import pickle
import subprocess
import sys
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import pasyans as p
from support.processes import ROOT
from support.wins import win_of

ID = "pasyans.adapters.gym:pasyans/Solitaire-v0"
OWN_DECK = [p.card(f"N{rank}", rank, "x") for rank in range(1, 9)] + [p.JOKER]


@p.variant("oddities")
def oddities():
    """Its own cards, a zone that isn't drawn, variables of each type and an action on zones."""
    bury = p.Action(
        "bury",
        lambda position, zone: [p.MoveCards(zone, "grave"), p.SetVar("last", zone)],
        args=lambda position: [(zone,) for zone in position.names("t") if position[zone]],
    )
    return p.Rules(
        zones=[p.columns(3, p.down(p.any_suit)), p.Zone("grave", visible=False)],
        deck=OWN_DECK,
        deal=p.in_turn(rest="t"),
        actions=bury,
        vars={"last": "", "huge": 10**30, "half": lambda position: position.count("t") < 5},
        won=p.cleared("t"),
    )


GAMES = ["klondike", "spider", "pyramid", "royal-marriage", "la-belle-lucie", "maze", oddities]
LEARNING = {"observation": "planes", "reward": "progress", "actions": "pairs"}


def make(variant="klondike", **more):
    return gymnasium.make(ID, variant=variant, **more)


def decoded(env, observation):
    rows = zip(env.zones, observation["piles"], strict=True)
    return {zone: [env.cards[code] for code in row[::-1] if code] for zone, row in rows}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("variant", GAMES, ids=str)
@pytest.mark.parametrize("settings", [{}, LEARNING], ids=["usual", "learning"])
def test_it_passes_check_env(variant, settings):
    check_env(make(variant, render_mode="ansi", **settings))


@pytest.mark.parametrize("variant", [*GAMES, "accordion"], ids=str)
def test_an_episode_follows_its_game_and_ends(variant):
    env, random = make(variant, max_steps=60), Random(1)
    observation, info = env.reset(seed=1)
    over = False
    while not over:
        assert observation in env.observation_space
        assert decoded(env, observation) == env.game.state()["piles"]
        legal = env.game.legal_moves()
        assert np.flatnonzero(info["action_mask"]).tolist() == sorted(map(env.action_of, legal))
        assert np.array_equal(info["action_mask"], env.action_masks())
        move = random.choice(legal)
        observation, reward, terminated, truncated, info = env.step(np.int64(env.action_of(move)))
        assert (env.game.history[-1], info["illegal"]) == (move, False)
        assert (terminated, reward) == (env.game.status != "playing", env.game.status == "won")
        over = terminated or truncated
    assert terminated or len(env.game.history) == 60


def test_a_win_is_rewarded_once_and_can_be_saved(tmp_path):
    env, (deal, moves) = make("tripeaks"), win_of("tripeaks")
    env.reset(options={"deal": deal})
    steps = [env.step(env.action_of(move)) for move in moves]
    assert [step[1:4] for step in steps[-2:]] == [(0, False, False), (1, True, False)]
    assert env.step(0)[1:3] == (0, True)
    env.game.save(tmp_path / "won.jsonl")
    assert p.load(tmp_path / "won.jsonl").status == "won"


def test_a_shuffled_episode_replays_with_its_later_shuffles(tmp_path):
    env = make("la-belle-lucie")
    env.reset(seed=3)
    env.step(env.action_of("deal"))
    env.game.save(tmp_path / "game.jsonl")
    assert p.load(tmp_path / "game.jsonl").position == env.game.position


def test_tables_that_look_alike_give_the_same_observation():
    env = make()
    first = env.reset(seed=1)
    twin = env.game.sample(Random(1))
    assert twin.spelt() != env.game.position.spelt()
    assert data_equivalence(first, env.reset(options={"board": p.Board(twin.spelt(), twin.vars)}))


def test_a_seed_decides_every_episode():
    def tables(seed):
        env = make("freecell")
        return [env.reset(seed=each)[0]["piles"].tobytes() for each in (seed, None, None)]

    assert tables(1) == tables(1)
    assert len({*tables(1), *tables(2)}) == 6


def test_an_illegal_action_changes_nothing_but_counts():
    env = make(max_steps=2)
    before, info = env.reset(seed=1)
    illegal = int(np.argmin(info["action_mask"]))
    after, *outcome, info = env.step(illegal)
    assert (outcome, info["illegal"]) == ([0, False, False], True)
    assert data_equivalence(before, after)
    assert env.step(illegal)[3]


def test_mistakes_are_named():
    with pytest.raises(gymnasium.error.ResetNeeded):
        make().step(0)
    env = make()
    env.reset()
    for action in -1, 626, 1.5, "deal":
        with pytest.raises(p.BadArgument, match="from 0 to 625"):
            env.step(action)
    with pytest.raises(p.BadArgument, match="did you mean deal"):
        env.reset(options={"deals": 1})
    with pytest.raises(p.BadArgument, match="max_steps"):
        make(max_steps=0)


@pytest.mark.parametrize("settings", [{}, LEARNING], ids=["usual", "learning"])
def test_a_copy_goes_its_own_way(settings):
    env = make(**settings)
    env.reset(seed=1)
    for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
        twin.step(twin.action_of("deal"))
        assert (twin.game.history, env.game.history) == (("deal",), ())


@pytest.mark.parametrize("mode", ["sync", "async", None])
def test_vector_environments_start_again_by_themselves(mode):
    envs = gymnasium.make_vec(ID, 2, mode, variant="golf", max_steps=3)
    _, infos = envs.reset(seed=1)
    ends = []
    for _ in range(8):
        _, _, _, truncated, infos = envs.step(infos["action_mask"].argmax(axis=1))
        ends.append(bool(truncated.all()))
    envs.close()
    assert ends == [False, False, True, False] * 2


@pytest.mark.parametrize(
    ("limits", "steps"),
    [
        ({}, 1000),
        ({"max_episode_steps": 1500}, 1500),
        ({"max_steps": 1200}, 1200),
        ({"max_episode_steps": 1500, "max_steps": 7}, 7),
        ({"max_episode_steps": 5}, 5),
    ],
)
def test_an_episode_is_cut_at_the_limit_that_was_asked_for(limits, steps):
    made, vector = make(**limits), gymnasium.make_vec(ID, 1, variant="klondike", **limits)
    for env in made, gymnasium.make(made.spec), vector:
        env.reset(seed=1)
        deal = env.unwrapped.action_of("deal")
        cut = [env.step([deal] if env is vector else deal)[3] for _ in range(steps)]
        assert np.flatnonzero(cut).tolist() == [steps - 1]


def test_a_picture_shows_the_cards_in_sight_and_no_others():
    env = make(render_mode="rgb_array")
    env.reset(seed=1)
    first, twin = env.render(), env.game.sample(Random(1))
    assert (first.dtype, first.shape[2]) == (np.uint8, 3)
    env.reset(options={"board": p.Board(twin.spelt(), twin.vars)})
    assert np.array_equal(env.render(), first)
    env.step(env.action_of("deal"))
    assert not np.array_equal(env.render(), first)


@pytest.mark.filterwarnings("error")
def test_it_can_be_made_as_stable_baselines_makes_it():
    """Its `make_vec_env` asks each for pictures, and its learners call through the wrappers."""
    for seed in 1, 2:
        env = make("golf", render_mode="rgb_array")
        env = gymnasium.wrappers.RecordEpisodeStatistics(env)  # where it has its own Monitor
        env.action_space.seed(seed)
        env.reset(seed=seed)
        assert env.render_mode in env.metadata["render_modes"]
        assert env.render().shape[2] == 3
        over = False
        while not over:
            mask = env.get_wrapper_attr("action_masks")()
            observation, _, over, _, info = env.step(env.action_space.sample(mask))
            assert observation in env.observation_space
        assert (info["is_success"], info["episode"]["l"] > 0) == (False, True)


def test_spawned_environments_know_a_loaded_plugin(tmp_path):
    source = (ROOT / "examples" / "martha" / "pasyans_martha.py").read_text()
    (tmp_path / "mine.py").write_text(source.replace('"martha"', '"mine"'))
    script = (
        "import gymnasium, pasyans; pasyans.load_plugin('mine.py');"
        f"envs = gymnasium.make_vec({ID!r}, 1, 'async', {{'context': 'spawn'}}, variant='mine');"
        "envs.reset(seed=1); envs.close()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path)


def test_the_extras_are_imported_only_when_used():
    script = (
        "import sys; from pasyans.adapters.cli.commands import mcp, pipe, survey;"
        "assert not {'gymnasium', 'numpy', 'mcp'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
