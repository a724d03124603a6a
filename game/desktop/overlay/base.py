"""What every layout is given, and what it may take over. By itself it is the key hints over play."""

from collections.abc import Collection

from panda3d.core import NodePath

from game.core.base.actions import Action, Command
from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.drawing.widgets import BLACK, GOLD, RAISED, WHITE, Box, Button, Colour, Label, colour, panel
from game.drawing.window import Window

MARGIN = 0.04
CARD, SHADE, SHEEN = colour("#1a2133"), colour("#05070d", 0.72), colour("#ffffff", 0.1)


class Overlay:
    """Built afresh whenever what it shows changes, such as the entry in focus."""

    moves_for = 0.0  # seconds from when its screen opens in which `animate` is called

    def __init__(self, window: Window, stage: Stage, offer: Offer, floor: float) -> None:
        self.root = window.flat.attach_new_node("overlay", 1)
        self.window, self.session, self.game, self.offer = window, stage.session, stage.game, offer
        self.book, (self.half_width, self.top) = stage.session.book, window.half
        self.buttons: list[Button] = []
        self.modal = bool(offer.entries or offer.title)  # the view beneath takes no clicks
        self.contrast = stage.settings["picture.contrast"]
        caption_size = stage.settings["picture.caption_size"]
        self.scale = 1.3 if self.contrast or caption_size > 1 else 1  # of text
        self._sheen = NodePath("sheen")
        if self.modal and self.contrast:
            self.cover(BLACK)
        elif self.modal:
            self.backdrop()
        self.floor = self._hint_rows(-self.top + (0 if self.modal else floor) + MARGIN)  # of the captions
        self.bottom = self.floor + 0.24 * caption_size  # of the room above the captions
        self.lay_out()

    # For a layout to take over

    def backdrop(self) -> None:
        self.cover(SHADE)

    def own_hints(self) -> Collection[Action]:
        """The hints that it draws itself, or does without. The rest go along the bottom."""
        return ()

    def lay_out(self) -> None:
        """Draw under `root`, between `top` and `bottom`."""

    def animate(self, age: float) -> None:
        """Pose it `age` seconds after its screen opened. With reduced motion that is always `moves_for`."""

    def hover(self, button: Button | None) -> None:
        """The pointer has come to one of `buttons`, or left them."""
        self._sheen.remove_node()
        if button:
            self._sheen = panel(button.node, button.box, SHEEN)

    # For a layout to use

    def cover(self, tint: Colour) -> NodePath:
        return panel(self.root, Box(0, 0, 2 * self.half_width, 2 * self.top), tint, 0)

    def button(
        self, target: Command, box: Box, tint: Colour = RAISED, parent: NodePath | None = None
    ) -> Button:
        """In high contrast it is an outline, unless it is gold."""
        plain = self.contrast and tint != GOLD
        button = Button(parent or self.root, target, box, tint=WHITE if plain else tint)
        if plain:
            panel(button.node, box._replace(width=box.width - 0.012, height=box.height - 0.012), BLACK)
        self.buttons.append(button)
        return button

    def title(self, parent: NodePath, size: float) -> Label:
        text = self.book.text(self.offer.title or "")[:120]
        return Label(parent, text, size=size, tint=GOLD, width=1.8, shadow=True)

    def hint_words(self, action: Action) -> tuple[str, str]:
        """The name of a hint's control, and what it does."""
        controls, label = self.session.input, self.offer.hints[action]
        # In a list, "Click: Next" would be untrue of the items, so the keys are named instead.
        in_list = self.offer.entries and controls.device == "pointer"
        key = self.book.text(controls.name(f"{action}_key", "keyboard" if in_list else None))
        return key, self.book.text(label)[:80] + (" √" if getattr(label, "mark", "") else "")

    def _hint_rows(self, bottom: float) -> float:
        """Rows of buttons from `bottom` up. Returns where they end."""
        room, height = 2 * (self.half_width - MARGIN), 0.11 * self.scale
        rows: list[list[Button]] = []
        widths: list[float] = []
        for action in self.offer.hints:
            if action in self.own_hints():
                continue
            button = self._hint(action, *self.hint_words(action), height)
            width = min(button.box.width, room)
            if not rows or widths[-1] + width > room:
                rows.append([])
                widths.append(0)
            button.node.set_scale(width / button.box.width)
            button.node.set_x(widths[-1])
            rows[-1].append(button)
            widths[-1] += width + MARGIN / 2
        for row, width in reversed(list(zip(rows, widths, strict=True))):
            for button in row:
                button.node.set_pos(button.node.get_x() - (width - MARGIN / 2) / 2, 0, bottom + height / 2)
            bottom += height + MARGIN / 2
        return bottom

    def _hint(self, action: Action, key_name: str, text: str, height: float) -> Button:
        size, words = 0.05 * self.scale, NodePath("words")
        key = Label(words, key_name, 0.04, 0, size, GOLD, "left")
        left = key.width + 0.07
        width = left + Label(words, text, left, 0, size, WHITE, "left").width + 0.04
        button = self.button(action, Box(width / 2, 0, width, height))
        words.reparent_to(button.node)
        return button
