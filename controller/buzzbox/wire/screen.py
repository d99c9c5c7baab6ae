"""What passes between the daemon and the screen's process."""

import logging
from pkgutil import resolve_name
from typing import Literal

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from buzzbox.core.messages import tr, translated
from buzzbox.core.scenes import Scene
from buzzbox.core.spans import Span
from buzzbox.core.view import ScreenView
from buzzbox.languages import language_for
from buzzbox.wire.phones import Jpeg, Sounding
from buzzbox.wire.theme import Theme

log = logging.getLogger(__name__)

RESTING_PULSE_S = 2  # while the picture is still, since each waking costs more than a pulse does

Need = Literal["formulas", "pictures", "clips"]


class LegendKey(Struct, frozen=True):
    key: str
    label: str


class Entry(Struct, frozen=True):
    """What the host is in the middle of keying. It is public: a secret number is masked."""

    title: str
    label: str
    typed: str = ""
    chosen: tuple[int, ...] = ()  # the picks made so far
    options: dict[int, str] = {}
    dialog: bool = False  # it came from a menu, so the scene does not show what is being chosen
    asks_yes_or_no: bool = False


class Notice(Struct, frozen=True):
    serial: int  # tells a repeat from the same notice still showing
    text: str
    tone: Literal["news", "refusal"] = "news"


class MockLamp(Struct, frozen=True):
    key: str
    lit: bool
    seat: int | None = None


class Invitation(Struct, frozen=True):
    """How a phone reaches the box."""

    address: str = ""
    reached: bool = False
    wifi: tuple[str, str] | None = None  # the network's name and password


class Welcome(Struct, frozen=True):
    """How a host with no keypad gets in. Only the television shows it, and never /screen."""

    pairing_code: str = ""  # none if a phone is paired already
    hotspot: tuple[str, str] | None = None  # its name and password


class Frame(Struct, frozen=True):
    view: ScreenView
    legend: tuple[LegendKey, ...] = ()
    entry: Entry | None = None
    notice: Notice | None = None
    banners: tuple[str, ...] = ()
    mock_lamps: tuple[MockLamp, ...] = ()
    invitation: Invitation = Invitation()
    media_path: str = ""
    welcome: Welcome | None = None
    volume: float = 1.0
    sound_card: str = ""  # the host's choice, if there is one
    inset: float = 0  # the share of the picture that the television crops from each side
    live: bool = False  # a press would count, so the window's keys are urgent
    media_span: Span = Span()
    paused: bool = False  # a clip keeps its place
    needs: tuple[Need, ...] = ()  # what the open game's pack will show
    theme: Theme = Theme()
    motion: bool = True
    music: bool = True
    game: str = ""  # the package of the game that is open, or about to be
    language: str = ""  # the daemon has put the frame into it; the screen adds words of its own


class ScreenOptions(Struct, frozen=True):
    windowed: bool = False
    size: tuple[int, int] | None = None
    unseen: bool = False  # open no display or sound, and draw only screenshots
    timed: bool = False  # draw even if unseen, and report on every frame
    reads_keys: bool = True  # unless the daemon reads the keyboards itself


class Delivery(Struct, frozen=True):
    """Daemon to screen."""

    frame: Frame
    cues: tuple[str, ...] = ()
    shot_path: str = ""  # save the frame here, once it has stopped moving
    watched: bool = False  # send photographs, for /screen
    hidden: bool = False  # let go of the display, which somebody is logging in on
    hurried: bool = False  # the host has pressed a key, or tapped, since the last one


class _PackedScene(Struct, frozen=True):
    class_name: str
    fields: Raw


class Parcel(Struct, frozen=True):
    """A delivery on the pipe. Any game can define a scene, so each goes with its class's name."""

    rest: Delivery
    scene: _PackedScene
    prelude: _PackedScene | None
    is_guess: bool = False  # its frame may come next, and is only to be lettered

    @classmethod
    def of(cls, delivery: Delivery) -> "Parcel":
        delivery = translated(delivery, language_for(delivery.frame.language))
        view = delivery.frame.view
        prelude = _packed(view.prelude) if view.prelude else None
        return cls(_with_scenes(delivery, Scene(), None), _packed(view.scene), prelude)

    def opened(self) -> Delivery:
        prelude = _unpacked(self.prelude) if self.prelude else None
        return _with_scenes(self.rest, _unpacked(self.scene), prelude)


def _packed(scene: Scene) -> _PackedScene:
    class_name = f"{type(scene).__module__}:{type(scene).__qualname__}"
    return _PackedScene(class_name, Raw(msgspec.json.encode(scene)))


def _unpacked(packed: _PackedScene) -> Scene:
    try:
        scene: Scene = msgspec.json.decode(packed.fields, type=resolve_name(packed.class_name))
    except Exception:  # the screen says that it cannot draw a bare scene, and carries on
        log.exception("%s cannot be read", packed.class_name)
        return Scene()
    return scene


def _with_scenes(delivery: Delivery, scene: Scene, prelude: Scene | None) -> Delivery:
    view = replace(delivery.frame.view, scene=scene, prelude=prelude)
    return replace(delivery, frame=replace(delivery.frame, view=view))


class SoundOutput(Struct, frozen=True):
    card: str  # ALSA's name for it
    label: str
    connected: bool = True

    @property
    def shown(self) -> str:
        headphones = tr("The headphone socket")
        return headphones if self.label == headphones else self.label


class Opened(Struct, frozen=True, tag=True):
    display: bool
    audio: bool
    outputs: tuple[SoundOutput, ...] = ()
    card: str = ""  # the one in use, unless the system chose
    start_s: float = 0  # of the processor's time, which the screen took to start


class KeyDown(Struct, frozen=True, tag=True):
    name: str
    text: str = ""


class ShotSaved(Struct, frozen=True, tag=True):
    pass


class Drawn(Struct, frozen=True, tag=True):
    """Only for the benchmark. Times are on the monotonic clock."""

    started_s: float
    ended_s: float
    floor: tuple[int, ...]
    clip_s: float | None = None  # the time, in its video, of the frame that was drawn


class Alive(Struct, frozen=True, tag=True):
    busy: bool = False  # about to do something slow, such as opening a display
    resting: bool = False  # the next comes in `RESTING_PULSE_S`, unless it is sent a frame


class Closed(Struct, frozen=True, tag=True):
    """The host closed the window."""


Report = Opened | KeyDown | ShotSaved | Jpeg | Sounding | Drawn | Alive | Closed  # screen to daemon
