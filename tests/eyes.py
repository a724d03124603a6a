"""WCAG's measures of contrast and flashing, taken from rendered pixels."""

from collections import deque

import numpy as np

from game.core.base import clock

LEVELS = np.arange(256) / 255
LINEAR = np.where(LEVELS <= 0.04045, LEVELS / 12.92, ((LEVELS + 0.055) / 1.055) ** 2.4).astype(np.float32)
WEIGHTS = np.array([0.2126, 0.7152, 0.0722], np.float32)


def luminance(pixels):
    return LINEAR[pixels] @ WEIGHTS


def contrasts(screen):
    """For each text that is showing, its contrast at the worst pixel under it.

    The frame is drawn without its text, and again with each letter as a solid block. So whatever is behind
    or over a text counts, and its shadow and soft edges don't. A text that can't be seen at all has 1.
    """
    labels, window = screen.labels(), screen.window
    if screen.picture._overlay.modal:  # the view is shaded on purpose, and not in use
        labels = [label for label in labels if not screen.view or not screen.view.hud.is_ancestor_of(label)]
    shadowed = [
        (label.node(), tuple(label.node().get_shadow())) for label in labels if label.node().has_shadow()
    ]
    for node, _ in shadowed:
        node.clear_shadow()
    for label in labels:
        label.hide()
    ground, found = screen.rendered(), []
    for label in labels:
        label.show()
        label.set_texture_off(1)
    ink = screen.rendered()
    for label in labels:
        label.clear_texture()
        low, high = label.get_tight_bounds(window.flat)
        (left, top), (right, bottom) = screen.pixel(low.x, high.z), screen.pixel(high.x, low.z)
        box = np.s_[max(top, 0) : bottom, max(left, 0) : right]
        inked = (ink[box] != ground[box]).any(axis=2)
        pair = luminance(ink[box][inked]) + 0.05, luminance(ground[box][inked]) + 0.05
        ratios = np.maximum(*pair) / np.minimum(*pair)
        found.append((float(ratios.min()) if inked.any() else 1.0, label.node().get_wtext()))
    for node, offset in shadowed:
        node.set_shadow(*offset)
    return found


class Swings:
    """Counts each pixel's changes of direction over the last second. Two make a flash."""

    def __init__(self, rate, least):
        self.least, self.recent = least, deque(maxlen=rate)
        self.low = None

    def add(self, value, counts):
        """A change counts if `counts` is true at either end of it. Returns the totals."""
        if self.low is None:
            self.low, self.high, self.counted = value, value, counts
            self.way = np.zeros(value.shape, np.int8)
        up = (self.way <= 0) & (value - self.low >= self.least)
        down = (self.way >= 0) & (self.high - value >= self.least)
        self.recent.append((up | down) & (counts | self.counted))
        self.way = np.where(up, 1, np.where(down, -1, self.way))
        self.low = np.where(down, value, np.minimum(self.low, value))
        self.high = np.where(up, value, np.maximum(self.high, value))
        extreme = np.where(self.way > 0, value >= self.high, value <= self.low)
        self.counted = np.where(extreme, counts, self.counted)
        return np.sum(self.recent, axis=0, dtype=np.uint8)


class Flashes:
    """Give it every frame. `area` is the most of any patch that has flashed over three times in a second.

    A patch is a third of the window each way, and WCAG allows a quarter of it. WCAG adds up flashes that are
    concurrent, which is taken to mean pixels whose last changes were both up, or both down.
    """

    ALLOWED = 0.25

    def __init__(self, rate):
        self._general, self._red = Swings(rate, 0.1), Swings(rate, 20)
        self.area, self.frames = 0.0, 0

    def add(self, pixels):
        self.frames += 1
        light = luminance(pixels)
        red, green, blue = np.moveaxis(LINEAR[pixels], 2, 0)
        general = self._general.add(light, light < 0.8)
        reds = self._red.add(np.maximum(0, red - green - blue) * 320, red >= 0.8 * (red + green + blue))
        for swings, totals in ((self._general, general), (self._red, reds)):
            for way in (1, -1):
                self.area = max(self.area, fullest_patch((totals > 6) & (swings.way == way)))


def fullest_patch(marked):
    high, wide = (side // 3 for side in marked.shape)
    sums = np.pad(marked.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    patches = sums[high:, wide:] - sums[:-high, wide:] - sums[high:, :-wide] + sums[:-high, :-wide]
    return float(patches.max() / (high * wide))


def film(player, rate, frame):
    """From now on, call `frame` `rate` times a second of the virtual clock, whoever is playing."""
    director, advance, apart = player.director, player.director.advance, clock.ticks(1 / rate)

    def advance_by_frames(ticks):
        while ticks > 0 and director.stack:
            step = min(ticks, apart - director.now % apart)
            advance(step)
            ticks -= step
            if director.now % apart == 0:
                frame()

    director.advance = advance_by_frames


def watch_flashes(screen, rate):
    flashes = Flashes(rate)
    film(screen.player, rate, lambda: flashes.add(screen.pixels()))
    return flashes
