"""Plays one sound or video. Two threads decode a little ahead, and the sound keeps the time.

The sound goes through a channel's queue, not `mixer.music`: that takes SDL's audio lock while it
holds the interpreter, and so deadlocks with any cue that ends at that moment.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pygame
from av import VideoFrame
from av.video.reformatter import VideoReformatter
from pygame import Rect, Surface

from buzzbox.core.pack import media_kind
from buzzbox.core.spans import Span
from buzzbox.media import clips
from buzzbox.media.faults import BadMedia

log = logging.getLogger(__name__)

_PIECE_S = 0.5  # of sound; one plays while the next waits
_POLL_S = 0.01
_SOUND_DELAY_S = 0.02  # from mixing a sample to hearing it: about one of the mixer's buffers
_FRAMES_AHEAD = 3
_LATE_S = 0.05  # a frame later than this gives way to the next
_LONGEST_FREEZE_S = 0.2  # however late they come, a frame is shown this often


@dataclass
class _Picture:
    at_s: float
    frame: VideoFrame
    surface: Surface | None = None


class _Clock:
    """How far into the clip we are."""

    def __init__(self) -> None:
        self._mark: tuple[float, float | None] = 0.0, None  # a place, and since when it has run

    @property
    def running(self) -> bool:
        return self._mark[1] is not None

    def now_s(self) -> float:
        place_s, since_s = self._mark
        return place_s if since_s is None else place_s + time.monotonic() - since_s

    def run(self, running: bool) -> None:
        self._mark = self.now_s(), time.monotonic() if running else None

    def follow(self, heard_s: float) -> None:
        """Gently, unless it is far out, since the mixer's steps would make the picture stutter."""
        error_s = heard_s - self.now_s()
        self._mark = self._mark[0] + error_s * (0.3 if abs(error_s) < 0.06 else 1), self._mark[1]


