"""Pango, which shapes, orders and wraps all our text. libvips carries it to every system."""

import logging
import os
import zlib
from functools import cache
from html import escape
from pathlib import Path
from tempfile import NamedTemporaryFile
from types import ModuleType
from typing import NamedTuple

import platformdirs

from buzzbox.text.font_file import font_file, maths_font

log = logging.getLogger(__name__)

_SYSTEM_FONTS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *(["WINDOWSFONTDIR"] if os.name == "nt" else []),
)
# The system's own settings are not read, so that text fits the same way on every machine.
_SETTINGS = """<fontconfig>
{folders}
<cachedir>{cache}</cachedir>
<alias binding="same"><family>emoji</family><prefer>
  <family>Noto Color Emoji</family><family>Apple Color Emoji</family>
  <family>Segoe UI Emoji</family><family>FiraGO</family>
</prefer></alias>
<alias><family>FiraGO</family><accept>
  <family>Noto Sans</family><family>Noto Sans CJK SC</family><family>Noto Sans CJK JP</family>
  <family>Noto Sans CJK KR</family><family>Noto Sans Arabic</family>
  <family>Noto Sans Hebrew</family><family>Noto Sans Math</family><family>STIX Two Math</family>
</accept></alias>
<match target="font"><edit name="hintstyle" mode="assign"><const>hintslight</const></edit></match>
<!-- Colour emoji are pictures of one size, which must be scaled to that of the words. -->
<match target="font">
  <test name="outline"><bool>false</bool></test>
  <edit name="pixelsizefixupfactor"><divide>
    <name target="pattern">pixelsize</name><name target="font">pixelsize</name>
  </divide></edit>
  <edit name="matrix"><times><name>matrix</name><matrix>
    <name>pixelsizefixupfactor</name><double>0</double>
    <double>0</double><name>pixelsizefixupfactor</name>
  </matrix></times></edit>
  <edit name="size"><divide><name>size</name><name>pixelsizefixupfactor</name></divide></edit>
</match>
</fontconfig>
"""


class Rendering(NamedTuple):
    """Only the inked part, and where that lies from the paragraph's top left corner."""

    left: int
    top: int
    width: int
    height: int
    pixels: bytes  # RGBA if it is in colour, and otherwise only how much ink each pixel has


def render(markup: str, font: str, width: int, wrap: str, align: str, colour: bool) -> Rendering:
    """A width of 0 wraps nothing."""
    vips = start_engine()
    try:
        image = vips.Image.text(
            markup, font=font, width=width, wrap=wrap, align=align, dpi=72, rgba=colour
        )
    except vips.Error as error:
        if "no text to render" not in str(error):
            log.warning("Some text cannot be drawn: %s", error)
        return Rendering(0, 0, 0, 0, b"")
    left, top = image.get("xoffset"), image.get("yoffset")
    width, height = image.width, image.height
    # The picture is in memory already, and `write_to_memory` would start threads to copy it.
    pixels = bytes(vips.Region.new(image).fetch(0, 0, width, height))
    return Rendering(left, top, width, height, pixels)


@cache
def start_engine() -> ModuleType:
    """The first start on a machine reads every font, and keeps what it finds in a cache."""
    # systemd names a folder for the service, and `make install` names the same one.
    folder = Path(os.environ.get("CACHE_DIRECTORY") or platformdirs.user_cache_dir("buzzbox"))
    before = dict(os.environ)
    try:
        os.environ["FONTCONFIG_FILE"] = str(_write_settings(folder))
    except OSError as error:
        log.warning("%s: %s; the system's own fonts are used", folder, error.strerror)
    os.environ["PANGOCAIRO_BACKEND"] = "fontconfig"
    import pyvips

    pyvips.cache_set_max(0)
    pyvips.concurrency_set(1)
    pyvips.Image.text("Buzzbox", font="FiraGO Bold 20")
    # A browser or another program that we start must not be given our settings.
    for name in os.environ.keys() - before.keys():
        del os.environ[name]
    return pyvips  # type: ignore[no-any-return]


def _write_settings(folder: Path) -> Path:
    """Fontconfig reads only files, and FiraGO's package holds it as bytes."""
    for name, bold in (("FiraGO-Regular.ttf", False), ("FiraGO-Bold.ttf", True)):
        if not (path := folder / "fonts" / name).exists():
            _write(path, font_file(bold))
    chosen = os.environ.get("BUZZBOX_FONTS")
    system = _SYSTEM_FONTS if chosen is None else filter(None, chosen.split(os.pathsep))
    folders = folder / "fonts", maths_font().parent, *system
    settings = _SETTINGS.format(
        folders="\n".join(f"<dir>{escape(str(each))}</dir>" for each in folders),
        cache=escape(str(folder / "fontconfig")),
    ).encode()
    # Named for its content, since two installations can share the folder.
    path = folder / f"fonts-{zlib.crc32(settings):08x}.conf"
    if not path.exists():
        _write(path, settings)
    return path


def _write(path: Path, content: bytes) -> None:
    """Whole or not at all, even if another process is writing the same file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).chmod(0o644)
    Path(draft.name).replace(path)
