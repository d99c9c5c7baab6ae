"""Who gets the processor: the lamps first, then the screen, then the helping processes.

With `BUZZBOX_NICE=0`, every process keeps the priority that it was started with.
"""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def give_way(niceness: int) -> None:
    """It adds to the niceness that the process inherited."""
    if hasattr(os, "nice") and _may_change():
        os.nice(niceness)


def go_first(wanted: bool, rank: int = 1) -> bool:
    """Have this thread run as soon as it wakes, or no longer. False if the system will not.

    Linux allows it to root, and to our service by `LimitRTPRIO`.
    """
    if sys.platform != "linux" or not _may_change():
        return False
    policy = os.SCHED_FIFO if wanted else os.SCHED_OTHER
    try:
        # No child or thread inherits it. Only root may clear that flag again, so it stays set.
        os.sched_setscheduler(0, policy | os.SCHED_RESET_ON_FORK, os.sched_param(rank * wanted))
    except OSError:
        return False
    return True


@contextmanager
def no_collecting() -> Iterator[None]:
    """A collection of garbage takes milliseconds, so one that falls due waits for the end."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _may_change() -> bool:
    return os.environ.get("BUZZBOX_NICE") != "0"
