"""Keeps one surface showing the latest frame."""

import math
from collections.abc import Hashable

from msgspec.structs import replace
from pygame import Rect, Surface

from buzzbox.core.scenes import ClueScene, MenuScene
from buzzbox.core.view import Countdown
from buzzbox.languages import language_for
from buzzbox.screen import wipes
from buzzbox.screen.backdrop import Scenery
from buzzbox.screen.canvas import Canvas
from buzzbox.screen.character import character_of
from buzzbox.screen.compositor import Compositor
from buzzbox.screen.motion import Motion
from buzzbox.screen.pace import Pace
from buzzbox.screen.pictures import Pictures
from buzzbox.screen.scenes import draw_frame, floor_first, likely_next, opening
from buzzbox.themes.palette import palette_of
from buzzbox.wire.screen import Delivery, Frame

_BETWEEN_WIPES_S = 1  # so that quick keys cannot make the screen flash
_WIPE = "wipe"
_USUAL_CLOCK = Countdown(3_000_000, 3_000_000, False)  # Trivia's, until a buzz shows another


class Painter:
    def __init__(self, surface: Surface) -> None:
        self.motion = Motion()
        self.pictures = Pictures()
        self.pace = Pace()
        self.effect: Hashable = None  # what was moving in the last frame, if anything was
        self._compositor = Compositor(surface)
        self.private_areas: list[Rect] = []  # of the picture as it now is
        self._frame: Frame | None = None
        self._shown: Frame | None = None  # that frame, or for a moment the urgent part of it
        self._likely: list[Frame] = []
        self._to_answer: Countdown | None = _USUAL_CLOCK  # as it began at the last buzz
        self._setting: Hashable = None
        self._wiping, self._wiped_s = False, -math.inf

    def retarget(self, surface: Surface) -> None:
        self._compositor, self._wiping = Compositor(surface), False

    def take(self, delivery: Delivery, now_s: float) -> None:
        """Hear of a frame as it arrives. A key of the host's cuts short whatever is moving."""
        if delivery.hurried:
            self.motion.cut_short()
            self._wiping = False
        self.motion.cued_s |= dict.fromkeys(delivery.cues, now_s)

    def paint(self, frame: Frame, age_s: float, now_s: float) -> list[Rect]:
        """Draw a frame that arrived `age_s` ago. Gives the areas that changed."""
        kind = type(frame.view.scene)
        self.motion.is_off = not (frame.motion and self.pace.allows(kind, now_s))
        self.motion.now_s = now_s
        self._shown = frame if frame is self._frame else self._prepare(frame)
        canvas = self.lay_out(self._shown, age_s, now_s)
        if self._shown is not frame:
            self.motion.redraw_in(0)
        share = self._wipe(frame, now_s, bool(self.private_areas or canvas.private_areas))
        self.private_areas, opened = canvas.private_areas, None
        if share < 1:
            palette, screen = canvas.palette, self._compositor.surface.get_rect()
            colours = palette.highlight, *palette.tiles
            opened, bars = wipes.shutters(frame.theme.wipe, screen, share, colours)
            canvas.layers += bars
        self.effect = _WIPE if share < 1 else kind if self.motion.is_moving else None
        return self._compositor.paint(canvas.layers, _scenery(frame), opened)

    @property
    def has_rehearsals(self) -> bool:
        return bool(self._likely)

    def rehearse(self) -> None:
        """Use a spare moment to make the sprites of this scene's ending, or of a likely buzz."""
        self._compositor.backdrop.made()  # a wipe's first frame needed none of it
        if self._likely:
            self._make_sprites(self._likely.pop())
        self.motion.drawings.finish_sifting()

    def expect_backdrop(self, frame: Frame) -> bool:
        """Have this frame's ready. False if it is the one that is showing."""
        return self._compositor.backdrop.expect(_scenery(frame))

    def _wipe(self, frame: Frame, now_s: float, is_private: bool) -> float:
        """How far the change of scene has got."""
        view, motion = frame.view, self.motion
        is_menu = isinstance(view.scene, MenuScene)
        titles = opening.elapsed_s(motion, frame) is not None
        before, self._setting = (
            self._setting,
            None if is_menu else (type(view.scene), view.subtitle, titles),
        )
        # Nothing may come between a press and its name, nor leave a private code showing.
        urgent = frame.live or view.floor or isinstance(view.scene, ClueScene) or is_private
        if urgent or is_menu or motion.is_still or not self.pace.allows(_WIPE, now_s):
            self._wiping = False
        elif self._setting != before and not self._wiping:
            rested = now_s - self._wiped_s >= _BETWEEN_WIPES_S
            if rested and self._compositor.has_painted:
                self._wiping, self._wiped_s = True, now_s
                self._compositor.start_afresh()
        share = (now_s - self._wiped_s) / wipes.WIPE_S if self._wiping else 1
        self._wiping = share < 1
        if self._wiping:
            motion.redraw_in(0)
        return share

    def _prepare(self, frame: Frame) -> Frame:
        """Gives what is to be drawn first."""
        before, self._frame = self._frame, frame
        if self._shown and not self.motion.settled and (first := floor_first(frame, self._shown)):
            # The name has been rehearsed and must not wait. The rest is lettered after it is drawn.
            self._likely = [*(each for each in self._likely if each is not before), frame]
            if frame.view.floor:
                self._to_answer = frame.view.countdown
            return first
        if before is None or subject_of(frame) != subject_of(before):
            # What comes in later need not hold up the first picture. It is lettered just after it.
            self.motion.drawings.start_sifting()
            self._likely = [*likely_next(frame, self._to_answer), frame]
        elif not isinstance(frame.view.scene, ClueScene):
            self._likely = [frame]
        return frame

    def _make_sprites(self, frame: Frame) -> None:
        canvas = self.canvas_for(frame, Motion(settled=True, beside=self.motion))
        draw_frame(canvas, frame, self.pictures)
        if opening.elapsed_s(self.motion, frame) is not None:
            opening.draw(canvas, frame, opening.LENGTH_S)

    def canvas_for(self, frame: Frame, motion: Motion) -> Canvas:
        size, language = self._compositor.surface.size, language_for(frame.language)
        return Canvas(size, motion, frame.inset, palette_of(frame.theme), language)

    def lay_out(self, frame: Frame, age_s: float, now_s: float) -> Canvas:
        if (view := frame.view).countdown or view.period:
            countdown, period = _aged(view.countdown, age_s), _aged(view.period, age_s)
            frame = replace(frame, view=replace(view, countdown=countdown, period=period))
        if not frame.view.seats:  # between games, so the next one's scores must not count down to 0
            self.motion.forget_counts()
        self.motion.next_frame(now_s)
        canvas = self.canvas_for(frame, self.motion)
        draw_frame(canvas, frame, self.pictures)
        return canvas

    def still(self, frame: Frame, age_s: float, now_s: float) -> Surface:
        """The frame as it will be when nothing moves any more."""
        self.pictures.wait_for(frame)
        self.motion.settled = True
        self.paint(frame, age_s, now_s)
        self.motion.settled = False
        return self._compositor.surface


def _scenery(frame: Frame) -> Scenery:
    character = character_of(frame.game)
    look = replace(frame.theme, name="", title="", logo="")  # these leave the backdrop as it is
    return Scenery(palette_of(look), character.tint, character.icon, frame.view.pinstripes)


def _aged(clock: Countdown | None, age_s: float) -> Countdown | None:
    if clock is None or not clock.running:
        return clock
    return replace(clock, left_us=max(0, clock.left_us - round(age_s * 1e6)))


def subject_of(frame: Frame) -> object:
    """When it changes, the screen cuts to something new."""
    scene = frame.view.scene
    return (scene.text, frame.media_path) if isinstance(scene, ClueScene) else type(scene)
