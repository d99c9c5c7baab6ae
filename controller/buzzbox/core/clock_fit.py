"""Maps another clock, a serial box's or a phone's, onto ours, with a bound on the error.

The box read its clock some time between our sending a ping and our hearing the reply. Taking our
time as `offset + rate × its time`, each ping rules out all but a strip of (offset, rate) pairs, and
what survives every ping is a convex polygon. The truth is inside it, so its corners bound the
error. Old pings are forgotten, since a resonator's rate wanders as it warms.
"""

import math

from buzzbox.core.timeline import SECOND

_RESONATOR = 0.015  # how far from ours the rate of an Arduino's clock can be
_MEMORY_US = 8 * SECOND
_READING_US = 10  # from an edge to its stamp, at most; and rounding

_Corner = tuple[float, float]


class _Region:
    def __init__(self, box_us: float, sent_us: int, heard_us: int, tolerance: float) -> None:
        self.origin_us = box_us
        slow, fast = 1 - tolerance, 1 + tolerance
        self.corners = [(sent_us, slow), (heard_us, slow), (heard_us, fast), (float(sent_us), fast)]

    def narrow(self, box_us: float, sent_us: int, heard_us: int) -> None:
        self._clip(box_us - self.origin_us, heard_us, 1)
        self._clip(box_us - self.origin_us, sent_us, -1)

    def _clip(self, elapsed_us: float, limit_us: int, sign: int) -> None:
        excesses = [sign * (offset + rate * elapsed_us - limit_us) for offset, rate in self.corners]
        kept: list[_Corner] = []
        for index, (corner, excess) in enumerate(zip(self.corners, excesses, strict=True)):
            before, excess_before = self.corners[index - 1], excesses[index - 1]
            if excess * excess_before < 0:
                share = excess_before / (excess_before - excess)
                offset, rate = (a + (b - a) * share for a, b in zip(before, corner, strict=True))
                kept.append((offset, rate))
            if excess <= 0:
                kept.append(corner)
        self.corners = kept


class ClockFit:
    """`tolerance` is how far the other clock's rate can be from ours.

    The fit rests on the pings of between one and two times `memory_us`.
    """

    def __init__(self, tolerance: float = _RESONATOR, memory_us: int = _MEMORY_US) -> None:
        self.pings = 0  # how many in a row have agreed with one another
        self._tolerance, self._memory_us = tolerance, memory_us
        self._regions: list[_Region] = []  # the oldest is used; the other will succeed it

    def learn(self, box_us: float, sent_us: int, heard_us: int) -> None:
        for region in self._regions:
            region.narrow(box_us, sent_us, heard_us)
        self._regions = [region for region in self._regions if region.corners]
        self.pings = self.pings + 1 if self._regions else 1
        if not self._regions or box_us - self._regions[-1].origin_us >= self._memory_us:
            newest = _Region(box_us, sent_us, heard_us, self._tolerance)
            self._regions = [*self._regions[-1:], newest]

    def ours(self, box_us: float) -> tuple[int, int]:
        """Our time at that reading of the box's clock, and the most by which it can be wrong."""
        region = self._regions[0]
        times_us = [offset + rate * (box_us - region.origin_us) for offset, rate in region.corners]
        early_us, late_us = min(times_us), max(times_us)
        return round((early_us + late_us) / 2), math.ceil((late_us - early_us) / 2) + _READING_US
