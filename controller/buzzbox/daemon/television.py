"""The daemon's side of the screen: its process, and the watch for a hang."""

import asyncio
import logging
from asyncio.subprocess import Process
from collections.abc import Callable

from msgspec.structs import replace

from buzzbox.daemon.child import Child
from buzzbox.wire.screen import (
    Alive,
    Delivery,
    Frame,
    Opened,
    Parcel,
    Report,
    ScreenOptions,
    ShotSaved,
)

log = logging.getLogger(__name__)

# Silence is counted in the daemon's checks, not in seconds, so that our own stall is not blamed
# on the screen.
CHECK_S = 0.25
_RUNNING_CHECKS, _BUSY_CHECKS = 4, 120


class Television:
    def __init__(
        self, options: ScreenOptions, hear: Callable[[Report], None], waiting: Process | None = None
    ) -> None:
        self.opened: Opened | None = None
        self.replied = asyncio.Event()
        self.restarted = self.resting = False
        self.pulses = 0  # since it last started; it sends none until it has been given a frame
        self._pass_on = hear
        self._silent_checks, self._patience = 0, _BUSY_CHECKS
        self._usual_patience: int | None = None
        self.child = Child("buzzbox.screen", options, Report, self._hear, self._born, waiting)

    def send(self, delivery: Delivery) -> bool:
        self.resting = False
        return self.child.send(Parcel.of(delivery))

    def send_guess(self, frame: Frame) -> None:
        self.child.send(replace(Parcel.of(Delivery(frame)), is_guess=True))

    def check(self) -> None:
        self._silent_checks += 1
        if self._silent_checks >= self._patience:
            log.warning("The screen has hung")
            self._silent_checks = 0
            self.child.kill()

    def _born(self) -> None:
        self.restarted = self.opened is not None
        self.pulses = 0
        self._silent_checks, self._patience, self._usual_patience = 0, _BUSY_CHECKS, None

    def _hear(self, report: Report) -> None:
        match report:
            case Alive(busy, resting):
                self.resting = resting
                self._silent_checks, self.pulses = 0, self.pulses + 1
                usual = self._usual_patience or _RUNNING_CHECKS
                self._patience = _BUSY_CHECKS if busy else usual
                return
            case Opened():
                self.opened = report
                if self._usual_patience is None:  # a machine that starts slowly draws slowly too
                    # With a head start, most of that time passed before the checks began.
                    start_checks = max(self._silent_checks, int(report.start_s / CHECK_S))
                    self._usual_patience = max(_RUNNING_CHECKS, start_checks // 2)
        self._pass_on(report)
        if isinstance(report, Opened | ShotSaved):
            self.replied.set()
