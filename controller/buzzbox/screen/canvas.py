"""What scenes draw on. It takes design units and only lists what goes where; see `compositor`."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from pygame import FRect, Rect, Surface

from buzzbox.core.formulas import around_formulas
from buzzbox.core.messages import ENGLISH, Language, reworded, said
from buzzbox.screen import sprites, theme
from buzzbox.screen.drawings import Drawing
from buzzbox.screen.motion import Motion
from buzzbox.screen.pictures import Shown
from buzzbox.screen.theme import Colour
from buzzbox.text.direction import NameGuard, starts_at_the_right
from buzzbox.text.fit import fitted, rough_length_em
from buzzbox.text.paragraph import SHARE_LEFT, Paragraph, extent
from buzzbox.text.paragraph import Align as Align
from buzzbox.themes.palette import Palette, palette_of
from buzzbox.themes.styles import roundness
from buzzbox.wire.theme import Theme

Point = tuple[float, float]
Pixels = tuple[int, int, int, int]
Layer = tuple[Surface | Colour, Pixels, int]  # a sprite or a flat colour, its place, its opacity

GAP_MARK = "\t"
_UNSEEN = " \u200f\u2068\u2069"
_GLOW_REACH, _LONGEST_GLOW_PIECE = 64, 256
_NO_NAMES = NameGuard(())
_LONGEST_LINE = 400  # characters; Pango cannot draw a line of any length


@dataclass(frozen=True)
class DrawnText:
    """A record of some text as drawn, in design units, for tests of fit."""

    text: str
    size: float
    area: FRect


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        motion: Motion,
        inset: float = 0,
        palette: Palette | None = None,
        language: Language = ENGLISH,
    ) -> None:
        """`inset` is the share that a television crops from each side.

        Scenes are laid out from the left. For Arabic the canvas mirrors where everything goes.
        """
        self.language, self._width = language, size[0]
        self._mirrored = language.right_to_left
        self.motion, seen = motion, 1 - 2 * inset
        # A narrow screen gains height and a wide one gains width, so nothing is ever squeezed.
        self.scale = seen * min(size[0] / theme.WIDTH, size[1] / theme.HEIGHT)
        self.whole = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.safe = self.whole.scale_by(seen * (1 - 2 * theme.MARGIN))
        self.palette = palette or palette_of(Theme())
        self._fills, self._inks = theme.fills_of(self.palette), theme.inks_of(self.palette)
        self._roundness = roundness(self.palette.theme)
        self._rim = 3 if self.palette.theme.outlines else 0
        self.layers: list[Layer] = []
        self.words: list[DrawnText] = []
        self._parts: dict[Hashable, Drawing] | None = None  # of the drawing being recorded
        self.private_areas: list[Rect] = []
        self.opacity = 1.0
        self.guard_names = _NO_NAMES
        self.picture: Shown | None = None  # of a scene that has `media`
        self.most_lettered_pixels = math.inf  # a larger text is measured, but not drawn
        self.before_text: Callable[[str], object] = bool  # it may raise, to cut the drawing short

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def say(self, text: str) -> str:
        """In the box's language. Whatever draws text does this by itself."""
        self.before_text(text)
        return said(text, self.language)

    def spelt(self, letters: Sequence[str]) -> Sequence[str]:
        """In the order in which to lay out tiles, for them to read as their script does."""
        return letters[::-1] if starts_at_the_right("".join(letters)) != self._mirrored else letters

    def around(self, text: str) -> tuple[str, str]:
        """The words before and after the `GAP_MARK` in a message, for a value in another style."""
        before, _, after = self.say(text).partition(GAP_MARK)
        return before.strip(_UNSEEN), after.strip(_UNSEEN)

    def _left_of(self, x: int, width: int) -> int:
        return self._width - x - width if self._mirrored else x

    def _on_screen(self, area: FRect) -> Pixels:
        """Where the area really is."""
        x, y, width, height = self._pixels(area)
        return self._left_of(x, width), y, width, height

    def fill(self, colour: Colour) -> Colour:
        """The theme's colour for a shape. It is needed only to mix one, or to make a sprite."""
        return self._fills.get(colour, colour)

    def ink(self, colour: Colour) -> Colour:
        """The theme's colour for words, signs and lines."""
        return self._inks.get(colour, colour)

    @contextmanager
    def _recording(self) -> Iterator[Drawing]:
        before, drawing = (self.layers, self.words, self._parts, self.opacity), Drawing([], [], {})
        self.layers, self.words, self._parts, self.opacity = *drawing, 1
        yield drawing
        self.layers, self.words, self._parts, self.opacity = before

    def steady(
        self, draw: Callable[..., object], *arguments: Hashable | FRect, moved: Point = (0, 0)
    ) -> None:
        """Call `draw(self, *arguments)`, or replay it. It must not move, but may cut up its areas.

        What it draws can still be `moved` as a whole, and faded by `opacity`.
        """
        key = (
            draw,
            self.scale,
            self._width,
            self.palette,
            self.language,
            *[(a.x, a.y, a.w, a.h) if isinstance(a, FRect) else a for a in arguments],
        )
        if (drawn := self.motion.drawings.get(key)) is None:
            with self._recording() as drawn:
                draw(self, *(a.copy() if isinstance(a, FRect) else a for a in arguments))
            self.motion.drawings.keep(key, drawn)
        if self._parts is not None:
            self._parts[key] = drawn
        layers, words, _ = drawn
        if moved != (0, 0) or self.opacity < 1:
            right, down = self.px(-moved[0] if self._mirrored else moved[0]), self.px(moved[1])
            layers = [
                (source, (x + right, y + down, width, height), round(opacity * self.opacity))
                for source, (x, y, width, height), opacity in layers
            ]
            words = [replace(word, area=word.area.move(moved)) for word in words]
        self.layers += layers
        self.words += words

    def keep_private(self, area: FRect) -> None:
        """Leave this area out of /screen, which anybody on the network can open."""
        self.private_areas.append(Rect(self._on_screen(area)))

    def sprite(self, surface: Surface, centre: Point) -> None:
        width, height = surface.size
        self._put(surface, self.px(centre[0]) - width // 2, self.px(centre[1]) - height // 2)

    def sprite_in_pieces(
        self, pieces: Sequence[tuple[Surface, Rect]], side: int, centre: Point
    ) -> None:
        """A square one. Each piece comes with its place in the square."""
        left, top = (self.px(length) - side // 2 for length in centre)
        for piece, place in pieces:
            self._add(piece, self._left_of(left, side) + place.x, top + place.y)

    def box(self, area: FRect, colour: Colour, radius: float = 0) -> None:
        """A flat, opaque, rounded rectangle. It costs the same at any size, so it can move."""
        self._box(area, self.fill(colour), radius)

    def _box(self, area: FRect, colour: Colour, radius: float) -> None:
        x, y, width, height = self._on_screen(area)
        r = min(self.px(radius * self._roundness), width // 2, height // 2)
        self.layers.append((colour, (x, y + r, width, height - 2 * r), 255))
        for bottom in (0, 1) if r > 0 else ():
            top = y + bottom * (height - r)
            self.layers.append((colour, (x + r, top, width - 2 * r, r), 255))
            for right in (0, 1):
                place = x + right * (width - r), top, r, r
                self.layers.append((sprites.corner(r, colour, right, bottom), place, 255))

    def card(
        self, area: FRect, colour: Colour = theme.PAPER, radius: float = theme.CARD_RADIUS
    ) -> None:
        colour, lip, rim = self.fill(colour), min(theme.LIP * 1.5, area.height / 8), self._rim
        if rim:
            self._box(area, self.palette.edge, radius)
            lip, area, radius = lip - rim, area.inflate(-2 * rim, -2 * rim), max(0, radius - rim)
        else:
            foot = min(area.height, 2 * radius * self._roundness + lip)
            base = FRect(area.x, area.bottom - foot, area.width, foot)
            self._box(base, theme.lip_of(colour), radius)
        self._box(FRect(area.x, area.y, area.width, area.height - lip), colour, radius)

    def panel(
        self,
        area: FRect,
        edge: Colour = theme.OUTLINE,
        thick: float = 2,
        radius: float = theme.TILE_RADIUS,
    ) -> None:
        self._box(area, self.ink(edge), radius)
        self.box(area.inflate(-2 * thick, -2 * thick), theme.PANEL, radius - thick)

    def small_panel(
        self,
        area: FRect,
        edge: Colour = theme.OUTLINE,
        thick: float = 2,
        radius: float = theme.TILE_RADIUS,
    ) -> None:
        """A `panel` in one piece, which is quicker to paint. It must keep its size."""
        x, y, width, height = self._on_screen(area)
        corner, inset = self.px(radius * self._roundness), max(1, self.px(thick))
        colours = self.ink(edge), self.fill(theme.PANEL)
        self._add(sprites.panel(max(1, width), max(1, height), *colours, corner, inset), x, y)

    def keycap(
        self, area: FRect, colour: Colour, radius: float = theme.TILE_RADIUS, lip: float = theme.LIP
    ) -> None:
        size = max(1, self.px(area.width)), max(1, self.px(area.height))
        rim = (max(1, self.px(self._rim)), self.palette.edge) if self._rim and lip else None
        corner = self.px(radius * self._roundness)
        sprite = sprites.keycap(*size, self.fill(colour), corner, self.px(lip), rim)
        self._put(sprite, self.px(area.x), self.px(area.y))

    def glow(self, area: FRect, colour: Colour) -> None:
        """A halo for a tile that is drawn over it, in pieces that tiles of any size share."""
        reach, colour = max(1, self.px(_GLOW_REACH)), self.fill(colour)
        x, y, width, height = self._on_screen(area.inflate(2 * _GLOW_REACH, 2 * _GLOW_REACH))
        for row, top, tall in _slices(y, height, 2 * reach):
            for column, left, wide in _slices(x, width, 2 * reach):
                if (column, row) != (1, 1):
                    self._add(sprites.glow_piece(reach, colour, column, row, wide, tall), left, top)

    def disc(self, centre: Point, diameter: float, colour: Colour) -> None:
        self.sprite(sprites.disc(2 * self.px(diameter / 2), self.fill(colour)), centre)

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        name = "pointer back" if name == "pointer" and self._mirrored else name
        self.sprite(sprites.icon(name, 2 * self.px(size / 2), self.ink(colour)), centre)

    def measure(self, text: str, size: float, bold: bool = True, spaced: bool = False) -> float:
        return extent(self._line(text, size, bold, spaced)).ink.width / self.scale

    def rough_width(self, text: str, size: float, bold: bool = True) -> float:
        """Quicker than `measure`, for a long text that is then `fitted`."""
        return rough_length_em(self._line(text, size, bold)) * size

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour = theme.PAPER,
        align: Align = "left",
        bold: bool = True,
        spaced: bool = False,
        widest: float = math.inf,
    ) -> float:
        """One line, centred on `at` from top to bottom, and shrunk to `widest`. Gives its width."""
        room = max(1, widest * self.scale)
        line = _shrunk(self._line(text, size, bold, spaced), lambda ink: ink.width / room)
        return self._write(
            line, _placed(line, Rect(self.px(at[0]), self.px(at[1]), 0, 0), align), colour
        )

    def label(
        self,
        text: str,
        at: Point,
        colour: Colour = theme.MIST,
        align: Align = "left",
        widest: float = math.inf,
    ) -> float:
        return self.text(capitals(text), at, theme.LABEL, colour, align, spaced=True, widest=widest)

    def fitted(
        self,
        text: str,
        area: FRect,
        largest: float,
        colour: Colour = theme.PAPER,
        align: Align = "left",
        bold: bool = True,
    ) -> float:
        """Wrapped, and shrunk if need be, to lie in the area. Gives its width."""
        paragraph = self._fit(text, area, largest, align, bold)
        return self._write(paragraph, self._within(paragraph, area), colour)

    def marked(
        self,
        text: str,
        area: FRect,
        largest: float,
        colour: Colour,
        airy: float,
        under: Callable[[FRect, float], None],
    ) -> None:
        """Like `fitted`. First `under` is given each marked piece of baseline, and the size."""
        paragraph = self._fit(text, area, largest, "left", True, airy)
        place, taken = self._within(paragraph, area), extent(paragraph)
        for mark in taken.marks:
            baseline = mark.move(place.x - taken.ink.x, place.y - taken.ink.y)
            if self._mirrored:  # the words are not turned over, so neither is this within them
                baseline.right = place.left + place.right - baseline.left
            under(self._in_design_units(baseline), paragraph.size / self.scale)
        self._write(paragraph, place, colour)

    def fitted_alike(
        self, texts: Sequence[tuple[str, FRect]], largest: int, colour: Colour, bold: bool = True
    ) -> None:
        """Each from the top of its area, and all at the one size that suits the tightest."""
        alone = [self._fit(text, area, largest, "left", bold) for text, area in texts]
        size = min((paragraph.size for paragraph in alone), default=0)
        for paragraph, (_, area) in zip(alone, texts, strict=True):
            paragraph = replace(paragraph, size=size, width=self._pixels(area)[2])
            place = self._within(paragraph, area)
            place.top = min(place.top, self.px(area.y) + max(0, extent(paragraph).ink.top))
            self._write(paragraph, place, colour)

    def one_line(
        self,
        text: str,
        area: FRect,
        largest: float,
        colour: Colour = theme.PAPER,
        align: Align = "left",
        bold: bool = True,
    ) -> float:
        """Shrunk if need be, but never wrapped: for numbers."""
        room = Rect(self._pixels(area))
        line = _shrunk(self._line(text, largest, bold), lambda ink: _overflow(ink, room))
        return self._write(line, _placed(line, room, align).clamp(room), colour)

    def _line(self, text: str, size: float, bold: bool = True, spaced: bool = False) -> Paragraph:
        text = self.guard_names(self.say(text)[:_LONGEST_LINE]).replace("\n", " ")
        return Paragraph(text, max(1, self.px(size)), bold, spaced=spaced)

    def _fit(
        self, text: str, area: FRect, largest: float, align: Align, bold: bool, airy: float = 1
    ) -> Paragraph:
        # From its size alone, so that an area that moves is not fitted afresh in every frame.
        size, width, height = (max(1, self.px(length)) for length in (largest, *area.size))
        wanted = Paragraph(self.guard_names(self.say(text)), size, bold, width, align, airy=airy)
        return fitted(wanted, height)

    def _within(self, paragraph: Paragraph, area: FRect) -> Rect:
        room, align = Rect(self._pixels(area)), paragraph.align
        if align == "left" and not self._mirrored and starts_at_the_right(paragraph.text):
            align = "right"
        return _placed(paragraph, room, align).clamp(room)

    def _write(self, paragraph: Paragraph, place: Rect, colour: Colour) -> float:
        if place and place.width * place.height <= self.most_lettered_pixels:
            self._put(sprites.lettering(paragraph, self.ink(colour)), place.x, place.y)
            size, area = paragraph.size / self.scale, self._in_design_units(place)
            self.words.append(DrawnText(paragraph.text, size, area))
        return place.width / self.scale

    def _in_design_units(self, place: Rect) -> FRect:
        scale = self.scale
        return FRect(place.x / scale, place.y / scale, place.width / scale, place.height / scale)

    def _pixels(self, area: FRect) -> Pixels:
        x, y = self.px(area.x), self.px(area.y)
        return x, y, max(0, self.px(area.right) - x), max(0, self.px(area.bottom) - y)

    def _put(self, surface: Surface, x: int, y: int) -> None:
        self._add(surface, self._left_of(x, surface.width), y)

    def _add(self, surface: Surface, x: int, y: int) -> None:
        if self.opacity > 0:
            self.layers.append((surface, (x, y, *surface.size), round(255 * min(1, self.opacity))))


def capitals(text: str) -> str:
    return reworded(text, lambda words: around_formulas(words, str.upper))


def _placed(paragraph: Paragraph, room: Rect, align: Align) -> Rect:
    """Where its ink goes, for its lines to be at the room's middle height."""
    taken = extent(paragraph)
    left = room.x + round((room.width - taken.ink.width) * SHARE_LEFT[align])
    return Rect(
        (left, round(room.y + room.height / 2 - taken.middle) + taken.ink.y), taken.ink.size
    )


def _shrunk(line: Paragraph, overflow: Callable[[Rect], float]) -> Paragraph:
    """`overflow` says how many times too big its ink is."""
    while line.size > 1 and (over := overflow(extent(line).ink)) > 1:
        line = replace(line, size=max(1, min(line.size - 1, int(line.size / over))))
    return line


def _overflow(ink: Rect, room: Rect) -> float:
    return max(ink.width / max(1, room.width), ink.height / max(1, room.height))


def _slices(start: int, length: int, longest_end: int) -> list[tuple[int, int, int]]:
    """A length as an end (0), middles (1) and the other end (2), each with its start and size."""
    end, step = min(longest_end, length // 2), _LONGEST_GLOW_PIECE
    last = start + length - end
    middles = [(1, at, min(step, last - at)) for at in range(start + end, last, step)]
    return [(0, start, end), *middles, (2, last, end)]
