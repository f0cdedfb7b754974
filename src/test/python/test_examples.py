import re
import runpy
import sys
from pathlib import Path

EXAMPLES = Path("src/python/examples")


def run(monkeypatch, capsys, name, *arguments):
    """The API paths of what the example stored."""
    monkeypatch.setattr(sys, "argv", [name, *arguments])
    runpy.run_path(str(EXAMPLES / name))
    return re.findall(r"(?:runs|studies)/\S+", capsys.readouterr().out)


def test_sarsa(api, monkeypatch, capsys):
    (path,) = run(monkeypatch, capsys, "sarsa.py")
    curve = api(path)["summary"]["curve"]
    assert len(curve) == 30
    assert sum(curve[-5:]) / 5 > curve[0]


def test_ppo(api, monkeypatch, capsys):
    (path,) = run(monkeypatch, capsys, "ppo.py", "2048")
    assert [each["steps"] for each in api(path)["arms"][0]["runs"]] == [256] * 8


def test_sac(api, monkeypatch, capsys):
    (path,) = run(monkeypatch, capsys, "sac.py", "150")
    assert api(path)["status"] == "finished"
    assert set(api(f"{path}/steps")["steps"][-1]["wheels"]) == {"left", "right"}


def test_to_the_robot(api, monkeypatch, capsys):
    api("robot/arm", {})
    api("queue/rules", {"unattended": True}, "PUT")
    simulated, real = map(api, run(monkeypatch, capsys, "to_the_robot.py", "0.05"))
    assert (simulated["on"], real["on"], real["status"]) == ("simulator", "robot", "finished")
    assert real["summary"]["steps"] >= 4


def test_the_manuals_examples(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", Path("docs/python.md").read_text(), re.DOTALL)
    assert blocks
    for block in blocks:
        (tmp_path / "block.py").write_text(block)
        runpy.run_path(str(tmp_path / "block.py"))
