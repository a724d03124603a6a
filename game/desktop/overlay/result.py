"""How a game ended: a card that celebrates or commiserates."""

import math
from collections.abc import Sequence
from random import Random
from typing import cast

from panda3d.core import NodePath

from game.core.content.phrases import Phrase, Speech, joined, line
from game.core.kit.levels import MOST_STARS
from game.core.script.scene import Summary
from game.desktop.overlay.base import CARD, CORNER
from game.desktop.overlay.notice import Notice
from game.drawing.effects import ease_out, faded, mix, overshoot, progress, show
from game.drawing.shapes import beam, disc, halo, slab, smooth, star
from game.drawing.widgets import BLACK, GOLD, INK, MUTED, RAISED, WHITE, Box, Button, Label, colour, panel

# The banner and its text: for a win, a loss, and a game that only ever runs out.
BANNERS = {True: (GOLD, INK), False: (colour("#5a2a3c"), WHITE), None: (colour("#31509e"), WHITE)}
CONFETTI = [GOLD, *map(colour, ("#ff7b9c", "#6fd6ff", "#7be0a4", "#c3a1ff"))]
AMBER, ROSE = colour("#e09f2d"), colour("#ff9db1")
COUNT, STAMP, BETWEEN = 0.7, 0.18, 0.17  # seconds
SCORES = (".score", ".total", ".points")  # end the ids of lines that give a score and nothing else
RAYS, SUNLIGHT = 24, colour("#ffdb5c")


