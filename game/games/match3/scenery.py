"""What never moves: the forest, and the empty board.

Near things are drawn first, as a software renderer's time goes on the pixels that it colours.
"""

from random import Random

from panda3d.core import NodePath

from game.drawing.view import model
from game.drawing.widgets import Box, colour, panel, polygon
from game.games.match3.board import CELLS
from game.games.match3.layout import RIM, Layout

FRAME, EDGE, CHEQUERS = colour("#17402a"), colour("#0e2a1b"), (colour("#2a6340"), colour("#22553a"))
SKY = colour("#86c9f4")  # as at the top of the model `land`
PETALS = [colour(code) for code in ("#ffffff", "#ffc4da", "#fff0a0", "#dcc8ff")]
BACK = 2.0  # how far behind the board the forest begins
OVERSIZE = 1.15  # makes up for that distance


def plant_forest(parent: NodePath, layout: Layout, half_width: float, half_height: float) -> None:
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

    for flower in plant("flower", 12, -0.95, -0.5, 0.075, 0.5):
        flower.set_color_scale(random.choice(PETALS))
    plant("tuft", 20, -0.95, -0.45, 0.06, 0.5)
    plant("pine", 2, -0.48, -0.38, 0.8, 0.6)
    plant("oak", 3, -0.42, -0.34, 0.62, 0.9)
    for far in plant("pine", 11, -0.3, -0.22, 0.42, 1.4):
        far.set_color_scale(1.1, 1.2, 1.6, 1)  # haze
    for side, height in ((-1, 0.8), (1, 0.55)):
        cloud = model("match3/cloud", root)
        cloud.set_pos_hpr_scale(
            (side * (half_width - 0.12), BACK + 1.8, high * height), (0, 0, 0), (0.22,) * 3
        )
    land = model("match3/land", root)
    land.set_pos(0, BACK + 2, 0)
    land.set_scale(wide, 1, high)
    for each in root.get_children():
        if each != land and layout.board.holds(each.get_x() * 1.05, each.get_z()):
            each.remove_node()
    root.clear_model_nodes()
    root.flatten_strong()
    root.set_bin("fixed", 1)


def lay_board(parent: NodePath, layout: Layout) -> None:
    """With the grounds of the cards."""
    root, half = parent.attach_new_node("board"), layout.cell / 2
    root.set_two_sided(True)
    for row, column in CELLS:
        x, y = layout.centre(row, column)
        corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        polygon(root, corners, CHEQUERS[(row + column) % 2]).set_y(0.04)
    board, reach = layout.board, layout.board.width / 2 - 0.06
    rim = [Box(board.x, board.y + side * reach, board.width, 0.12) for side in (-1, 1)]
    for box in (*rim, *layout.cards):
        panel(root, box, FRAME, 0.06).set_y(0.05)
    for side in (-1, 1):
        panel(root, Box(board.x + side * (board.width - RIM) / 2, board.y, RIM, 2 * reach), FRAME, 0).set_y(
            0.05
        )
    for box in (board, *layout.cards):
        panel(root, Box(box.x, box.y - box.height / 2 + 0.045, box.width, 0.12), EDGE, 0.06).set_y(0.06)
    root.flatten_strong()
    root.set_bin("fixed", 0)
