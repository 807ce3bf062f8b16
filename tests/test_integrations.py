"""The examples that fit the library to PettingZoo and pandas."""

import importlib
import random
import runpy

import pytest

from bidwhist import BidWhistError, Card, Hand, HouseRules, IllegalAction, encoding, score_hand

PRESETS = HouseRules.presets()
TABLES = {
    **PRESETS,
    "every choice": PRESETS["six-card-kitty"].replace(
        winner_declares="any-kind", downtown_aces="bidder-chooses", declare_after_kitty=True
    ),
}
A_SUIT_EACH = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


@pytest.fixture
def zoo():
    pytest.importorskip("pettingzoo")
    return importlib.import_module("examples.pettingzoo_env")


@pytest.fixture
def pd():
    return pytest.importorskip("pandas")


@pytest.fixture
def scores(pd):
    return importlib.import_module("examples.pandas_scores")


def allowed(env, agent):
    mask = env.observe(agent)["action_mask"]
    return [str(encoding.action_at(env.hand.view(None), number)) for number in mask.nonzero()[0]]


def env_at(zoo, hand):
    env = zoo.BidWhistEnv(hand.rules)
    env.reset(seed=0)
    env.hand, env.agent_selection = hand, zoo.AGENTS[hand.to_act]
    return env


def step(env, text):
    env.step(encoding.number_of(text))


# PettingZoo gives these two warnings for every masked environment that is not one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize("table", TABLES)
def test_the_environment_passes_pettingzoos_own_tests(zoo, table):
    from pettingzoo.test import api_test, seed_test

    env = zoo.BidWhistEnv(TABLES[table])
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    api_test(env, num_cycles=100)
    seed_test(lambda: zoo.BidWhistEnv(TABLES[table]), num_cycles=100)


def test_it_passes_pettingzoos_render_test(zoo, capsys):
    pytest.importorskip("pettingzoo.test").render_test(zoo.BidWhistEnv)
    assert capsys.readouterr().out.strip()


def test_a_way_of_rendering_that_it_lacks_is_refused(zoo):
    with pytest.raises(ValueError, match="'human' or None, not 'rgb_array'"):
        zoo.BidWhistEnv(render_mode="rgb_array")


def test_the_mask_allows_what_the_rules_allow_and_nothing_out_of_turn(zoo):
    env = env_at(zoo, Hand.start(A_SUIT_EACH))
    step(env, "7 Uptown")
    assert env.agent_selection == "player_2"
    assert allowed(env, "player_2") == ["Pass", "7 No Trump"]
    assert allowed(env, "player_3") == []
    with pytest.raises(IllegalAction):
        step(env, "7 Downtown")
    with pytest.raises(ValueError, match="not -1"):
        env.step(-1)
    assert env.agent_selection == "player_2"


@pytest.mark.parametrize(
    ("moves", "east_west"),
    [(["1 Uptown", "Pass", "Pass", "Pass", "1 Uptown in Hearts"], 7), (["Pass"] * 4, 0)],
)
def test_partners_are_paid_their_points_less_the_other_teams(zoo, moves, east_west):
    env = env_at(zoo, Hand.start(A_SUIT_EACH))
    for move in moves:
        step(env, move)
    paid = {}
    for agent in env.agent_iter():
        _, paid[agent], over, _, _ = env.last()
        env.step(None) if over else step(env, allowed(env, agent)[0])
    assert [paid[agent] for agent in env.possible_agents] == [-east_west, east_west] * 2


def test_an_observation_does_not_depend_on_unseen_cards(zoo):
    rng = random.Random(3)
    hand = Hand.start(rules=PRESETS["six-card-kitty"], rng=rng)
    for _ in range(20):
        hand = hand.apply(hand.legal_actions()[0])
    assert isinstance(hand.history[-1].action, Card)
    real, other = env_at(zoo, hand), env_at(zoo, hand.view("East").sample(rng))
    same = [
        (real.observe(agent)["observation"] == other.observe(agent)["observation"]).all()
        for agent in real.possible_agents
    ]
    assert same == [False, True, False, False]


def test_the_environment_plays_a_hand_as_a_script(zoo, capsys):
    zoo.main()
    *moves, rewards = capsys.readouterr().out.splitlines()
    assert len(moves) in (4, 4 + 1 + 52)
    assert rewards.startswith("Rewards: North ")


@pytest.mark.parametrize("dtype", ["int64", "uint8", "Int64", "float64", "object"])
def test_a_pandas_table_is_scored_whatever_holds_its_numbers(scores, dtype):
    table = scores.scored(scores.HANDS.astype({"books": dtype}))
    assert table["made"].tolist() == [True, False, True, True]
    assert table["bidder_points"].tolist() == [3, -4, 2, 8]
    assert table["North-South"].tolist() == [3, 3, 5, 0]
    assert table["East-West"].tolist() == [0, -4, -4, 8]
    assert table["winner"].dropna().to_dict() == {2: "North-South", 3: "East-West"}


def test_games_may_be_mixed_under_any_index_and_scored_again_by_other_rules(scores):
    mixed = scores.HANDS.iloc[[0, 3, 1, 2]].set_axis(["a", "a", "b", "b"])
    table = scores.scored(scores.scored(mixed), HouseRules(scoring="bid-number"))
    assert table["bidder_points"].tolist() == [2, 6, -4, 2]
    assert table["North-South"].tolist() == [2, 0, 2, 4]
    assert scores.scored(scores.HANDS.head(0)).empty


def test_a_bad_row_is_named(scores):
    with pytest.raises(BidWhistError, match=r"(?s)not 14.*row 2"):
        scores.scored(scores.HANDS.assign(books=[9, 9, 14, 10]))
    with pytest.raises(ValueError, match="Row 1 has an empty cell"):
        scores.scored(scores.HANDS.assign(books=[9, None, 8, 10]))


def test_numpy_integers_go_in_and_plain_ones_come_out(pd):
    books = pd.Series([5], dtype="uint8").iloc[0]
    assert type(books).__module__ == "numpy"
    points = score_hand("3 No Trump", books).bidder_points
    assert (points, type(points)) == (-6, int)


def test_the_pandas_example_prints_its_table(scores, capsys):
    runpy.run_path(scores.__file__, run_name="__main__")
    assert capsys.readouterr().out.split()[-4:] == ["0", "0", "8", "East-West"]
