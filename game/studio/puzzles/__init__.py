"""Chooses the sixty puzzles of Arrow after Arrow: `python -m game.studio.puzzles [LEVEL…]`."""
