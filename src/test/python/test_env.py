import socket
import time
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from stable_baselines3.common.env_checker import check_env as check_for_sb3
from websockets.sync.client import ClientConnection

import roverlab

PRESETS = [file.stem for file in sorted(Path("src/main/resources/tasks").glob("*.json"))]
WHEELS = {
    "type": "custom",
    "sensors": [{"name": "front", "kind": "distance", "noise": 0.05}],
    "actions": "wheels",
    "reward": "metres",
}


def make(task, **arguments):
    return gymnasium.make("roverlab/Task-v0", task=task, **arguments)


@pytest.mark.parametrize(
    ("task", "levels"),
    [(task, False) for task in [*PRESETS, "wall-avoidance", "reach-wall", WHEELS]]
    + [("follow-wall", True), ("reach-wall", True)],
)
def test_passes_both_checkers(task, levels):
    with make(task, levels=levels, render_mode="rgb_array") as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", category=DeprecationWarning)
        check_env(env.unwrapped)
        check_for_sb3(env.unwrapped, skip_render_check=False)


@pytest.mark.parametrize("task", ["wall-avoidance", "reach-wall", "follow-line"])
def test_meets_the_same_world_as_a_built_in_learner(api, task):
    run = api("runs", {"task": task, "learner": "q-learning", "seed": 5, "speed": "max"})
    while api(f"runs/{run['id']}")["status"] == "running":
        time.sleep(0.05)
    with make(task) as env:
        observation, _ = env.reset(seed=5)
        for step in api(f"runs/{run['id']}/steps?limit=400")["steps"]:
            assert list(observation) == list(np.float32(list(step["sensors"].values())))
            action = env.unwrapped.action_names.index(step["action"])
            observation, reward, terminated, truncated, _ = env.step(action)
            assert (reward, terminated) == (step["reward"], step.get("ending") == "goal")
            if terminated or truncated:
                observation, _ = env.reset()


def test_a_run_lasts_the_tasks_length_and_one_without_steps_is_not_kept(api):
    env = make({"type": "wall-avoidance", "minutes": 0.1}, name="Mine", step_seconds=1)
    env.reset(seed=1)
    empty = env.unwrapped.run_id
    env.reset(seed=2)
    assert [env.step(0)[3] for _ in range(6)] == [False] * 5 + [True]
    run = api(f"runs/{env.unwrapped.run_id}")
    assert (run["status"], run["seed"], run["name"]) == ("finished", 2, "Mine")
    assert run["learner"]["type"] == "outside"
    with pytest.raises(roverlab.LabError, match="has ended"):
        env.step(0)

    env.reset()
    unused = env.unwrapped.run_id
    env.close()
    env.close()
    assert env.unwrapped.run_id == run["id"] != unused
    assert not {empty, unused} & {each["id"] for each in api("runs")["runs"]}


def test_errors_carry_the_labs_message():
    with pytest.raises(roverlab.LabError, match="front") as refused:
        make({**WHEELS, "reward": "frnt"})
    assert (refused.value.status, refused.value.field) == (400, "task.reward")
    with make(WHEELS) as env:
        env.reset()
        with pytest.raises(roverlab.LabError, match="two wheel speeds"):
            env.unwrapped.step(np.array([np.nan, 0]))
    with pytest.raises(roverlab.LabError, match="sign-in link"):
        make("park", link="robot.local")


def test_reads_a_task_file_as_people_save_it(tmp_path):
    file = tmp_path / "task.json"
    file.write_text('// Mine\r\n{"type": "reach-wall", "extraSensors": 2,}', encoding="utf-8-sig")
    for task in (file, str(file)):
        with make(task) as env:
            assert env.observation_space.shape == (4,)


def test_the_picture_follows_the_robot():
    with make("follow-line", render_mode="rgb_array") as env:
        env.reset(seed=1)
        before = env.render()
        env.step(0)
        changed = (before != env.render()).any(axis=-1).mean()
    assert before.shape == (400, 400, 3)
    assert 0 < changed < 0.05


