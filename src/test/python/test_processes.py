"""Scripts that fork, or that signals reach. Each runs in a Python of its own."""

import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from textwrap import dedent

TWO_STEPS_IN = """
import os, signal, sys, roverlab
signal.alarm(120)
env = roverlab.TaskEnv({"type": "wall-avoidance", "minutes": 0.05})
env.reset(seed=1)
env.step(0)
env.step(0)
"""


@contextmanager
def script(rest):
    command = [sys.executable, "-c", TWO_STEPS_IN + dedent(rest)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        yield it


def test_a_forked_child_leaves_its_parents_run_alone(api):
    with script("""
        if os.fork() == 0:
            sys.exit()
        os.wait()
        if os.fork() == 0:
            signal.alarm(60)
            try:
                env.step(0)
            except roverlab.LabError as refused:
                print(refused)
            env.reset()
        else:
            os.wait()
        env.step(0)
        env.close()
        print(env.run_id)
    """) as process:
        refusal, *ids = process.stdout.read().splitlines()
    assert "fork" in refusal
    assert [api(f"runs/{id}")["summary"]["steps"] for id in ids] == [1, 3]


def test_a_killed_scripts_run_ends_though_its_child_lives(api):
    with script("""
        if os.fork() == 0:
            print(env.run_id, flush=True)
        sys.stdin.read()
    """) as process:
        run = f"runs/{process.stdout.readline().strip()}"
        process.send_signal(signal.SIGKILL)
        deadline = time.monotonic() + 20
        while api(run)["status"] == "running" and time.monotonic() < deadline:
            time.sleep(0.05)
        assert api(run)["status"] == "stopped"


def test_a_runs_end_sends_no_sigpipe():
    with script("""
        import select
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        while not env.step(0)[3]:
            pass
        select.select([env._session._shortcut._socket], [], [])
        env.close()
    """) as process:
        assert process.wait() == 0
