import sys
from contextlib import closing

import pytest

from buzzbox.core.errors import Unusable
from buzzbox.daemon import launch
from buzzbox.daemon.head_start import HeadStart
from buzzbox.wire.screen import ScreenOptions


@pytest.fixture
def start_on_a_pi(monkeypatch):
    monkeypatch.setattr(launch, "keep_a_log", lambda _: None)
    monkeypatch.setattr(launch, "on_a_pi", lambda: True)
    return lambda early=None: launch.launch(
        launch.LaunchOptions(None, {}, [], None), None, None, ScreenOptions(), None, early=early
    )


def test_on_a_pi_a_missing_library_is_an_error_with_a_cure(start_on_a_pi, monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiod", None)
    monkeypatch.delitem(sys.modules, "buzzbox.hardware.kernel_pins", raising=False)
    with pytest.raises(Unusable, match=r"“gpiod” package; run"):
        start_on_a_pi()


@pytest.mark.needs("/proc/self")
def test_on_a_pi_a_missing_chip_is_an_error_with_a_cure(start_on_a_pi, monkeypatch):
    monkeypatch.setattr("buzzbox.hardware.kernel_pins._HEADER_CHIPS", ())
    with pytest.raises(Unusable, match="--mock"):
        start_on_a_pi()


@pytest.mark.needs("/proc/self")
def test_a_screen_with_a_head_start_is_ended_if_the_box_cannot_open(start_on_a_pi, monkeypatch):
    monkeypatch.setattr("buzzbox.hardware.kernel_pins._HEADER_CHIPS", ())
    with pytest.raises(Unusable, match="--mock"), closing(early := HeadStart()):
        start_on_a_pi(early)
    assert early.screen.returncode is not None
