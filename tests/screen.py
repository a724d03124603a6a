"""A player's picture in an offscreen window, which needs no display, GPU or system package."""

import numpy as np
from panda3d.core import Filename, PNMImage

from game.desktop.picture import Picture
from game.desktop.pointer import Pointer
from game.drawing.window import Window


class Screen:
    def __init__(self, player, size=(640, 360), offscreen=True, picture=Picture):
        self.player, self.window = player, Window("test", size, offscreen)
        self.picture = picture(self.window, player.director)
        self.pointer = Pointer(player.director, self.picture)
        self._now = 0  # seconds, for the pointer

    @property
    def view(self):
        self.picture.draw()
        return self.picture.view

    def pixels(self):
        """Rows of RGB, from the top."""
        self.picture.draw()
        return self._shot()

    def rendered(self):
        """The pixels of the scene graph as it stands, which a test may have changed."""
        self.window.render()
        return self._shot()

    def pixel(self, x, y):
        """The column and row of a point of the flat layer."""
        width, height = self.window.size
        unit = min(width, height) / 2
        return round(width / 2 + x * unit), round(height / 2 - y * unit)

    def _shot(self):
        shot = self.window.output.get_screenshot()
        rows = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)
        return rows.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1]

    def save(self, path):
        self.picture.draw()
        shot = PNMImage()
        self.window.output.get_screenshot(shot)
        shot.remove_alpha()
        shot.write(Filename.from_os_specific(str(path)))

    def labels(self):
        """The node of every piece of text that is showing."""
        self.picture.draw()
        nodes = self.window.flat.find_all_matches("**/+TextNode")
        return [node for node in nodes if not node.is_hidden() and node.node().get_wtext()]

    def texts(self):
        return [label.node().get_wtext() for label in self.labels()]

    def click(self, x, y):
        """At a point of the flat layer. Returns what was heard."""
        return self.drag(x, y, x, y)

    def drag(self, x, y, to_x, to_y):
        self.picture.draw()
        start = len(self.player.heard)
        self._now += 2
        self.pointer.down(x, y, self._now)
        self.pointer.up(to_x, to_y, self._now + 0.1)
        self.pointer.follow(to_x, to_y, self._now + 1)
        self.player.do("wait 0.002")
        return type(self.player.heard)(self.player.heard[start:])

    def click_text(self, text):
        return self.click(*self.place_of(text))

    def place_of(self, text):
        node = next(label for label in self.labels() if label.node().get_wtext() == text)
        low, high = node.get_tight_bounds(self.window.flat)
        return (low.x + high.x) / 2, (low.z + high.z) / 2
