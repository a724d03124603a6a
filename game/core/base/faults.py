"""Telling a person what is wrong with something they wrote, in their own language."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Message(NamedTuple):
    """Worded where the fault is found. It has no clip: the system's voice says it."""

    en: str
    zh: str

    def text(self, lang: str | None) -> str:
        return self.zh if lang == "zh" else self.en

    def then(self, more: "Message") -> "Message":
        return Message(self.en + more.en, self.zh + more.zh)


def message(*parts: Message | str) -> Message:
    """The places, widest first, and then the cause. A plain string, such as a file's name, serves both."""
    both = [Message(part, part) if isinstance(part, str) else part for part in parts]
    return Message(": ".join(part.en for part in both), "：".join(part.zh for part in both))


class BadInput(Exception):
    """Something a person wrote can't be used. Its arguments are those of `message`."""

    @property
    def message(self) -> Message:
        return message(*self.args)

    def __str__(self) -> str:
        return self.message.en


class Unfit(BadInput, ValueError):
    """For a `__post_init__`: to a ValueError, msgspec adds where in the file it is."""


def unknown(kind: Message, name: str, known: Iterable[str] = ()) -> Message:
    return Message(f"unknown {kind.en} `{name}`", f"没有叫 {name} 的{kind.zh}").then(nearest(name, known))


def nearest(name: str, known: Iterable[str]) -> Message:
    """To end a message about an unknown name."""
    from difflib import get_close_matches  # here, as only a fault needs it

    for match in get_close_matches(name.lower(), list(known), 1, 0.5):
        return Message(f"; did you mean `{match}`?", f"，是不是想写 {match}？")
    return Message("", "")


def choose_from(names: Iterable[str]) -> Message:
    """To end a message about a wrong choice."""
    listed = list(names)
    return Message(f"; choose from {', '.join(listed)}", f"，可以选 {'、'.join(listed)}")


def translated(cause: object, *ours: Message) -> Message:
    """A cause that a library or the system gave, in English. It may be passing on one of `ours`."""
    from game.core.base.causes import in_chinese  # here, as only a fault needs it

    return Message(str(cause), in_chinese(str(cause), dict(ours)))


@contextmanager
def logged(*kinds: type[Exception]) -> Iterator[None]:
    """Go on past an error that the player need not hear of, with a line on standard error."""
    try:
        yield
    except kinds as error:
        print(f"mangyou: {error}", file=sys.stderr)
