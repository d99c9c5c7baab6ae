"""The watch for a screen that has hung."""

from unittest.mock import patch

import pytest

from buzzbox.daemon.television import CHECK_S, Television
from buzzbox.wire.screen import Alive, Opened, ScreenOptions


@pytest.mark.parametrize(
    ("start_s", "watched_s", "patience_s"), [(0.4, 0, 1), (12, 0, 6), (12, 3, 6), (1, 8, 4)]
)
def test_a_screen_may_be_silent_for_half_its_start_even_with_a_head_start(
    start_s, watched_s, patience_s
):
    with patch("buzzbox.daemon.television.Child") as child:
        television = Television(ScreenOptions(), bool)
    hear = child.call_args.args[3]
    for _ in range(round(watched_s / CHECK_S)):
        television.check()
    hear(Opened(True, True, start_s=start_s))
    hear(Alive())
    for _ in range(round(patience_s / CHECK_S)):
        assert not television.child.kill.called
        television.check()
    assert television.child.kill.called
