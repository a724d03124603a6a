"""What never moves: the forest, and the empty board."""

from random import Random

from panda3d.core import NodePath

from game.desktop.view import model
from game.desktop.widgets import Box, colour, panel, polygon
from game.games.match3.board import CELLS
from game.games.match3.layout import Layout

FRAME, EDGE, CHEQUERS = colour("#17402a"), colour("#0e2a1b"), (colour("#2a6340"), colour("#22553a"))
PETALS = [colour(code) for code in ("#ffffff", "#ffc4da", "#fff0a0", "#dcc8ff")]
BACK = 2.0  # how far behind the board the forest begins
OVERSIZE = 1.15  # makes up for that distance


def plant_forest(parent: NodePath, half_width: float, half_height: float) -> None:
    root, random = parent.attach_new_node("forest"), Random(7)
    wide, high = half_width * OVERSIZE, half_height * OVERSIZE

    def plant(name: str, count: int, low: float, top: float, size: float, depth: float) -> list[NodePath]:
        """Spread across the window, between two heights given as shares of it. The lower, the nearer."""
        plants = [model(f"match3/{name}", root) for _ in range(round(count * half_width))]
        for n, each in enumerate(plants):
            height = random.uniform(low, top)
            each.set_pos(
                wide * (2 * (n + random.random()) / len(plants) - 1), BACK + depth + height / 2, high * height
            )
            each.set_scale(size * random.uniform(0.8, 1.2))
        return plants

    land = model("match3/land", root)
    land.set_pos(0, BACK + 2, 0)
    land.set_scale(wide, 1, high)
    plant("cloud", 3, 0.35, 0.9, 0.24, 1.3)
    for far in plant("pine", 14, -0.3, -0.22, 0.42, 1.4):
        far.set_color_scale(1.5, 1.2, 1.6, 1)  # haze
    plant("oak", 3, -0.42, -0.34, 0.62, 0.9)
    plant("pine", 2, -0.48, -0.38, 0.8, 0.6)
    plant("tuft", 22, -0.95, -0.45, 0.06, 0.5)
    for flower in plant("flower", 14, -0.95, -0.5, 0.075, 0.5):
        flower.set_color_scale(random.choice(PETALS))
    root.clear_model_nodes()
    root.flatten_strong()


def lay_board(parent: NodePath, layout: Layout) -> None:
    root, board, half = parent.attach_new_node("board"), layout.board, layout.cell / 2
    root.set_two_sided(True)
    panel(root, Box(board.x, board.y - 0.012, board.width + 0.012, board.height + 0.024), EDGE, 0.08).set_y(
        0.06
    )
    panel(root, board, FRAME, 0.075).set_y(0.05)
    for row, column in CELLS:
        x, y = layout.centre(row, column)
        corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        polygon(root, corners, CHEQUERS[(row + column) % 2]).set_y(0.04)
    root.flatten_strong()