def test_takes_a_saved_task_by_its_name(api):
    api("tasks", {**WHEELS, "name": "My own"})
    with make("My own") as env:
        assert env.action_space.shape == (2,)


@pytest.mark.parametrize(("seed", "stored"), [(np.int64(7), 7), (2**64, 744073709551616)])
def test_takes_the_seeds_that_libraries_draw(api, seed, stored):
    with make("park") as env:
        env.reset(seed=seed)
        assert api(f"runs/{env.unwrapped.run_id}")["seed"] == stored


@pytest.mark.parametrize("interruption", [KeyboardInterrupt, TimeoutError])
@pytest.mark.parametrize(
    ("way", "method"), [(ClientConnection, "send"), (socket.socket, "sendall")]
)
def test_an_interrupted_step_never_gives_its_answer_to_the_next(
    monkeypatch, interruption, way, method
):
    send = getattr(way, method)

    def send_and_fail(connection, *arguments):
        monkeypatch.undo()
        send(connection, *arguments)
        raise interruption

    with roverlab.TaskEnv("follow-wall") as env:
        first, _ = env.reset(seed=1)
        if way is socket.socket:
            env.step(0)
        monkeypatch.setattr(way, method, send_and_fail)
        with pytest.raises(interruption):
            env.step(0)
        with pytest.raises(roverlab.LabError, match="interrupted"):
            env.step(0)
        np.testing.assert_equal(env.reset(seed=1)[0], first)


def test_the_shortcut_gives_what_the_websocket_gives(api, monkeypatch):
    sent = []

    def count(connection, text, send=ClientConnection.send):
        sent.append(text)
        send(connection, text)

    def play(env):
        seen = [env.reset(seed=4)]
        for n in range(300):
            if n == 50:
                with pytest.raises(roverlab.LabError, match="whole number"):
                    env.step(99)
            seen.append(env.step(n % 3))
            if seen[-1][3]:
                assert api(f"runs/{env.run_id}")["status"] == "finished"
            if any(seen[-1][2:4]):
                with pytest.raises(roverlab.LabError, match="has ended"):
                    env.step(0)
                seen.append(env.reset())
        return seen

    monkeypatch.setattr(ClientConnection, "send", count)
    actions = [{"name": f"a{n}", "left": n / 2, "right": 1} for n in range(3)]
    task = {**WHEELS, "actions": actions, "minutes": 0.4, "until": "contact"}
    with roverlab.TaskEnv(task) as env:
        direct = play(env)
    assert len(sent) < 150
    sent.clear()
    monkeypatch.setattr(socket.socket, "connect", refuse_unix_sockets)
    with roverlab.TaskEnv(task) as env:
        np.testing.assert_equal(play(env), direct)
    assert len(sent) > 300


def refuse_unix_sockets(connection, address, connect=socket.socket.connect):
    if connection.family == socket.AF_UNIX:
        raise PermissionError
    connect(connection, address)


def test_a_stop_reaches_a_script_on_the_shortcut(api):
    with make("follow-wall") as env:
        env.reset()
        env.step(0)
        env.step(0)
        api(f"runs/{env.unwrapped.run_id}/stop", {})
        with pytest.raises(roverlab.LabError, match="Stopped by"):
            env.step(0)


def test_a_step_past_an_episodes_end_does_not_lose_the_shortcut(monkeypatch):
    with roverlab.TaskEnv({"type": "reach-wall", "maxActions": 5, "target": 3}) as env:
        env.reset(seed=1)
        while not any(env.step(0)[2:4]):
            pass
        with pytest.raises(roverlab.LabError, match="episode has ended"):
            env.step(0)
        env.reset()
        env.step(0)
        with monkeypatch.context() as patch:
            patch.delattr(ClientConnection.__base__, "send")
            env.step(0)


def test_works_without_unix_sockets(api, monkeypatch):
    monkeypatch.delattr(socket, "AF_UNIX")
    with roverlab.TaskEnv() as env:
        env.reset()
        for _ in range(3):
            env.step(0)
    assert api(f"runs/{env.run_id}")["summary"]["steps"] == 3
