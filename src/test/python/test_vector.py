import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import roverlab

SHORT_EPISODES = {"type": "reach-wall", "episodes": 30, "maxActions": 15, "target": 3}
SIX_STEPS = {"type": "wall-avoidance", "minutes": 0.05}


@pytest.mark.parametrize("mode", AutoresetMode)
def test_steps_as_gymnasiums_own_vector_of_single_environments_does(mode):
    ours = gymnasium.make_vec("roverlab/Task-v0", 3, task=SHORT_EPISODES, autoreset_mode=mode)
    singles = [lambda: roverlab.TaskEnv(SHORT_EPISODES)] * 3
    theirs = gymnasium.vector.SyncVectorEnv(singles, autoreset_mode=mode)
    np.testing.assert_equal(ours.reset(seed=7)[0], theirs.reset(seed=7)[0])
    ours.action_space.seed(1)
    endings = 0
    for _ in range(60):
        actions = ours.action_space.sample()
        *got, info = ours.step(actions)
        *expected, their_info = theirs.step(actions)
        np.testing.assert_equal(got, expected)
        assert repr(info.get("final_obs")) == repr(their_info.get("final_obs"))
        ended = got[2] | got[3]
        endings += ended.sum()
        if mode == AutoresetMode.DISABLED and ended.any():
            got, expected = (each.reset(options={"reset_mask": ended}) for each in (ours, theirs))
            np.testing.assert_equal(got[0], expected[0])
    assert endings > 6
    ours.close()
    theirs.close()


@pytest.mark.parametrize("record", ["summary", "steps"])
def test_its_runs_are_the_repeats_of_one_arm(api, record):
    envs = gymnasium.make_vec("roverlab/Task-v0", 4, task=SIX_STEPS, name="Ahead", record=record)
    envs.reset(seed=10)
    for _ in range(6 + 1 + 6 + 1):
        envs.step(np.zeros(4, int))
    envs.close()

    study = api(f"studies/{envs.study_id}")
    (arm,) = study["arms"]
    assert (study["status"], arm["name"]) == ("finished", "Ahead")
    assert [run["seed"] for run in arm["runs"]] == list(range(10, 18))
    assert {run["steps"] for run in arm["runs"]} == {6}
    assert all((run["id"] is None) == (record == "summary") for run in arm["runs"])


def test_closing_keeps_unfinished_runs_but_no_empty_study(api):
    envs = roverlab.TaskVectorEnv(2, SIX_STEPS)
    envs.reset(seed=1)
    empty = envs.study_id
    envs.reset(seed=1)
    envs.step([0, 0])
    envs.close()

    study = api(f"studies/{envs.study_id}")
    assert study["status"] == "stopped"
    assert [run["steps"] for run in study["arms"][0]["runs"]] == [1, 1]
    assert empty not in {each["id"] for each in api("studies")["studies"]}


def test_takes_a_list_of_seeds_that_count_up():
    envs = roverlab.TaskVectorEnv(3, "follow-wall")
    expected, _ = envs.reset(seed=np.int64(4))
    np.testing.assert_equal(envs.reset(seed=[4, 5, 6])[0], expected)
    with pytest.raises(ValueError, match="first seed"):
        envs.reset(seed=[4, 9, 6])
    envs.close()


def test_answers_longer_than_a_sockets_buffer_arrive_whole():
    sensors = [{"name": f"s{n}", "kind": "noise"} for n in range(8)]
    task = {"type": "custom", "sensors": sensors, "actions": "wheels", "reward": "s0"}
    envs = roverlab.TaskVectorEnv(1024, task, render_mode="rgb_array")
    envs.reset(seed=1)
    for _ in range(3):
        observations, rewards, *_ = envs.step(envs.action_space.sample())
        np.testing.assert_equal(observations[:, 0], rewards.astype(np.float32))
    envs.close()


def test_a_mask_never_moves_the_robots_that_it_leaves_out(api):
    envs = roverlab.TaskVectorEnv(2, SIX_STEPS, autoreset_mode=AutoresetMode.DISABLED)
    only_the_first = {"reset_mask": np.array([True, False])}
    with pytest.raises(roverlab.LabError, match="until all have been reset"):
        envs.reset(options=only_the_first)
    envs.reset(options={"reset_mask": np.array([True, True])})
    envs.step([0, 0])
    stopped = envs.study_id
    api(f"studies/{stopped}/stop", {})
    for _ in range(2):
        with pytest.raises(roverlab.LabError, match="has ended"):
            envs.reset(options=only_the_first)
    envs.reset()
    assert envs.study_id != stopped
    envs.close()
