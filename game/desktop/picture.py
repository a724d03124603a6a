"""Decides what is in the window: black, or the game's view under its menus and captions."""

import gc
import math
from dataclasses import replace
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
from game.desktop.presses import keycaps, latest_presses
from game.drawing.effects import ease_out, progress, show
from game.drawing.view import View
from game.drawing.widgets import BLACK, MUTED, RED, Box, Label, colour, panel
from game.drawing.window import Window

LOBBY_SKY = colour("#0b0f1c")
NOTHING = Offer()
HEARD_ONLY = ("volume.", "speech.rate")  # settings
FADE = 0.22  # seconds
LAST_ACT = 0.55  # seconds of play before a result's card, within the time in which it takes no presses
REFRESH = 0.5  # seconds; a still picture is drawn again in case another window has been over it


class Picture:
    def __init__(self, window: Window, director: Director, dev: bool = False) -> None:
        self.window, self._director = window, director
        self.view: View | None = None
        self.no_audio = self.no_system_voice = False
        self._overlay: Overlay | None = None
        self._caption = NodePath("caption")
        self._keys: dict[str, object] = {}
        self._notes = Label(window.flat.attach_new_node("notes", 3), size=0.045, align="left", shadow=True)
        self._dev, self._frame_time, self._rendered = dev, 0.0, 0.0
        self._flashes, self._page_turns = FlashGuard(), FlashGuard()
        self._keycaps = NodePath("presses")
        self._veil = panel(window.flat.attach_new_node("veil", 4), Box(0, 0, 100, 100), LOBBY_SKY, 0)
        self._pointer: tuple[float, float] | None = None
        self._rehearsed: set[type[View]] = set()
        self._since: dict[str, float] = {}
        self._looked = -math.inf  # the tick of the last `draw`

    @property
    def director(self) -> Director:
        """Of the run that is drawn."""
        return self._director

    def draw(self) -> None:
        """In the dark this costs next to nothing, and renders only when something has changed."""
        began, director, window = perf_counter(), self.director, self.window
        settings, shown = director.session.settings, director.shown
        if self._changed("fullscreen", settings["picture.fullscreen"]):
            window.fill_screen(settings["picture.fullscreen"])
        window.fit()
        offer, age = self._screen() if shown or self.no_audio else (NOTHING, math.inf)
        modal = bool(offer.entries or offer.title)
        shot = (director.game, modal, offer.layout, bool(offer.summary)) if shown else modal
        if not self._flashes.allows(shot, director.now):
            return
        look = (shown, window.size, settings.revision, self.no_audio)
        if self._changed("view", self._view_key() if shown else None):
            self._build_view(shown)
        if self._changed("overlay", (look, offer, director.session.input.device, self.view)):
            self._build_overlay(offer)
        assert self._overlay
        if not self._page_turns.allows(self._overlay.page, director.now):
            return
        # A shaded view stands still, as shading every frame is too slow without a GPU.
        moving = self.view and self._changed("moment", (self.view, None if modal else director.game.now))
        changes = [
            moving,
            self._caption_speech(self._overlay),
            self._animate(self._overlay, age),
            self._fade(self._overlay),
            self._show_presses(not modal),
        ]
        self._looked = director.now
        if not (any(changes) or self._dev or (shown and began - self._rendered > REFRESH)):
            return
        self._write_notes()
        if self.view and (moving or not modal):
            self.view.draw(director.game.now)
        window.render()
        self._rendered = perf_counter()
        self._frame_time += (self._rendered - began - self._frame_time) / 20

    def button(self, x: float, y: float) -> Command | None:
        if self._overlay and (command := self._overlay.command(x, y)):
            return command
        buttons = self.view.buttons if self._reachable and self.view else ()
        return next((button.target for button in buttons if button.hit(x, y)), None)

    def hover(self, point: tuple[float, float] | None) -> None:
        """The pointer has moved, or left the window."""
        self._pointer = point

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

    def _age(self, name: str, key: object) -> float:
        """Seconds since `key` changed, which is taken to have been just after the last frame."""
        if self._changed(name, key):
            self._since[name] = self._looked
        return (self.director.now - self._since[name]) * clock.TICK

    def _screen(self) -> tuple[Offer, float]:
        """What is on offer, and for how long it has been shown. A result lets the action finish first."""
        offer = self.director.top.offer
        age = self._age("screen", (self.director.game, offer.layout, offer.title))
        if offer.summary:  # by its own age, so that it is celebrated only once
            age = self._age("result", (id(offer.summary), offer.summary)) - LAST_ACT
        return offer if age >= 0 else NOTHING, min(age, clock.seconds(self.director.now))

    def _build_overlay(self, offer: Offer) -> None:
        before, floor = self._overlay, self.view.floor if self.view else 0
        if before:
            before.hover(None)  # which may be on one of the view's buttons
            before.root.remove_node()
        scroll = before.scroll if before and before.offer.title == offer.title else 0
        if self.view and self.view.draws(offer):
            offer = replace(offer, hints={})
        layout = layout_for(offer, bool(self.view))
        self._overlay = layout(self.window, self.director.game, offer, floor, scroll)
        if self.view:
            self.view.shade(self._overlay.modal)
            for part in (self.view.world, self.view.hud):
                show(part, not layout.hides_view)
        if self.director.session.input.device != "pointer":
            self._pointer = None  # a mouse that is only lying there would look like a second focus

    # Each of these brings one part up to date, and returns whether it has changed.

    def _caption_speech(self, overlay: Overlay) -> bool:
        director, shown = self.director, self.director.shown
        said = being_said(director)
        if self.view and director.top is director.game:
            said = self.view.caption(said)
        unheard = self.no_audio or (self.no_system_voice and said and not said.clips)
        captioned = unheard or (shown and director.session.settings["picture.captions"])
        awaited = (shown or self.no_audio) and director.top.offer.summary and not overlay.modal
        if said and not director.stack.in_aside and (awaited or overlay.shows(said.text)):
            said = None
        words = (said, sound_caption(director) if shown or self.no_audio else "") if captioned else (None, "")
        if changed := self._changed("caption", (overlay, words)):
            self._caption.remove_node()
            self._caption = caption(self.window, director, overlay.floor, *words)
        return changed

    def _animate(self, overlay: Overlay, age: float) -> bool:
        still = self.director.session.settings["picture.still"]
        age = overlay.moves_for if still else min(max(0, age), overlay.moves_for)
        if posed := self._changed("pose", (overlay, age)):
            overlay.animate(age)
        answers = self.view.buttons if self.view and self.view.draws(self.director.top.offer) else ()
        buttons = (*overlay.buttons, *answers)
        under = next((each for each in buttons if self._pointer and each.hit(*self._pointer)), None)
        if hovered := self._changed("hover", (overlay, under)):
            overlay.hover(under)
        return posed or hovered

    def _fade(self, overlay: Overlay) -> bool:
        """A game or the lobby comes up out of the dark, and the shade comes down over play."""
        director = self.director
        ages = self._age("game", director.game), self._age("shade", overlay.modal)
        fades = director.shown and not director.session.settings["picture.still"]
        risen, shaded = (progress(age, 0, FADE) if fades else 1 for age in ages)
        if changed := self._changed("fade", (overlay, risen, shaded if overlay.modal else 1)):
            show(self._veil, risen < 1)
            self._veil.set_alpha_scale(1 - risen)
            overlay.shade.set_alpha_scale(ease_out(shaded))
        return changed

    def _show_presses(self, in_play: bool) -> bool:
        director = self.director
        wanted = in_play and director.shown and director.session.settings["picture.presses"]
        presses = latest_presses(director) if wanted else ()
        if changed := self._changed("presses", (presses, self.window.size)):
            self._keycaps.remove_node()
            self._keycaps = keycaps(self.window, director, presses)
        return changed

    def _view_key(self) -> object:
        """All that a view is built from. It is slow to build, and a volume's slider may be being dragged."""
        settings, stage = self.director.session.settings, self.director.game
        seen = [settings[key] for key in settings.known if not key.startswith(HEARD_ONLY)]
        return self.window.size, seen, stage, stage.scene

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
        if self.view and type(self.view) not in self._rehearsed:
            self._rehearsed.add(type(self.view))
            self.view.draw(stage.now)
            self.window.rehearse(self.view.world, self.view.hud)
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
