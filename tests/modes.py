"""Every way into the collection, for whatever must hold in all of them."""

from game import catalog

# Each game with each of its modes. A story has none.
MODES = [(game.id, mode) for game in catalog.GAMES.values() for mode in game.modes or [""]]


def levels_of(game, mode):
    """Of a campaign; any other mode has only 0."""
    levels = game and catalog.GAMES[game].levels
    return levels.numbers if levels and levels.mode == mode else [0]


# The same, with each campaign at its first level and at its last.
ENDS = [(*each, level) for each in MODES for level in sorted({min(levels_of(*each)), max(levels_of(*each))})]
