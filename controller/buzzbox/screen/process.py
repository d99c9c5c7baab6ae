"""The screen's main loop: frames in on standard input, keys out on standard output."""

import gc
import logging
import os
import queue
import signal
import sys
import threading
import time
from functools import cache
from typing import NoReturn

import msgspec
import pygame
from msgspec.structs import replace

from buzzbox.languages import language_for
from buzzbox.priority import no_collecting
from buzzbox.screen.audio import Audio
from buzzbox.screen.chrome import notice_s
from buzzbox.screen.display import Display
from buzzbox.screen.guesses import Guesses
from buzzbox.screen.jpeg_stream import JpegStream
from buzzbox.screen.keys import key_of
from buzzbox.screen.painter import Painter
from buzzbox.screen.sound_stream import SoundStream
from buzzbox.screen.suspense import Suspense
from buzzbox.screen.warming import LOADERS, load_fonts
from buzzbox.screen.window_watch import WindowWatch
from buzzbox.wire.phones import Jpeg
from buzzbox.wire.screen import (
    RESTING_PULSE_S,
    Alive,
    Closed,
    Delivery,
    Drawn,
    Frame,
    KeyDown,
    Need,
    Opened,
    Parcel,
    Report,
    ScreenOptions,
    ShotSaved,
)

log = logging.getLogger(__name__)

_FRAME_S = 1 / 60
_KEY_POLL_S, _LIVE_KEY_POLL_S = 0.025, 0.005
_PULSE_S, _FONTS_PULSE_S = 0.25, 20
_PULSES_A_TRY = 3  # between looks for a display that was not there
_BETWEEN_SOUND_TRIES_S, _REST_AFTER_S = 5, 2
# With PYTHONUNBUFFERED the output has no lock of its own, and a pulse could land inside a picture.
_REPORTING = threading.Lock()


