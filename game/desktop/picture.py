"""Decides what is in the window: black, or the game's view under its menus and captions."""

import gc
import math
from time import perf_counter

from panda3d.core import NodePath, RenderState

from game import catalog
from game.core.base import clock
from game.core.base.actions import Action, Command
from game.core.script.scene import Offer
from game.core.shell.director import Director
from game.desktop.captions import being_said, caption, sound_caption
from game.desktop.flash_guard import FlashGuard
from game.desktop.overlay import layout_for
from game.desktop.overlay.base import Overlay
from game.drawing.view import View
from game.drawing.widgets import BLACK, MUTED, RED, Label, colour
from game.drawing.window import Window

LOBBY_SKY = colour("#0b0f1c")
NOTHING = Offer()
REFRESH = 0.5  # seconds; a still picture is drawn again in case another window has been over it


class Picture:
    def __init__(self, window: Window, director: Director, dev: bool = False) -> None:
        self.window, self.director = window, director
        self.view: View | None = None
        self.no_audio = self.no_system_voice = False
        self._overlay: Overlay | None = None
        self._caption: NodePath | None = None
        self._keys: dict[str, object] = {}
        self._notes = Label(window.flat.attach_new_node("notes", 3), size=0.045, align="left", shadow=True)
        self._dev, self._frame_time, self._rendered = dev, 0.0, 0.0
        self._flashes = FlashGuard()
        self._opened = 0  # the tick at which the overlay's screen was first shown

    def draw(self) -> None:
        """In the dark this costs next to nothing, and renders only when something has changed."""
        began, director, window = perf_counter(), self.director, self.window
        settings, shown = director.session.settings, director.shown
        if self._changed("fullscreen", settings["picture.fullscreen"]):
            window.fill_screen(settings["picture.fullscreen"])
        window.fit()
        offer = director.top.offer if shown or self.no_audio else NOTHING
        modal = bool(offer.entries or offer.title)
        if not self._flashes.allows((shown, modal), director.now):
            return
        look = (shown, window.size, settings.revision, self.no_audio)
        if self._changed("view", (look, director.game, director.game.scene) if shown else look):
            self._build_view(shown)
        if self._changed("overlay", (look, offer, director.session.input.device, self.view)):
            if self._overlay:
                self._overlay.root.remove_node()
            floor = self.view.floor if self.view else 0
            self._overlay = layout_for(offer)(window, director.game, offer, floor)
        assert self._overlay
        if self._changed("screen", (director.game, offer.layout, offer.title)):
            self._opened = director.now
        age = math.inf if settings["picture.still"] else clock.seconds(director.now - self._opened)
        age = min(age, self._overlay.moves_for)
        if posed := self._changed("pose", (self._overlay, age)):
            self._overlay.animate(age)
        # A shaded view stands still, as shading every frame is too slow without a GPU.
        moving = self.view and self._changed("moment", (self.view, None if modal else director.game.now))
        said = being_said(director)
        unheard = self.no_audio or (self.no_system_voice and said and not said.clips)
        captioned = unheard or (shown and settings["picture.captions"])
        words = (said, sound_caption(director) if shown or self.no_audio else "") if captioned else (None, "")
        if self._changed("caption", (self._overlay, words)):
            if self._caption:
                self._caption.remove_node()
            self._caption = caption(window, director, self._overlay.floor, *words)
            self._write_notes()
        elif self._dev:
            self._write_notes()
        elif not (moving or posed) and not (shown and began - self._rendered > REFRESH):
            return
        if self.view and (moving or not modal):
            self.view.draw(director.game.now)
        window.render()
        self._rendered = perf_counter()
        self._frame_time += (self._rendered - began - self._frame_time) / 20

    def button(self, x: float, y: float) -> Command | None:
        buttons = [
            *(self._overlay.buttons if self._overlay else ()),
            *(self.view.buttons if self._reachable and self.view else ()),
        ]
        return next((button.target for button in buttons if button.hit(x, y)), None)

    def target(self, x: float, y: float) -> str | None:
        return self.view.target(x, y) if self.view and self._reachable else None

    def dragged(self, target: str, direction: Action) -> str | None:
        return self.view.dragged(target, direction) if self.view else None

    @property
    def _reachable(self) -> bool:
        return not (self._overlay and self._overlay.modal)

    def _changed(self, name: str, key: object) -> bool:
        changed, self._keys[name] = self._keys.get(name) != key, key
        return changed

    def _build_view(self, shown: bool) -> None:
        if self.view:
            self.view.close()
            self.view = None
            gc.collect()  # its parts refer to each other, and would hold their meshes for minutes
            RenderState.clear_cache()  # or states that were combined in it hold on to one another
        for scene, name in ((self.window.world, "view"), (self.window.flat, "hud")):
            scene.find_all_matches(name).detach()  # left by a view that failed while it was being built
        stage = self.director.game
        has_view = shown and stage.game != "lobby"
        self.view = (
            catalog.find(stage.game).module(stage.scene.view).View(self.window, stage) if has_view else None
        )
        self.window.output.set_clear_color(self.view.sky if self.view else LOBBY_SKY if shown else BLACK)

    def _write_notes(self) -> None:
        director = self.director
        notes = [director.session.book.text("common.fault.no_audio")] if self.no_audio else []
        if self._dev:
            state = {key: value for key, value in director.game.scene.fields().items() if key != "board"}
            notes.append(
                f"{director.game.game} {director.top.phase} {state} {self._frame_time * 1000:.1f} ms"
            )
        self._notes.set(" · ".join(notes), RED if self.no_audio else MUTED)
        self._notes.move(0.03 - self.window.half[0], self.window.half[1] - 0.035)