class Clip:
    def __init__(self, path: str, span: Span, channel: pygame.mixer.Channel | None) -> None:
        """With no channel it is played in silence."""
        self.missing = False
        self.shape: tuple[int, int] | None = None
        self.path, self.span, self._channel = Path(path), span, channel
        self._clock, self._lock = _Clock(), threading.Lock()  # it guards the clock and the channel
        self._wanted, self._volume, self._closed = False, 1.0, False
        self._ahead: deque[_Picture] = deque()
        self._showing: _Picture | None = None
        self._size: tuple[int, int] | None = None
        self._unready = {self._feed_sound}
        self._unready |= {self._decode_pictures} if media_kind(path) == "video" else set()
        self._at_work = set(self._unready)
        for work in list(self._unready):
            threading.Thread(target=self._run, args=[work], daemon=True).start()

    @property
    def loading(self) -> bool:
        return bool(self._unready)

    @property
    def playing(self) -> bool:
        return self._clock.running and bool(self._at_work or self._ahead)

    @property
    def running(self) -> bool:
        """Unlike `playing`, this holds with no sound device, and after the end."""
        return self._clock.running

    @property
    def place_s(self) -> float:
        return self._clock.now_s()

    @property
    def shown_s(self) -> float | None:
        """The time of the frame that is showing."""
        return self._showing.at_s if self._showing else None

    def play(self, wanted: bool, volume: float) -> None:
        with self._lock:
            self._wanted, self._volume = wanted, volume
            self._obey()

    def silence(self) -> None:
        """Let go of the channel for good. A video goes on."""
        with self._lock:
            if self._channel:
                self._channel.stop()
                self._channel.stop()  # the first only started the piece that was waiting
            self._channel = None

    def close(self) -> None:
        self._closed = True
        self.silence()

    def make_ready(self, width: int, height: int) -> bool:
        return True

    def sized(self, width: int, height: int) -> Surface | None:
        now_s = self._clock.now_s()
        while self._ahead and (self._showing is None or self._ahead[0].at_s <= now_s):
            self._showing = self._ahead.popleft()
            if now_s - self._showing.at_s < _LATE_S:
                break
        if not (self.shape and (showing := self._showing)):
            return None
        fitted = Rect((0, 0), self.shape).fit(0, 0, width, height)
        size = self._size = max(8, fitted.width // 8 * 8), max(2, fitted.height)
        if not showing.surface or showing.surface.size != size:
            showing.surface = _as_surface(VideoReformatter(), showing.frame, size)
        return showing.surface

    def changes_in(self) -> float | None:
        if self.loading:
            return _POLL_S
        if not (self.shape and self.playing):
            return None
        return max(0, self._ahead[0].at_s - self._clock.now_s()) if self._ahead else _POLL_S

    def _obey(self) -> None:
        self._clock.run(self._wanted and not self._unready)
        if self._channel:
            self._channel.set_volume(self._volume)
            (self._channel.unpause if self._clock.running else self._channel.pause)()

    def _ready(self, work: Callable[[], None]) -> None:
        with self._lock:
            self._unready.discard(work)
            self._obey()

    def _run(self, work: Callable[[], None]) -> None:
        try:
            work()
        except (BadMedia, OSError) as error:
            log.warning("%s %s", self.path, error)
            self.missing |= work in self._unready and self.shape is None
        finally:
            self._at_work.discard(work)
            self._ready(work)

    def _decode_pictures(self) -> None:
        scaler, kept_s = VideoReformatter(), 0.0
        for at_s, frame in clips.video_frames(self.path, self.span):
            while len(self._ahead) >= _FRAMES_AHEAD and not self._closed:
                time.sleep(_POLL_S)
            if self._closed:
                return
            if self._clock.now_s() - at_s > 2 * _LATE_S and at_s - kept_s < _LONGEST_FREEZE_S:
                continue
            surface = _as_surface(scaler, frame, size) if (size := self._size) else None
            self._ahead.append(_Picture(kept_s := at_s, frame, surface))
            if self.shape is None:
                self.shape = frame.width, frame.height
                self._ready(self._decode_pictures)

    def _feed_sound(self) -> None:
        rate, _, channels = pygame.mixer.get_init() or (44_100, 0, 2)
        as_mixed = f"sample_fmts=s16:sample_rates={rate}:channel_layouts={channels}c"
        filters = ("aformat", as_mixed), ("asetnsamples", f"n={round(rate * _PIECE_S)}:p=0")
        for number, piece in enumerate(clips.sound_frames(self.path, self.span, filters)):
            if number == 0:
                self._ready(self._feed_sound)
            waited = self._wait_for_room()
            with self._lock:
                if not self._channel:
                    return
                samples = memoryview(piece.planes[0])[: piece.samples * channels * 2]
                idle = not self._channel.get_busy()
                self._channel.queue(pygame.mixer.Sound(buffer=samples))
                if idle or waited:  # this piece, or else the one before it, has just begun
                    self._clock.follow((number - (not idle)) * _PIECE_S - _SOUND_DELAY_S)
                self._obey()
        while self._ask_channel(pygame.mixer.Channel.get_busy):
            time.sleep(_PIECE_S / 4)

    def _wait_for_room(self) -> bool:
        """Whether it had to wait for a piece to end."""
        waited = False
        while self._channel and (
            (full := self._ask_channel(pygame.mixer.Channel.get_queue)) or not self._clock.running
        ):
            waited = full
            time.sleep(_POLL_S)
        return waited

    def _ask_channel(self, question: Callable[[pygame.mixer.Channel], object]) -> bool:
        with self._lock:
            return bool(self._channel and question(self._channel))


def _as_surface(scaler: VideoReformatter, frame: VideoFrame, size: tuple[int, int]) -> Surface:
    """It shares FFmpeg's memory, which is in the screen's own order, so painting it is a copy."""
    [plane] = scaler.reformat(frame, *size, "bgra", interpolation="FAST_BILINEAR", threads=1).planes
    surface = pygame.image.frombuffer(plane, size, "BGRA", plane.line_size)
    surface.set_alpha(None)
    return surface
