"""What a cell can hold. A board is rows of these marks."""

from typing import Literal

Kind = Literal["spinner", "chain", "mirror", "stone", "gate"]

WAYS = ("up", "right", "down", "left")  # clockwise, and each kind of arrow has its marks in this order
PLAIN = "^>v<"
SPINNERS = "URDL"  # as it leaves, the arrows beside it turn a quarter clockwise
CHAINS = "urdl"  # it is spent on the arrow that it hits, and launches that one
STONES = "8624"  # as on a number pad; it stops on the last empty cell of its path, and is a wall
MIRRORS = "/\\"  # it bends a path, and swings over after each launch that it has bent
OPEN, SHUT = "_", "="  # gates: every launch that flies opens the shut ones and shuts the open ones
EMPTY, WALL = ".", "#"

KINDS: dict[Kind, str] = {  # in the order of the chapters
    "spinner": SPINNERS,
    "chain": CHAINS,
    "mirror": MIRRORS,
    "stone": STONES,
    "gate": OPEN + SHUT,
}
KIND = {mark: kind for kind, marks in KINDS.items() for mark in marks}
ARROWS = (PLAIN, SPINNERS, CHAINS, STONES)
WAY = {mark: way for marks in ARROWS for way, mark in enumerate(marks)}  # of every arrow
TURNED = {mark: marks[(way + 1) % 4] for marks in ARROWS for way, mark in enumerate(marks)}
BOUNCES = {"/": (1, 0, 3, 2), "\\": (3, 2, 1, 0)}  # the way out, for each way in
SWUNG = {"/": "\\", "\\": "/"}
MARKS = frozenset({*WAY, *KIND, EMPTY, WALL})
MOST_MIRRORS = 3  # four could send an arrow round for ever
