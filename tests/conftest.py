import pytest
from hypothesis import settings

from processes import Pipe

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saved games."""
    monkeypatch.setenv("PASYANS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def pipe():
    with Pipe() as process:
        yield process
