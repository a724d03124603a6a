"""`mangyou text`: the untimed games as lines of text, for a braille display or any terminal."""

import re
from itertools import pairwise
from time import monotonic
from unicodedata import normalize

from game import launch
from game.core.audio.cues import Cue, Say, Sound
from game.core.audio.routes import Place, heard_from
from game.core.base import clock
from game.core.base.actions import Action
from game.core.base.faults import BadInput
from game.core.content.phrases import Phrase, Raw, line
from game.core.script.phrasebook import announced
from game.core.script.session import Session
from game.core.script.waits import WaitKind
from game.recording.commands import perform
from game.terminal.output import show
from game.terminal.typed import typed_lines

SHORT = {
    **dict.fromkeys(("t", "space", "空格"), "tap"),
    **dict.fromkeys(("x", "enter", "回车"), "double"),
    **dict.fromkeys(("l", "左", "向左"), "left"),
    **dict.fromkeys(("r", "右", "向右"), "right"),
    **dict.fromkeys(("u", "上", "向上"), "up"),
    **dict.fromkeys(("d", "下", "向下"), "down"),
    **dict.fromkeys(("m", "esc", "菜单"), "menu"),
    **dict.fromkeys(("n", "下一个"), "next"),
    **dict.fromkeys(("p", "上一个"), "previous"),
    **dict.fromkeys(("f", "追踪"), "follow"),
    **dict.fromkeys(("b", "返回"), "back"),
    **dict.fromkeys(("a", "全盘"), "survey"),
    **dict.fromkeys(("z", "撤销"), "undo"),
    **dict.fromkeys(("?", "帮助"), "help"),
    **dict.fromkeys(("s", "状态"), "status"),
    **{"提示": "hint", "重复": "repeat", "看": "look", "退出": "quit"},
}
# Mono puts a direction that matters into words.
SETTINGS = ("audio.mono=true", "input.scan=false", "audio.mute=false")
LONGEST_THOUGHT = 600.0  # seconds at one prompt that a game's timer counts


class Terminal:
    def __init__(self, session: Session, first: str | None, make_director: launch.MakeDirector) -> None:
        self._book, self._printing = session.book, True
        self.director = make_director(session, self._print)
        for lang in session.languages:
            show(self._book.text(Phrase("common.text.how", lang=lang)))
        launch.start(self.director, first)
        self._settle()
        self._spoken = self.director.now  # ticks that the last answer took to say

    def enter(self, typed: str, seconds: float) -> None:
        """`seconds` is how long the player took. Speech has already used up some of that."""
        self._printing = False  # a reminder is no use once the answer is in
        timed = self.director.stack.wait.kind is WaitKind.TIMED  # from the prompt, which was printed at once
        self.director.advance(clock.ticks(min(seconds, LONGEST_THOUGHT)) - (0 if timed else self._spoken))
        self._settle()
        self._printing = True
        start = self.director.now
        try:
            for command, following in pairwise([*_commands(typed), ""]):
                if command == "look":
                    self._look()
                elif command == "quit":
                    self.director.close()
                elif command.split()[0] not in (*Action, "point", "listen", "wait"):
                    raise BadInput(command)
                elif self.director.stack:
                    perform(self.director, command)
                    if following != "next" or not self.director.accepts(Action.NEXT):  # to pass over speech
                        self._settle()
        except BadInput:
            show(self._book.text(line("common.text.unknown", typed=Raw(typed[:40]))))
            show(self._book.text("common.text.how"))
        self._spoken = self.director.now - start

    def _settle(self) -> None:
        while not self.director.ready:
            perform(self.director, "listen")

    def _look(self) -> None:
        board = self.director.game.scene.fields().get("board")
        if isinstance(board, list):
            for row in board:
                show(row)
        else:
            perform(self.director, "status")
            self._settle()

    def _print(self, cue: Cue) -> None:
        if not self._printing:
            return
        if isinstance(cue, Say):
            show(announced(cue.speaker, cue.name and cue.name + self._side(cue.at), cue.text))
        elif isinstance(cue, Sound) and (name := self._book.sound_name(cue.id)):
            show(f"[{name}{self._side(cue.at)}]")

    def _side(self, at: Place | None) -> str:
        if not at:
            return ""
        at = heard_from(at, self.director.game.facing)
        across, height = (
            ("left" if at[0] < 0 else "right", abs(at[0])),
            ("down" if at[2] < 0 else "up", abs(at[2])),
        )
        sides = [f"common.side.{side}" for side, metres in (across, height) if metres >= 1]
        return f" ({self._book.text(line('common.join.list', parts=sides))})" if sides else ""


def _commands(typed: str) -> list[str]:
    """Several words, with commas too as an input method takes the space bar; or one longer command."""
    text = _half_width(typed).lower().strip()
    words = [SHORT.get(word, word) for word in re.findall(r"[^\s,.]+", text)]
    if all(word in (*Action, "look", "quit") for word in words):
        return words or ["repeat"]
    return [" ".join(SHORT.get(word, word) for word in text.split())]


def _half_width(typed: str) -> str:
    """A Chinese input method gives full-width letters, digits and marks, and 。 for a point."""
    return normalize("NFKC", typed).replace("。", ".").replace("、", ",")


def play(session: Session, first: str | None, make_director: launch.MakeDirector) -> None:
    terminal = Terminal(session, first, make_director)
    try:
        asked = monotonic()
        for typed in typed_lines():
            terminal.enter(typed, monotonic() - asked)
            if not terminal.director.stack:
                break
            asked = monotonic()
    finally:
        terminal.director.close()
