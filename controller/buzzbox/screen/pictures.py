"""A clue's picture, decoded and scaled on a thread so that a huge photo cannot stall the screen."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame import Surface

from buzzbox.core.pack import media_kind
from buzzbox.core.spans import Span
from buzzbox.media.faults import BadMedia
from buzzbox.screen.theme import PAPER
from buzzbox.wire.screen import Frame

if TYPE_CHECKING:
    from PIL.Image import Image

log = logging.getLogger(__name__)

POLL_S = 0.02
_USUAL_FRAME_MS = 100  # browsers take this for a GIF that asks for 10 ms or less


class Shown(Protocol):
    """What a scene needs of a clue's picture, or of its clip."""

    missing: bool
    shape: tuple[int, int] | None  # once it is known; a sound has none

    @property
    def loading(self) -> bool: ...

    @property
    def playing(self) -> bool: ...

    def make_ready(self, width: int, height: int) -> bool:
        """Whether it can be shown without a long wait. If not, ask again in the next frame."""

    def sized(self, width: int, height: int) -> Surface | None:
        """What it shows now, as large as fits."""

    def changes_in(self) -> float | None:
        """Seconds until it will look different, if it will."""


class Picture:
    """It may be one that moves. A video that is not being played shows its first frame."""

    playing = False

    def __init__(self, path: str, span: Span = Span()) -> None:  # noqa: B008
        self.missing = not os.path.isfile(path)  # noqa: PTH113 (pathlib raises on too long a name)
        self.shape: tuple[int, int] | None = None
        self._path, self._frames = path, _frames(Path(path), span)
        self._surface: Surface | None = None
        self._sized: tuple[tuple[int, int], Surface, Surface] | None = None  # room, from, result
        self._next_s: float | None = None
        self._is_wanted = False
        self._loader = self._first_loader = threading.Thread(target=self._load, daemon=True)
        if media_kind(path) != "sound" and not self.missing:
            self._loader.start()

    @property
    def loading(self) -> bool:
        return self._first_loader.is_alive()

    def make_ready(self, width: int, height: int) -> bool:
        """Only its first size is made on a thread, since a picture that shows must never blink.

        The first call starts nothing: the thread could take the core from a scene's first frame.
        """
        was_wanted, self._is_wanted = self._is_wanted, True
        surface = self._surface
        if was_wanted and surface and not (self._sized or self._loader.is_alive()):
            self._loader = self._first_loader = threading.Thread(
                target=self._scale, args=(surface, width, height), daemon=True
            )
            self._loader.start()
            return False
        return self._sized is not None

    def sized(self, width: int, height: int) -> Surface | None:
        if (surface := self._surface) is None:
            return None
        self._first_loader.join()  # it may be scaling this very surface
        if self._next_s and time.monotonic() >= self._next_s and not self._loader.is_alive():
            self._loader = threading.Thread(target=self._load, daemon=True)
            self._loader.start()
        return self._scale(surface, width, height)

    def changes_in(self) -> float | None:
        if self._loader.is_alive() or (self._sized and self._sized[1] is not self._surface):
            return POLL_S / 2
        return self._next_s and max(0, self._next_s - time.monotonic())

    def wait(self) -> None:
        if self._loader.is_alive():
            self._loader.join()

    def _scale(self, surface: Surface, width: int, height: int) -> Surface:
        if not self._sized or self._sized[:2] != ((width, height), surface):
            size = surface.get_rect().fit(0, 0, width, height).size
            self._sized = (width, height), surface, pygame.transform.smoothscale(surface, size)
        return self._sized[2]

    def _load(self) -> None:
        began_s = time.monotonic()
        try:
            image, lasts_s = next(self._frames, (None, None))
        except (BadMedia, OSError) as error:
            log.warning("%s %s", self._path, error)
            self.missing, image, lasts_s = self.shape is None, None, None
        if image:
            surface = Surface(image.size, depth=32)  # opaque, and so quick to paint
            surface.blit(pygame.image.frombuffer(image.tobytes(), image.size, "RGB"))
            self._surface, self.shape = surface, image.size
        self._next_s = lasts_s and began_s + lasts_s


def _frames(path: Path, span: Span) -> Iterator[tuple["Image", float | None]]:
    """Each with how long it stays. One that moves goes round for ever."""
    from buzzbox.media import pictures, posters  # slow to import, and most games have no picture

    if media_kind(path.name) == "picture":
        with pictures.open_picture(path) as image:
            while pictures.moves(image):
                flat = pictures.flattened(image.convert("RGBA"), PAPER)
                flat.thumbnail(pictures.KEPT_SIZE)
                lasts_ms = image.info.get("duration", 0)
                yield flat, (lasts_ms if lasts_ms > 10 else _USUAL_FRAME_MS) / 1000
                with suppress(EOFError):
                    image.seek(image.tell() + 1)
                    continue
                image.seek(0)
    if still := posters.poster(path, span, pictures.KEPT_SIZE):
        yield pictures.flattened(still, PAPER), None


class Pictures:
    def __init__(self) -> None:
        self.clip: Callable[[], Shown | None] = lambda: None  # the one that is being played
        self._kept = lru_cache(maxsize=2)(Picture)

    def of(self, frame: Frame) -> Shown:
        return self.clip() or self._kept(frame.media_path, frame.media_span)

    def wait_for(self, frame: Frame) -> None:
        shown = self.of(frame)
        while shown.loading:
            time.sleep(POLL_S / 4)
