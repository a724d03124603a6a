"""What every layout is given, and what it may take over."""

from collections.abc import Collection, Sequence

from panda3d.core import NodePath

from game.core.base.actions import Action, Command
from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.drawing.shapes import halo, slab
from game.drawing.widgets import BLACK, GOLD, RAISED, WHITE, Box, Button, Colour, Label, colour, panel
from game.drawing.window import Window

MARGIN, CORNER = 0.04, 0.05
CARD, SHADE, SHEEN = colour("#1a2133"), colour("#05070d", 0.72), colour("#ffffff", 0.1)
RIM = colour("#46537a")


class Overlay:
    """Built afresh whenever what it shows changes, such as the entry in focus."""

    moves_for = 0.0  # seconds from when its screen opens in which `animate` is called
    hides_view = False  # wholly, so that it need not be rendered
    page = 0  # of its pictures, if they take several

    def __init__(self, window: Window, stage: Stage, offer: Offer, floor: float, scroll: int = 0) -> None:
        self.root = window.flat.attach_new_node("overlay", 1)
        self.window, self.session, self.game, self.offer = window, stage.session, stage.game, offer
        self.book, (self.half_width, self.top) = stage.session.book, window.half
        self.buttons: list[Button] = []
        self.scroll = scroll  # the first row in view, handed on when only the focus has moved
        self.modal = bool(offer.entries or offer.title)  # the view beneath takes no clicks
        self.contrast = stage.settings["picture.contrast"]
        caption_size = stage.settings["picture.caption_size"]
        self.scale = 1.3 if self.contrast or caption_size > 1 else 1  # of text
        self._sheen, self.shade = NodePath("sheen"), NodePath("shade")
        if self.modal and self.contrast:
            self.cover(BLACK)
        elif self.modal:
            self.backdrop()
        hints = [action for action in offer.hints if action not in self.own_hints()]
        lowest = -self.top + (0 if self.modal else floor) + MARGIN
        self.floor = self.hint_rows(self.root, hints, 2 * (self.half_width - MARGIN), lowest)  # of captions
        self.bottom: float = self.floor + 0.24 * caption_size  # of the room above the captions
        self.lay_out()

    # For a layout to take over

    def backdrop(self) -> None:
        self.shade = self.cover(SHADE)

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

    def shows(self, sentence: str) -> bool:
        """Whether what its script is saying is there to be read, and so needs no caption."""
        return False

    def command(self, x: float, y: float) -> Command | None:
        """What a click at this point of the flat layer gives."""
        return next((button.target for button in self.buttons if button.hit(x, y)), None)

    # For a layout to use

    def card(self, parent: NodePath, box: Box) -> None:
        halo(parent, box, WHITE if self.contrast else RIM, CORNER, 0.014)
        slab(parent, box, BLACK if self.contrast else CARD, CORNER)

    def cover(self, tint: Colour) -> NodePath:
        return panel(self.root, Box(0, 0, 2 * self.half_width, 2 * self.top), tint, 0)

    def button(
        self, target: Command, box: Box, tint: Colour = RAISED, parent: NodePath | None = None
    ) -> Button:
        """In high contrast it is an outline, unless it is gold."""
        plain = self.contrast and tint != GOLD
        button = Button(parent or self.root, target, box)
        button.face.remove_node()
        button.face = slab(button.node, box, WHITE if plain else tint)
        if plain:
            slab(button.node, box._replace(width=box.width - 0.012, height=box.height - 0.012), BLACK)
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

    def hint_rows(self, parent: NodePath, actions: Sequence[Action], room: float, bottom: float) -> float:
        """Rows of buttons from `bottom` up. Returns where they end."""
        height = 0.11 * self.scale
        rows: list[list[Button]] = []
        widths: list[float] = []
        for action in actions:
            button = self._hint(parent, action, *self.hint_words(action), height)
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

    def _hint(self, parent: NodePath, action: Action, key_name: str, text: str, height: float) -> Button:
        size, words = 0.05 * self.scale, NodePath("words")
        key = Label(words, key_name, 0.04, 0, size, GOLD, "left")
        left = key.width + 0.07
        width = left + Label(words, text, left, 0, size, WHITE, "left").width + 0.04
        button = self.button(action, Box(width / 2, 0, width, height), parent=parent)
        words.reparent_to(button.node)
        return button
