import gc
import os

import pytest
from hypothesis import settings

from tests.rigs.system import present

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.rigs.play", "tests.rigs.night", "buzzbox.testing")


# The browsers mostly wait, so they go beside the emulators. Long files go before short ones.
_FIRST = ("hardware/test_kernel", "web/", "games/test_simulated", "languages/", "screen/", "games/")


def pytest_collection_modifyitems(items):
    def turn(item):
        turns = (n for n, start in enumerate(_FIRST) if item.nodeid.startswith(f"tests/{start}"))
        return next(turns, len(_FIRST))

    items.sort(key=turn)
    gc.freeze()  # or every full collection would walk all the tests


def leave_out(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        if missing := [need for need in mark.args if not present(need)]:
            leave_out(f"{item.name} needs {', '.join(missing)}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the developer's own saves, display or speakers."""
    monkeypatch.setenv("BUZZBOX_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("BUZZBOX_BIND", "127.0.0.1")
    monkeypatch.setenv("BUZZBOX_PORT", "0")
    # At their usual priority, the box’s helpers would get almost no time beside the other tests.
    monkeypatch.setenv("BUZZBOX_NICE", "0")
    return tmp_path / "home"
