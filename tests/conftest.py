import os
import signal
from sysconfig import get_path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("steps", "support")

from support.processes import Pipe  # noqa: E402 - its asserts are rewritten only from here on

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail where a program is missing")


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


@pytest.fixture
def pipe():
    with Pipe() as process:
        yield process
