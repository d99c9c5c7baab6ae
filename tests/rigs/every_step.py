"""The gallery's nights as the screen would get them: one step at a time."""

from contextlib import ExitStack
from unittest.mock import patch

from buzzbox.app.guests import Guests
from buzzbox.app.inputs import InputRouter
from buzzbox.core.match import Match
from buzzbox.core.scenes import MenuScene
from buzzbox.screen.painter import subject_of
from tests.rigs import gallery
from tests.rigs.night import Night

_STEPS = (InputRouter, "handle"), (InputRouter, "give"), (Match, "command"), (Guests, "join")


def scene_of(frame):
    """Each menu, and each question that one asks, counts as a scene of its own."""
    scene, entry = frame.view.scene, frame.entry
    menu = isinstance(scene, MenuScene) and (scene.title, [i.label for i in scene.items[:1]])
    return subject_of(frame), menu, entry.title if entry and entry.dialog else ""


def play_the_gallery(look):
    """`look` is given the night before each of its steps, and after the last."""
    night, is_stepping = None, False

    def opening(opened, *arguments, **machine):
        nonlocal night
        night = None
        open_night(opened, *arguments, **machine)
        night = opened

    def watched(step):
        def take(*arguments, **options):
            nonlocal is_stepping
            if is_stepping or night is None:
                return step(*arguments, **options)
            is_stepping = True
            try:
                look(night)
                return step(*arguments, **options)
            finally:
                is_stepping = False

        return take

    open_night, look_now = Night.__init__, watched(bool)
    with ExitStack() as patches:
        patches.enter_context(patch.object(Night, "__init__", opening))
        for owner, name in _STEPS:
            patches.enter_context(patch.object(owner, name, watched(getattr(owner, name))))
        for _ in gallery.frames():
            look_now()
