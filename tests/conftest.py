import os
import signal
import subprocess
import sys
from copy import copy
from itertools import groupby
from math import ceil
from sysconfig import get_path

import pytest
from hypothesis import is_hypothesis_test, settings

from pasyans.core.plugins import registry

pytest.register_assert_rewrite("steps", "support")

from support.processes import Pipe  # noqa: E402 - its asserts are rewritten only from here on

# What `--quick` leaves out: browsers, workers, searches and whole libraries' imports.
SLOW = {
    *("adapters/web", "adapters/survey", "adapters/gym", "adapters/mcp"),
    *("core/solver", "core/player", "core/review", "core/conformance"),
}
QUICK_CASES = 3

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail where a program is missing")
    parser.addoption("--quick", action="store_true", help="only a sample, in under a minute")


def pytest_ignore_collect(collection_path, config):
    folder = collection_path.relative_to(config.rootpath).as_posix().removeprefix("tests/")
    return True if config.getoption("--quick") and folder in SLOW else None


def _is_slow(item):
    return item.get_closest_marker("slow") or is_hypothesis_test(item.obj)


def pytest_collection_modifyitems(config, items):
    """`--quick` keeps a few cases of each test, evenly spread, and no slow or property test."""
    if config.getoption("--quick"):
        plain = (item for item in items if not _is_slow(item))
        tests = [list(cases) for _, cases in groupby(plain, lambda i: i.nodeid.partition("[")[0])]
        items[:] = [case for cases in tests for case in cases[:: ceil(len(cases) / QUICK_CASES)]]


@pytest.fixture(autouse=True, scope="session")
def no_processes_if_quick(pytestconfig):
    """Starting Python costs more than most tests do."""
    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("--quick"):
            patch.setattr(
                subprocess.Popen, "__init__", lambda *_, **__: pytest.skip("needs a process")
            )
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"no skip is allowed: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True, scope="session")
def hear_ctrl_c():
    """A shell's background job ignores Ctrl+C, and so would every process that a test starts."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)  # unlike SIG_IGN, no child inherits this


@pytest.fixture
def on_path(monkeypatch):
    """The environment's own `pasyans` and `python` come first, as if it were activated."""
    monkeypatch.setenv("PATH", get_path("scripts"), prepend=os.pathsep)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saved games."""
    monkeypatch.setenv("PASYANS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def own_plugins(monkeypatch):
    """A plugin or a game's file that one test loads is gone in the next."""
    own = copy(registry.installed())
    for name, value in vars(own).items():
        if isinstance(value, list | set | dict):
            setattr(own, name, copy(value))
    monkeypatch.setattr(registry, "_registry", own)
    monkeypatch.setattr(sys, "path", copy(sys.path))  # a loaded file's folder is added to it


@pytest.fixture
def pipe():
    with Pipe() as process:
        yield process
