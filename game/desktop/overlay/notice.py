"""A question on a card, with its answers as buttons."""

from collections.abc import Collection, Sequence

from game.core.base.actions import Action
from game.core.content.phrases import Speech
from game.desktop.overlay.base import MARGIN, Overlay
from game.drawing.effects import ease_out, mix, progress
from game.drawing.widgets import GOLD, INK, Box, Button, Label

POP = 0.18  # seconds


class Notice(Overlay):
    """The card is filled from 0 downwards, and then shrunk if it must be to fit the window."""

    moves_for = POP

    def own_hints(self) -> Collection[Action]:
        return self.offer.hints if self.offer.title else ()

    def shows(self, sentence: str) -> bool:
        return sentence in map(self.book.text, self.offer.text)

    def lay_out(self) -> None:
        self.width = min(2 * (self.half_width - MARGIN), 1.86 * self.scale)
        self.inner = self.width - 0.16
        self.stand = self.root.attach_new_node("stand")
        self.body = self.stand.attach_new_node("notice")
        ground = self.body.attach_new_node("ground", -2)
        height = 0.06 - self._answers(self.fill())
        self.card(ground, Box(0, -height / 2, self.width, height))
        self.body.set_z(height / 2)
        top = self.top - MARGIN
        self._size = min(1, (top - self.lowest()) / height)
        self.stand.set_z(min((top + self.bottom) / 2, top - height * self._size / 2))

    def lowest(self) -> float:
        return self.bottom

    def fill(self) -> float:
        """All but the buttons. Returns where it ends."""
        title = self.title(self.body, 0.09)
        title.move(0, -0.13)
        return self.paragraphs(self.offer.text, -0.1 - title.height)

    def animate(self, age: float) -> None:
        self.stand.set_scale(self._size * mix(0.88, 1, ease_out(progress(age, 0, POP))))

    def paragraphs(self, speeches: Sequence[Speech], y: float) -> float:
        size = 0.056 * self.scale
        for speech in speeches:
            text = self.book.text(speech)
            y -= Label(self.body, text[:300], 0, y - 0.675 * size, size, width=self.inner).height + 0.012
        return y

    def main_button(self, box: Box) -> Button:
        button, (key, text) = self.button(Action.TAP, box, GOLD, self.body), self.hint_words(Action.TAP)
        name = Label(button.node, key, box.width / 2 - 0.05, box.y, 0.05 * self.scale, INK, "right")
        Label(button.node, "", 0, box.y, 0.072 * self.scale, INK).fit(text, box.width - 2 * name.width - 0.16)
        return button

    def _answers(self, y: float) -> float:
        if Action.TAP in self.offer.hints:
            height = 0.15 * self.scale
            self.main_button(Box(0, y - 0.04 - height / 2, self.inner - 0.3, height))
            y -= height + 0.055
        if others := [action for action in self.offer.hints if action is not Action.TAP]:
            rows = self.body.attach_new_node("answers")
            y -= self.hint_rows(rows, others, self.inner, 0) + 0.015
            rows.set_z(y)
        return y