@cache
def get_ready() -> None:
    """All that can be done before the options are known."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the daemon hears Ctrl-C too, and closes us
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    logging.basicConfig(format="%(message)s")
    _start_text_engine()


def run(options: ScreenOptions) -> NoReturn:
    get_ready()
    if options.unseen:
        os.environ["SDL_AUDIODRIVER"] = "dummy"
    gc.freeze()
    _Screen(options).run()


class _Screen:
    def __init__(self, options: ScreenOptions) -> None:
        self._options = options
        self._inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._frame: Frame | None = None
        self._arrived_s = self._drawn_s = self._pulsed_s = 0.0
        self._pulses, self._sound_tried_s = 0, time.monotonic()
        self._stale = self._watched = self._hidden = self._resting = False
        self._opened: Opened | None = None
        self._notice = 0, 0.0  # the latest one's serial, and when it came
        threading.Thread(target=self._listen, daemon=True).start()
        self._display = Display(options)
        self._window_watch = WindowWatch(lambda: self._inbox.put(None))
        self._stream = JpegStream(lambda jpeg: _report(Jpeg(jpeg)))
        self._painter = Painter(self._display.surface)
        self._guesses = Guesses(self._painter)
        self._audio, self._sound_stream = Audio(), SoundStream(_report)
        self._fading = False
        self._painter.pictures.clip = lambda: self._audio.player.clip
        self._loaded: set[Need] = set()
        self._suspense = Suspense()
        self._start_s = time.process_time()
        self._report_opened()

    def run(self) -> NoReturn:
        while True:
            self._take_deliveries(self._patience_s())
            for event in pygame.event.get():
                self._handle(event)
            if results := self._suspense.release(time.monotonic()):
                self._deliver(results)
            now_s = time.monotonic()
            if self._frame and self._drawing and (self._stale or now_s >= self._next_draw_s()):
                with no_collecting():
                    self._draw(self._frame, now_s)
            elif self._drawing and self._painter.has_rehearsals:
                self._painter.rehearse()
            elif self._has_time_to_guess:
                self._work_on_a_guess(now_s)
            self._fading = self._audio.step(now_s)
            self._stream_sound()
            if self._watched:
                self._stream.take(self._display.surface, self._painter.private_areas, now_s)
            if self._frame and now_s - self._pulsed_s >= _PULSE_S:
                self._pulse(now_s)

    @property
    def _drawing(self) -> bool:
        return self._display.visible or self._watched or self._options.timed

    @property
    def _live(self) -> bool:
        return bool(self._frame and self._frame.live)

    def _draw(self, frame: Frame, now_s: float) -> None:
        is_new, self._stale, self._drawn_s = self._stale, False, now_s
        changed = self._painter.paint(frame, now_s - self._arrived_s, now_s)
        if self._painter.effect and not is_new:
            self._painter.pace.note(self._painter.effect, time.monotonic() - now_s, now_s)
        self._display.update(changed)
        self._stream.wanted |= bool(changed)
        if self._options.timed:
            clip = self._audio.player.clip
            _report(
                Drawn(now_s, time.monotonic(), frame.view.floor, clip.shown_s if clip else None)
            )

    @property
    def _has_time_to_guess(self) -> bool:
        """Neither a buzz nor a video may wait behind a guess."""
        clip = self._audio.player.clip
        return bool(self._guesses) and self._drawing and not (self._live or (clip and clip.playing))

    def _work_on_a_guess(self, now_s: float) -> None:
        if self._guesses.have_formulas:
            _report(Alive(busy=True))
        until_s = min(self._next_draw_s(), now_s + _KEY_POLL_S)
        self._guesses.work(lambda: time.monotonic() >= until_s or not self._inbox.empty())

    def _stream_sound(self, cues: tuple[str, ...] = ()) -> None:
        if self._watched:
            self._sound_stream.follow(cues, self._audio.music.wanted, self._audio.player.clip)
        else:
            self._sound_stream.stop()

    def _pulse(self, now_s: float) -> None:
        self._pulsed_s, self._pulses = now_s, self._pulses + 1
        missing = not (self._display.visible or self._hidden)
        looking = missing and self._pulses % _PULSES_A_TRY == 0
        self._resting = self._is_still and now_s - self._drawn_s > _REST_AFTER_S
        _report(Alive(busy=looking or self._options.unseen, resting=self._resting))
        if looking and self._display.open():
            self._retarget()
        # Opening sound takes a moment, for which the name of who buzzed must not wait.
        if now_s - self._sound_tried_s >= _BETWEEN_SOUND_TRIES_S and not self._live:
            self._sound_tried_s = now_s
            self._mend_sound()
        self._report_opened()

    def _mend_sound(self) -> None:
        if self._audio.needs_opening():
            _report(Alive(busy=True))
            self._audio.open()

    def _report_opened(self) -> None:
        audio, has_picture = self._audio, self._display.visible or self._options.unseen
        opened = Opened(has_picture, audio.works, audio.outputs, audio.card, self._start_s)
        if opened != self._opened:
            _report(opened)
            self._opened = opened

    def _retarget(self) -> None:
        self._painter.retarget(self._display.surface)
        self._stale = True

    def _next_draw_s(self) -> float:
        redraw_s = self._painter.motion.redraw_s
        if redraw_s is None or not self._drawing:
            return float("inf")
        return max(redraw_s, self._drawn_s + _FRAME_S)

    def _patience_s(self) -> float:
        if (self._drawing and self._painter.has_rehearsals) or self._has_time_to_guess:
            return 0
        poll_s = _LIVE_KEY_POLL_S if self._live else _KEY_POLL_S
        if not (self._drawing or self._fading):
            poll_s = _PULSE_S
        elif self._is_still and self._hears_the_window():
            poll_s = RESTING_PULSE_S if self._resting else _PULSE_S
        return min(poll_s, max(0, self._next_draw_s() - time.monotonic()))

    @property
    def _is_still(self) -> bool:
        has_work = self._fading or self._watched or self._audio.player.clip
        return self._display.visible and not (has_work or self._suspense.is_holding)

    def _hears_the_window(self) -> bool:
        """Whether it can sleep without missing a key."""
        if self._window_watch.watch():
            return True
        on_a_console = pygame.display.get_driver().lower() == "kmsdrm"
        return on_a_console and not self._options.reads_keys

    def _take_deliveries(self, patience_s: float) -> None:
        while True:
            try:
                line = self._inbox.get(timeout=patience_s)
            except queue.Empty:
                return
            if line is None:  # the window has something to say
                return
            if not line:  # the daemon has gone
                pygame.quit()
                os._exit(0)
            self._take(line)
            patience_s = 0

    def _take(self, line: bytes) -> None:
        has_formula = b"\\(" in line  # one that a player has typed can be slow to draw, once
        parcel = msgspec.json.decode(line, type=Parcel)
        if not parcel.is_guess:
            if has_formula:
                _report(Alive(busy=True))
            self._deliver(self._suspense.filter(parcel.opened(), time.monotonic()))
        elif self._frame:
            self._guesses.add(parcel.opened().frame, self._frame, has_formula)

    def _deliver(self, delivery: Delivery) -> None:
        frame = self._frame = self._without_old_news(delivery.frame)
        self._arrived_s, self._stale = time.monotonic(), True
        self._hidden, self._resting = delivery.hidden, False
        self._guesses.forget()
        if self._hidden and self._display.visible:
            _report(Alive(busy=True))
            self._display.close()
            self._retarget()
        if frame.sound_card != self._audio.chosen_card:
            self._audio.chosen_card = frame.sound_card
            self._mend_sound()
        for need in set(frame.needs) - self._loaded:
            _report(Alive(busy=True))
            LOADERS[need]()
            self._loaded.add(need)
        sounds = self._audio.follow(delivery)
        self._painter.take(delivery, self._arrived_s)
        self._stream.wanted |= delivery.watched and not self._watched
        if delivery.watched and not self._drawing:
            self._retarget()  # what was last drawn is old, and must not be wiped from
            # Whoever looks in now must find the scene as it stands, not starting to open.
            self._painter.lay_out(frame, 0, self._arrived_s)
            self._painter.motion.cut_short()
        self._watched, self._stream.language = delivery.watched, language_for(frame.language)
        self._stream_sound(sounds)
        if delivery.shot_path:
            _report(Alive(busy=True))
            try:
                pygame.image.save(
                    self._painter.still(frame, 0, self._arrived_s), delivery.shot_path
                )
            except (pygame.error, OSError) as error:
                log.error("%s: %s", delivery.shot_path, error)
            self._display.update([self._display.surface.get_rect()])
            _report(ShotSaved())

    def _without_old_news(self, frame: Frame) -> Frame:
        """A notice grows old even while nobody is watching, and so nothing is drawn."""
        serial = frame.notice.serial if frame.notice else 0
        if serial != self._notice[0]:
            self._notice = serial, time.monotonic()
        is_old = frame.notice and time.monotonic() - self._notice[1] > notice_s(frame.notice)
        return replace(frame, notice=None) if is_old else frame

    def _handle(self, event: pygame.event.Event) -> None:
        pressed = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.QUIT or (pressed == pygame.K_q and event.mod & pygame.KMOD_CTRL):
            _report(Closed())
        elif pressed == pygame.K_F11:
            _report(Alive(busy=True))
            self._display.toggle_fullscreen()
            self._retarget()
        elif pressed is not None and (key := key_of(event)):
            _report(key)
        elif event.type == pygame.TEXTINPUT and not event.text.isascii():  # with dead keys too
            for letter in event.text:
                _report(KeyDown(letter.lower(), letter))
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and event.which:
            _report(Alive(busy=True))
            self._audio.close()  # the host is told, and it is opened again when it can be
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._retarget()
        elif event.type == pygame.WINDOWEXPOSED:
            pygame.display.flip()

    def _listen(self) -> None:
        for line in sys.stdin.buffer:
            self._inbox.put(line if line.endswith(b"\n") else b"")
        self._inbox.put(b"")


def _start_text_engine() -> None:
    """With no font cache a Pi reads fonts for a long time, and must not be taken to have hung."""
    starting = threading.Thread(target=load_fonts, daemon=True)
    starting.start()
    starting.join(_FONTS_PULSE_S)
    while starting.is_alive():
        _report(Alive(busy=True))
        starting.join(_FONTS_PULSE_S)


def _report(report: Report) -> None:
    try:
        with _REPORTING:
            sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)
