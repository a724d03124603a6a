"""First launch, each setting and each game to a result, with one device alone and nothing on the screen."""

from functools import partial
from itertools import product

import pytest

from game import catalog
from game.core.script.waits import WaitKind
from game.desktop.buttons import Buttons
from game.desktop.gamepads import Gamepads
from game.desktop.pointer import Pointer
from tests.games.arrows.bots import waves
from tests.pad import Pad
from tests.player import Heard

STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Hand:
    """It has the six gestures and `menu`, and makes each as its device would."""

    def __init__(self, player):
        self.player = player

    def do(self, *actions):
        start = len(self.player.events)
        for action in actions:
            self.make(action)
            self.player.do("listen")
        return Heard(self.player.events[start:])

    def choose(self, label):
        for _ in range(30):
            if self.player.heard.starting(("common.menu.item", "common.menu.last"))[-1]["text"].startswith(
                label
            ):
                return self.do("double")
            self.do("tap")
        raise AssertionError(f"no {label!r} in the menu")

    def go_to(self, row, column):
        now_row, now_column = self.player.look()["cursor"]
        self.do(*["down"] * (row - now_row), *["up"] * (now_row - row))
        self.do(*["right"] * (column - now_column), *["left"] * (now_column - column))


class Keyboard(Hand):
    def make(self, action):
        key = {"tap": "space", "double": "enter", "menu": "escape"}.get(action, f"arrow_{action}")
        buttons = Buttons(self.player.director)
        for down in (True, False):
            buttons.change("keyboard", key, down)


class Gamepad(Hand):
    def make(self, action):
        pad = Pad()
        pads = Gamepads(partial(Buttons(self.player.director).change, "gamepad"), lambda: [pad])
        for held in (
            {{"tap": "face_a", "double": "face_x", "menu": "start"}.get(action, f"dpad_{action}")},
            set(),
        ):
            pad.pressed = held
            pads.look_for_pads()


class Mouse(Hand):
    def make(self, action):
        pointer = Pointer(self.player.director, self)
        if action == "menu":
            return pointer.other_button("mouse3")
        down, across = STEPS.get(action, (0, 0))
        for moment in (0, 0.2)[: 1 + (action == "double")]:
            pointer.down(0, 0, moment)
            pointer.up(0.3 * across, -0.3 * down, moment + 0.05)
        return pointer.follow(0, 0, 1)

    def button(self, x, y):
        return None

    target = button


class Switch(Hand):
    """Space alone: one press begins the scan, and another takes what was just named."""

    def __init__(self, player):
        super().__init__(player)
        player.director.session.settings.change("input.scan", True)

    def press(self):
        start, buttons = len(self.player.events), Buttons(self.player.director)
        for down in (True, False):
            buttons.change("keyboard", "space", down)
        return Heard(self.player.events[start:])

    def pick(self, wanted):
        """`wanted` judges each thing that is named. Against the clock there is no scan: a press is a tap."""
        self.player.do("listen")
        timed, heard = self.player.director.stack.wait.kind is not WaitKind.INPUT, self.press()
        while self.player.director.stack.in_aside:
            if any(map(wanted, heard.texts)):
                return self.press()
            heard = self.player.do("wait 0.1")
        assert timed, "the scan never named it"
        self.player.do("wait 0.5")
        return heard

    def make(self, action):
        top, text = self.player.director.top, self.player.director.session.book.text
        names = [
            f"keys.action.{action}",
            top.offer.hints.get(action),
            action == "menu" and "common.hint.back",
        ]
        self.pick(lambda said: said in [text(name) for name in names if name])

    def choose(self, label):
        self.pick(lambda said: f"{said},".startswith(label))
        return self.player.do("listen")


class Clicker(Mouse):
    """A sighted player, who clicks whatever is drawn for it, and swipes only where nothing is."""

    def __init__(self, player, watch):
        super().__init__(player)
        player.director.session.settings.override("view", "3d")
        self.screen = watch(player, (320, 180))

    def make(self, action):
        self.player.do("wait 0.4")  # the picture cuts only three times a second
        hint = self.player.director.top.offer.hints.get(action)
        text = hint and self.player.director.session.book.text(hint)[:80]
        if not self.click(lambda shown: shown == text):
            super().make(action)

    def click(self, wanted):
        places = [self.screen.place_of(text) for text in self.screen.texts() if wanted(text)]
        on_buttons = [place for place in places if self.screen.picture.button(*place)]
        return [self.screen.click(*place) for place in on_buttons[:1]]

    def choose(self, label):
        for _ in range(30):
            self.player.do("wait 0.4")
            if self.click(lambda shown: f"{shown},".startswith(label)):
                return self.player.do("listen")
            self.do("tap")
        raise AssertionError(f"no {label!r} in the menu")


