"""Ways to set up a game, and a bot that plays by ear."""

import json
import re
from statistics import median

from game import assets
from game.core.base.files import read_toml
from game.core.player.save_file import encoded
from game.games.match3 import board as boards
from game.games.match3.rules import Level
from game.games.match3.save import Progress, Save
from game.games.match3.tuning import Tuning

TUNING = read_toml(assets.CONFIG / "games" / "match3.toml", Tuning)
STUCK = "".join("1234"[(2 * row + column) % 4] for row in range(9) for column in range(9))


def board_with(**pieces):
    """A board with no swap at all, and then these pieces: `frog=[(0, 0)]`."""
    board = list(STUCK)
    for piece, name in boards.NAMES.items():
        for cell in pieces.get(name, ()):
            board[boards.index(cell)] = piece
    return "".join(board)


# The frog under the cursor goes up to make three. The stone is to its right.
ONE_MOVE = board_with(frog=[(3, 3), (3, 5), (4, 4)], stone=[(4, 5)])


def plant(home, board=ONE_MOVE, number=1, moves=20, score=0, mode="classic", banked=0, **more):
    """Leave a save with this game in progress."""
    game = Progress(number, banked, Level(number, board, moves, score))
    (home / "saves").mkdir(parents=True, exist_ok=True)
    (home / "saves/match3.json").write_bytes(encoded(Save(mode=mode, games={mode: game}, **more)))


def plant_quest(home, number, game=None):
    (home / "saves").mkdir(exist_ok=True)
    counters = {f"match3.quest.{each}.stars": 1 for each in range(1, number)}
    (home / "saves/profile.json").write_text(json.dumps({"format": 1, "data": {"counters": counters}}))
    save = Save(mode="quest", quests={str(number): game} if game else {}, left=number if game else 0)
    (home / "saves/match3.json").write_bytes(encoded(save))


def worth(preview):
    return sum({3: 10, 4: 20}.get(int(length), 40) for length in re.findall(r"\d+", preview))


class Listener:
    """Knows only the words it hears, and hears each of them out. It never uses `look`, hints or items."""

    TABS = 4  # at most, for one move

    def __init__(self, player):
        self.player, self.level, self.lost = player, 1, False
        self.presses, self.seconds = [], []
        self._to_go = self._moves = 0
        player.do("listen")
        self._note(player.heard)

    def play_to(self, level):
        while self.level < level and not self.lost:
            self._move()
        return self

    def _move(self):
        start, presses = self.player.now, 1
        # With points in hand, any swap will do.
        enough = 10 if self._to_go < 11 * self._moves else 20
        for _ in range(self.TABS):
            presses += 1
            if worth(self.player.do("next", "listen").texts[0]) >= enough:
                break
        self._moves -= 1
        heard = self.player.do("tap", "listen")
        self._note(heard)
        self.lost = "match3.fail" in heard.sounds
        if "match3.level" in heard.sounds:
            presses += 1
            self._note(self.player.do("tap", "listen"))
        self.presses.append(presses)
        self.seconds.append(self.player.now - start)

    def _note(self, heard):
        said = " ".join(heard.texts)
        if found := re.search(r"(?:level |第)(\d+)(?:, target |关，目标)(\d+)\D+(\d+)", said):
            self.level, self._to_go, self._moves = map(int, found.groups())
        elif found := re.search(r"(\d+) to go|还差(\d+)", said):
            self._to_go = int(found[1] or found[2])
        elif found := re.search(r"(?:plus |得)(\d+)", said):
            self._to_go -= int(found[1])


def medians(listeners):
    """Presses and seconds a move."""
    return tuple(
        median(n for each in listeners for n in getattr(each, name)) for name in ("presses", "seconds")
    )
