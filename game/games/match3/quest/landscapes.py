"""The five parts of the forest, as they are drawn behind the board."""

from game.drawing.widgets import colour
from game.games.match3.scenery import CLOUDS, HAZE, PETALS, WOOD, Landscape, Planting

MIST, DUSK, GLOW = ((1.5, 1.35, 1.7, 1.0),), ((0.42, 0.5, 0.95, 1.0),), (colour("#f6ff6b"),)

LANDSCAPES = {
    "meadow": WOOD._replace(
        plantings=(
            Planting("match3/flower", 34, -0.98, -0.42, 0.09, 0.5, (*PETALS, colour("#ff7a6b"))),
            Planting("match3/tuft", 26, -0.95, -0.36, 0.07, 0.5),
            Planting("match3/oak", 4, -0.3, -0.24, 0.26, 1.4),
        ),
        aloft=(*CLOUDS, Planting("quest/disc", 1, 0.08, 0.08, 0.15, 1.9, (colour("#fff2a8"),))),
    ),
    "brook": Landscape(
        "quest/brook",
        colour("#9adcf0"),
        (
            Planting("quest/reed", 5, -0.98, -0.9, 0.24, 0.4),
            Planting("match3/stone", 5, -0.78, -0.55, 0.15, 0.5),
            Planting("match3/tuft", 12, -0.47, -0.36, 0.06, 0.6),
            Planting("match3/pine", 5, -0.42, -0.33, 0.62, 0.9),
            Planting("match3/pine", 9, -0.28, -0.2, 0.3, 1.4, HAZE),
        ),
        CLOUDS,
    ),
    "oaks": Landscape(
        "quest/oaks",
        colour("#f7c98b"),
        (
            Planting("quest/toadstool", 6, -0.95, -0.6, 0.1, 0.4),
            Planting("match3/tuft", 14, -0.95, -0.45, 0.06, 0.5, ((2.6, 1.0, 0.6, 1.0),)),
            Planting("quest/old_oak", 2.3, -0.6, -0.5, 0.95, 0.7),
            Planting("quest/old_oak", 6, -0.32, -0.25, 0.5, 1.4, ((1.1, 1.25, 2.2, 1.0),)),
        ),
    ),
    "marsh": Landscape(
        "quest/marsh",
        colour("#8f9bb0"),
        (
            Planting("quest/reed", 10, -1.0, -0.88, 0.3, 0.4),
            Planting("quest/lily", 7, -0.82, -0.52, 0.09, 0.5),
            Planting("quest/willow", 2.3, -0.42, -0.38, 0.72, 0.9),
            Planting("quest/willow", 5, -0.3, -0.27, 0.36, 1.4, MIST),
        ),
        (Planting("quest/disc", -1, 0.2, 0.2, 0.13, 1.9, (colour("#eef0e2"),)),),
    ),
    "summit": Landscape(
        "quest/summit",
        colour("#131a45"),
        (
            Planting("quest/disc", 12, -0.95, -0.35, 0.011, 0.3, GLOW),
            Planting("match3/stone", 3, -0.95, -0.7, 0.17, 0.5, DUSK),
            Planting("match3/pine", 4, -0.66, -0.55, 0.55, 0.8, DUSK),
            Planting("quest/star", 34, 0.0, 0.9, 0.018, 1.9),
        ),
        (Planting("quest/disc", 1, 0.1, 0.1, 0.16, 1.8, (colour("#fff6d6"),)),),
    ),
}