each_device = pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])


@pytest.fixture(params=[Keyboard, Mouse, Gamepad, Switch, Clicker])
def any_hand(request, watch):
    return partial(Clicker, watch=watch) if request.param is Clicker else request.param


@pytest.mark.parametrize("section", ["Speech", "Sound", "Picture", "Controls", "Games"])
def test_every_item_of_the_settings_has_a_way_back_and_leaves_the_keys_alone(
    play, any_hand, tmp_path, section
):
    """Only into the items that open something: the others are switches, which `test_each_setting` tries."""
    player = play()
    hand, director = any_hand(player), player.director
    hand.do("menu")
    hand.choose("Settings")
    hand.choose(section)
    here = director.top.offer
    for entry in here.entries:
        if entry.target not in catalog.SETTINGS or len(catalog.SETTINGS[entry.target].steps) > 2:
            hand.choose(director.session.book.text(entry.label).partition(",")[0])
            for _ in range(20):
                if director.top.offer.title != here.title:
                    hand.do("menu")
            assert director.top.offer.title == here.title
    hand.do("menu", "menu", "menu")
    assert director.top.offer.layout == "cards"
    player.close()
    assert not (tmp_path / "keys.toml").exists()


@each_device
def test_first_launch(play, device):
    heard = device(play(lang=None)).do("right", "tap", "double", "left", "right")
    assert "lobby.games.welcome" in heard.said
    settings = play(lang=None).director.session.settings
    assert (settings["lang"], settings["view"]) == ("en", "3d")


@each_device
@pytest.mark.parametrize("key", catalog.SETTINGS)
def test_each_setting(play, device, key):
    player = play()
    hand, session = device(player), player.director.session
    game, _, own = key.partition(".")
    name = session.book.text(
        f"{game}.setting.{own}" if game in catalog.GAMES else f"lobby.setting.{key.replace('.', '_')}"
    )
    section = {
        "speech": "Speech",
        "volume": "Sound",
        "audio": "Sound",
        "view": "Picture",
        "picture": "Picture",
        "input": "Controls",
    }
    before = session.settings[key]
    hand.do("menu", "double")
    if key != "lang":
        hand.choose(section.get(game, "Games"))
    hand.choose(f"{name},")
    if len(catalog.SETTINGS[key].steps) > 2:
        hand.do("left", "double")
    assert session.settings[key] != before
    assert play(lang=None).director.session.settings[key] == session.settings[key]


def swap_that_matches(board):
    for row, column, way in product(range(9), range(9), ("right", "down")):
        cells, other = [list(line) for line in board], (row + STEPS[way][0], column + STEPS[way][1])
        if max(other) < 9 and "#" not in (cells[row][column], cells[other[0]][other[1]]):
            cells[row][column], cells[other[0]][other[1]] = cells[other[0]][other[1]], cells[row][column]
            lines = ["".join(line) for line in (*cells, *zip(*cells, strict=True))]
            if any(animal * 3 in line for animal in "012345" for line in lines):
                return row, column, way
    raise AssertionError("no swap")


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_game_from_the_lobby_to_a_result_and_back(play, any_hand, game):
    player = play(None, "tutorials=false")
    hand = any_hand(player)
    player.do("listen")
    hand.choose(player.director.session.book.text(f"{game}.lobby.title"))
    for step in range(200):
        if (view := player.look())["phase"] == "result":
            break
        if game == "match3":
            *cell, way = swap_that_matches(view["board"])
            hand.go_to(*cell)
            hand.do("tap", way)
        elif game == "arrows":
            hand.go_to(*waves(view["board"])[0][0])
            hand.do("tap")
        elif view.get("options"):
            hand.do(view["options"][-1])
        else:  # a game that needs no skill to end needs no branch of its own
            hand.do(("up", "tap")[step % 2])
            player.do("wait 2")
    assert (view["game"], view["phase"]) == (game, "result")
    player.do("wait 1")
    hand.do("menu")
    hand.choose("Back to the lobby")
    assert player.look()["game"] == "lobby"
