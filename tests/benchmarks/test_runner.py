"""CI runs no benchmark, so these tests see that each still loads, and that the runner reports it."""

import re
import sys
from importlib import import_module

import pytest

from tests.benchmarks import NAMES, long_game, taps
from tests.benchmarks.__main__ import main
from tests.benchmarks.figures import ratio
from tests.running import ROOT


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_loads(name):
    if name in ("scanning", "indices"):
        pytest.importorskip("cv2", reason="Only the `bench` group has OpenCV.")
    assert callable(import_module(f"tests.benchmarks.{name}").run)


def test_the_page_has_a_section_for_each_benchmark():
    page = (ROOT / "docs" / "performance.md").read_text("utf-8")
    assert tuple(re.findall(r"^## .*`(\w+)`", page, re.MULTILINE)) == NAMES


def test_a_crash_loses_no_figure_and_fails_the_run_as_a_miss_does(monkeypatch, capsys):
    def crashing():
        yield ratio("before the crash", 1, 2)
        raise OSError

    monkeypatch.setattr(taps, "run", crashing)
    monkeypatch.setattr(long_game, "run", lambda: [ratio("after it", 3, 2)])
    monkeypatch.setattr(sys, "argv", ["benchmarks", "taps", "long_game"])
    with pytest.raises(SystemExit, match="taps, long_game"):
        main()
    rows = [line for line in capsys.readouterr().out.splitlines() if line.startswith("|")]
    assert rows == ["| before the crash | 1.00× | 2× |", "| after it | **3.00×** | 2× |"]
