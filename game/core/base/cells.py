"""A place on a board."""

Cell = tuple[int, int]  # row and column, from 0 at the top left
