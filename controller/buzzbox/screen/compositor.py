"""Paints a canvas's layers, touching only what differs from the last frame."""

from itertools import zip_longest

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, SRCALPHA, Rect, Surface

from buzzbox.screen.backdrop import Backdrop, Scenery
from buzzbox.screen.canvas import Layer
from buzzbox.screen.theme import Colour

_NEAR = 96  # pixels: a row of tiles is quicker painted as one area than one by one
_MOST_WASTED = 12_000  # pixels that may be painted needlessly, to make one area of two
_MOST_AREAS = 400


class Compositor:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.has_painted = False
        self.backdrop = Backdrop(surface.size)
        self._shown: set[Layer] = set()
        self._opened: list[Rect] | None = []  # where the picture is up to date, if not everywhere

    def start_afresh(self) -> None:
        self._opened = []

    def paint(
        self, layers: list[Layer], scenery: Scenery, opened: list[Rect] | None = None
    ) -> list[Rect]:
        """Gives the areas that changed. During a wipe, only those that are `opened` are painted."""
        surface, wanted = self.surface, set(layers)
        if scenery != self.backdrop.scenery:
            self.backdrop.scenery = scenery
            self.start_afresh()
        changed = [Rect(place) for _, place, _ in wanted ^ self._shown]
        changed.sort(key=_size, reverse=True)  # most then lie inside one that is there already
        # After a cut, sorting out hundreds of areas takes longer than painting them all as one.
        changed = [changed[0].unionall(changed)] if len(changed) > _MOST_AREAS else _merged(changed)
        if opened is not None:
            changed = _in_a_wipe(changed, self._opened or [], opened)
        elif self._opened is not None:
            changed = _rest_of_a_wipe(changed, self._opened, surface.get_rect())
        self._shown, self._opened, self.has_painted = wanted, opened, True
        if changed:
            places, backdrop = [Rect(layer[1]) for layer in layers], self.backdrop.made()
            for area in changed:
                self._repaint(area, layers, places, backdrop)
        surface.set_clip(None)
        return changed

    def _repaint(
        self, area: Rect, layers: list[Layer], places: list[Rect], backdrop: Surface
    ) -> None:
        surface, hits = self.surface, area.collidelistall(places)
        # What lies under a flat colour or a photo need not be painted.
        for cover in reversed(hits):
            source = layers[cover][0]
            is_opaque = not (isinstance(source, Surface) and source.get_flags() & SRCALPHA)
            if is_opaque and _hides_much(places[cover], area):
                covered = places[cover].clip(area)
                for strip in _around(covered, area) if covered != area else ():
                    self._repaint(strip, layers, places, backdrop)
                area, hits = covered, hits[hits.index(cover) :]
                surface.set_clip(area)
                break
        else:
            surface.set_clip(area)
            surface.blit(backdrop, area, area)
        for index in hits:
            source, place, opacity = layers[index]
            if not isinstance(source, Surface):
                if part := area.clip(place):
                    _fill(surface, source, part)
            elif opacity < 255 and source.get_flags() & SRCALPHA:
                source.set_alpha(opacity)
                surface.blit(source, places[index])
                source.set_alpha(255)
            else:
                surface.blit(source, places[index])


def _in_a_wipe(changed: list[Rect], before: list[Rect], now: list[Rect]) -> list[Rect]:
    """What has changed where it was open already, and what has opened since."""
    areas = [area.clip(before[n]) for area in changed for n in area.collidelistall(before)]
    for old, new in zip_longest(before, now):
        if new and new != old:
            areas += _around(old, new) if old else [new]
    return areas


def _rest_of_a_wipe(changed: list[Rect], opened: list[Rect], screen: Rect) -> list[Rect]:
    shut = [screen]
    for area in filter(None, opened):
        for index in reversed(area.collidelistall(shut)):
            part = shut.pop(index)
            shut += _around(area.clip(part), part)
    # One that was cut short early is quicker painted whole than in many pieces.
    if sum(map(_size, shut)) > _size(screen) / 2:
        return [screen]
    return _in_a_wipe(changed, opened, opened) + shut


def _hides_much(place: Rect, area: Rect) -> bool:
    hidden = place.clip(area)
    return hidden == area or _size(hidden) > 60_000


def _fill(surface: Surface, colour: Colour, area: Rect) -> None:
    # Two blends measure as quick as SDL's own fill of a wide area, and ten times as quick for a
    # tall and narrow one.
    surface.fill(0, area, BLEND_RGB_MULT)
    surface.fill(colour, area, BLEND_RGB_ADD)


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    strips = (
        Rect(outer.x, outer.y, outer.width, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.x - outer.x, inner.height),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip]


def _merged(areas: list[Rect]) -> list[Rect]:
    """Fewer areas that cover these. Two that cross are left apart, since both fill a big box."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        for index in area.collidelistall(merged):
            if merged[index].contains(area):
                break
        else:
            while (near := _neighbour(area, merged)) is not None:
                area.union_ip(merged.pop(near))
            merged.append(area)
    return merged


def _neighbour(area: Rect, others: list[Rect]) -> int | None:
    for index in area.inflate(_NEAR, 0).collidelistall(others):
        other = others[index]
        if _size(area.union(other)) <= _size(area) + _size(other) + _MOST_WASTED:
            return index
    return None


def _size(area: Rect) -> int:
    return area.width * area.height
