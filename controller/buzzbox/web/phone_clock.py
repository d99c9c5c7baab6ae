"""Puts one phone's stamps on our clock, and decides how far to believe them.

docs/reference/teams.md gives the rules. In short: a poor link never helps its owner,
and a lie gains no more than a round trip.
"""

from collections import deque

from buzzbox.core.clock_fit import ClockFit
from buzzbox.core.timeline import MS, SECOND, PhoneTiming, Press
from buzzbox.wire.phones import LONGEST_WAIT_US, TOUCH_US

WIDEST_BAND_US = 20 * MS
PINGS_TO_TRUST = 5
ASLEEP_US = 1500 * MS  # after so long a silence its clock may have stood still
_RATE_TOLERANCE = 0.0003
# On a poor link few pings are quick, and a phone's crystal is steady enough to keep them long.
_MEMORY_US = 32 * SECOND
_COARSENING_US = 100  # browsers blur their clocks on purpose
_RECENT_PINGS = 20
_OLDEST_STAMP_US = 5 * SECOND


class PhoneClock:
    def __init__(self) -> None:
        self._fit = ClockFit(_RATE_TOLERANCE, _MEMORY_US)
        self._round_trips_us: deque[int] = deque(maxlen=_RECENT_PINGS)
        self._reading_us = self._heard_us = 0

    def learn(self, reading_us: int, sent_us: int, heard_us: int) -> None:
        """The phone read its clock between our sending a ping and our hearing its reply."""
        if heard_us - self._heard_us > ASLEEP_US:
            self._fit = ClockFit(_RATE_TOLERANCE, _MEMORY_US)
        self._fit.learn(reading_us, sent_us - _COARSENING_US, heard_us + _COARSENING_US)
        self._round_trips_us.append(heard_us - sent_us)
        self._reading_us, self._heard_us = reading_us, heard_us

    def is_trusted(self, now_us: int) -> bool:
        return self._fit.pings >= PINGS_TO_TRUST and now_us - self._heard_us <= ASLEEP_US

    @property
    def round_trip_us(self) -> int:
        """The second longest of late, so that one stall neither counts nor is needed."""
        return sorted(self._round_trips_us)[-2:][0] if self._round_trips_us else 0

    @property
    def reach_us(self) -> int:
        """How long before its arrival a press can be placed."""
        return min(self.round_trip_us, LONGEST_WAIT_US)

    @property
    def bound_us(self) -> int:
        return self._fit.ours(self._reading_us)[1]

    @property
    def is_poor(self) -> bool:
        return self.bound_us + TOUCH_US > WIDEST_BAND_US or self.round_trip_us > LONGEST_WAIT_US

    def press(self, button: str, reading_us: int | None, arrival_us: int) -> Press | None:
        """None for a stamp that no honest phone could have sent."""
        if reading_us is None or not self.is_trusted(arrival_us):
            half_us = LONGEST_WAIT_US // 2
            timing = PhoneTiming(-half_us, 0, half_us, limited=True)
            return Press(button, arrival_us, button, TOUCH_US, phone=timing)
        stamp_us, bound_us = self._fit.ours(reading_us)
        if not arrival_us - _OLDEST_STAMP_US <= stamp_us <= arrival_us + bound_us + TOUCH_US:
            return None
        at_us, drift_us = _placed(stamp_us, bound_us)
        earliest_us = arrival_us - self.reach_us
        limited, at_us = at_us < earliest_us, min(max(at_us, earliest_us), arrival_us)
        timing = PhoneTiming(stamp_us - at_us, arrival_us - at_us, bound_us, limited)
        return Press(button, at_us, button, TOUCH_US, 0 if limited else drift_us, phone=timing)

    def clear_us(self, reading_us: int) -> int:
        """No press after that reading can be placed, with its bound, before this time."""
        at_us, drift_us = _placed(*self._fit.ours(reading_us))
        return at_us - drift_us

    def reading_that_clears(self, until_us: int) -> int:
        reading_us = self._reading_us
        for _ in range(3):  # the bound grows a little with the distance from the last ping
            reading_us += until_us - self.clear_us(reading_us)
        return reading_us + _COARSENING_US

    def clear_by_us(self, until_us: int) -> int:
        """From then on, whatever arrives is too late to be placed within reach of that time."""
        return until_us + self.reach_us + min(self.bound_us, WIDEST_BAND_US - TOUCH_US)


def _placed(stamp_us: int, bound_us: int) -> tuple[int, int]:
    """A press's time, and its clock's share of its band. Too wide a doubt goes against it."""
    if bound_us + TOUCH_US > WIDEST_BAND_US:
        return stamp_us + bound_us, 0
    return stamp_us, bound_us