class Result(Notice):
    moves_for = 1.2

    def lay_out(self) -> None:
        self._summary = summary = self.offer.summary or Summary()
        self._stamps: list[tuple[NodePath, float]] = []
        self._score: Label | None = None
        self._confetti: list[tuple[NodePath, float, float, float]] = []  # where each ends, and its turn
        self._rays = self.root.attach_new_node("rays")
        if summary.radiant and not self.contrast:
            self._shine()
        if (summary.won or summary.record) and not self.contrast:
            self._scatter()
        super().lay_out()

    def shows(self, sentence: str) -> bool:
        return True

    def lowest(self) -> float:
        return self.floor

    def fill(self) -> float:
        summary, y = self._summary, self._banner()
        if summary.stars is not None:
            y = self._stars(summary.stars, y)
        if summary.score is not None or summary.grade:
            y = self._figures(y)
        if summary.record:
            y = self._ribbon(self.book.text("common.shown.record"), y)
        y = self.paragraphs(self._undrawn(self.offer.text), y - 0.015)
        for name in summary.earned:
            y = self._medal(self.book.text(line("common.shown.earned", name=name)), y)
        return y

    def main_button(self, box: Box) -> Button:
        if self._summary.won and not self.contrast:  # a golden light on the way onwards
            halo(self.body, box, faded(GOLD, 0.55), 0.03, 0.06 if self._summary.radiant else 0.03)
        return super().main_button(box)

    def animate(self, age: float) -> None:
        super().animate(age)
        if self._score:
            self._score.set(f"{round((self._summary.score or 0) * ease_out(progress(age, 0.1, COUNT))):,}")
        between = min(BETWEEN, (self.moves_for - 0.25 - STAMP) / max(1, len(self._stamps)))
        for turn, (stamp, size) in enumerate(self._stamps):
            part = progress(age, 0.25 + turn * between, STAMP)
            show(stamp, part)
            stamp.set_scale(mix(size, 1, overshoot(part)))
        flown = progress(age, 0, self.moves_for)
        self._rays.set_scale(mix(0.4, 1, ease_out(flown)))
        self._rays.set_r(12 * ease_out(flown))
        for piece, x, y, spin in self._confetti:
            piece.set_pos(x * ease_out(flown), 0, (y + 0.4) * ease_out(flown) - 0.4 * flown**2)
            piece.set_r(spin * ease_out(flown))

    def _undrawn(self, speeches: Sequence[Speech]) -> list[Speech]:
        """Without the sentences, or parts of one, that the banner, ribbon, stars and score stand for."""
        left: list[Speech] = []
        for speech in speeches:
            if isinstance(speech, Phrase) and speech.id == joined().id:
                parts = self._undrawn(cast(Sequence[Speech], speech.slots["parts"]))
                left += [joined(*parts)] if parts else []
            elif not self._is_drawn(speech):
                left.append(speech)
        return left

    def _is_drawn(self, speech: Speech) -> bool:
        summary = self._summary
        if not isinstance(speech, Phrase):
            return speech == "common.result.record" and summary.record
        if speech.id == "story.result.ending":
            return speech.slots["title"] == self.offer.title
        if speech.id.endswith(SCORES):
            return [*speech.slots.values()] == [summary.score]
        return speech.id == "campaign.stars.won" and bool(summary.stars)

    def _stamp(self, x: float, y: float, size: float) -> NodePath:
        """A node that comes down on the card in its turn, from `size` times its own."""
        stamp = self.body.attach_new_node("stamp")
        stamp.set_pos(x, 0, y)
        self._stamps.append((stamp, size))
        return stamp

    def _banner(self) -> float:
        ground, ink = BANNERS[self._summary.won]
        height = 0.22
        slab(self.body, Box(0, -height / 2, self.width, height), ground, CORNER)
        panel(self.body, Box(0, -0.75 * height, self.width, height / 2), ground, 0)
        title = Label(self.body, "", 0, -height / 2, 0.11, ink)
        title.fit(self.book.text(self.offer.title or ""), self.inner)
        return -height - 0.035

    def _stars(self, won: int, top: float) -> float:
        for place in range(MOST_STARS):
            side = place - (MOST_STARS - 1) / 2
            x, y, radius = 0.31 * side, top - 0.15 - 0.025 * abs(side), 0.14 - 0.025 * abs(side)
            star(self.body, x, y, radius, MUTED if self.contrast else RAISED).set_r(12 * side)
            star(self.body, x, y, 0.8 * radius, BLACK if self.contrast else INK).set_r(12 * side)
            if place < won:
                stamp = self._stamp(x, y, 1.5)
                stamp.set_r(12 * side)
                star(stamp, 0, 0, 1.04 * radius, AMBER)
                star(stamp, 0, 0, 0.84 * radius, GOLD)
        return top - 0.29

    def _figures(self, top: float) -> float:
        score, grade, y, x = self._summary.score, self._summary.grade, top - 0.125, 0.0
        if score is not None:
            self._score = Label(self.body, f"{score:,}", 0, y, 0.19)
            x = min(self._score.width / 2 + 0.24, self.inner / 2 - 0.12)
        if grade:
            stamp, tint = self._stamp(x, y, 1.35), GOLD if self._summary.won is not False else ROSE
            star(stamp, 0, 0, 0.13, tint, 18, 0.9)
            disc(stamp, 0, 0, 0.102, BLACK if self.contrast else CARD)
            Label(stamp, "", 0, 0, 0.125, tint).fit(self.book.text(grade), 0.17)
            stamp.set_r(-10)
        return top - 0.25

    def _ribbon(self, text: str, top: float) -> float:
        half = 0.046 * self.scale
        stamp = self._stamp(0, top - half - 0.005, 1.25)
        end = Label(stamp, text, size=0.056 * self.scale, tint=INK).width / 2 + 0.12
        right = [(end, -half), (end - 0.04, 0), (end, half)]
        smooth(stamp, [*right, *((-x, -y) for x, y in right)], ROSE)
        return top - 2 * half - 0.02

    def _medal(self, text: str, top: float) -> float:
        height = 0.1 * self.scale
        stamp = self._stamp(0, top - height / 2 - 0.012, 0.6)
        name = Label(stamp, "", 0.04, 0, 0.054 * self.scale, GOLD)
        name.fit(text, self.inner - 0.2)
        width = min(name.width + 0.2, self.inner)
        slab(stamp, Box(0, 0, width, height), INK, height / 2)
        disc(stamp, 0.06 - width / 2, 0, 0.036, GOLD)
        star(stamp, 0.06 - width / 2, 0, 0.025, INK)
        return top - height - 0.015

    def _shine(self) -> None:
        """Long and short rays, which begin under the card's edge, as every pixel that is covered costs."""
        self._rays.set_z((self.top + self.bottom) / 2)
        for index in range(RAYS):
            far, degrees = (1.4, 4) if index % 2 else (1.9, 9)
            beam(self._rays, 0.4, far, degrees, SUNLIGHT).set_r(360 * index / RAYS)

    def _scatter(self) -> None:
        """It bursts from behind the card, and comes to rest."""
        dice, count = Random(0), 44
        for index in range(count):
            angle, reach = math.tau * index / count, dice.uniform(0.7, 1)
            x, y = (reach * max(-1, min(1, 1.4 * side)) for side in (math.cos(angle), math.sin(angle)))
            piece = slab(self.root, Box(0, 0, dice.uniform(0.03, 0.06), 0.022), dice.choice(CONFETTI), 0)
            self._confetti.append(
                (piece, x * self.half_width * 0.92, y * self.top * 0.92, dice.uniform(-540, 540))
            )
