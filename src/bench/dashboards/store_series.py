"""store_series.py tensorboard|aim RUNS.json FOLDER: logs {run: {series: [value]}} for a peer."""

import json
import sys


def store_for_tensorboard(runs, folder):
    from tensorboard.summary import Writer

    for name, series in runs.items():
        writer = Writer(f"{folder}/{name}")
        for tag, values in series.items():
            for step, value in enumerate(values):
                writer.add_scalar(tag, value, step)
        writer.close()


def store_for_aim(runs, folder):
    from aim import Repo, Run
    from aim.sdk.index_manager import RepoIndexManager

    repo = Repo.from_path(folder, init=True)
    for name, series in runs.items():
        run = Run(repo=repo, system_tracking_interval=None, capture_terminal_logs=False)
        run.name = name
        for tag, values in series.items():
            for step, value in enumerate(values):
                run.track(float(value), name=tag, step=step)
        run.close()
        RepoIndexManager.get_index_manager(repo).index(run.hash)


if __name__ == "__main__":
    peer, source, target = sys.argv[1:]
    with open(source) as file:
        {"tensorboard": store_for_tensorboard, "aim": store_for_aim}[peer](json.load(file), target)
