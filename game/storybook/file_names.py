"""How a story names a file of its own."""

import re
import unicodedata

AUDIO = re.compile(r"\.(wav|mp3|ogg|oga|opus|flac)\Z", re.IGNORECASE)
UNPLAYABLE = re.compile(r"\.(m4a|aac|wma|amr|aiff?|mp4|midi?|ape)\Z", re.IGNORECASE)


def is_file(name: str) -> bool:
    """And not the id of one of our sounds."""
    return bool(AUDIO.search(name))


def key_of(name: str) -> str:
    """Letter case, slashes and the spelling of accents differ from one system to another."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name).casefold())
    return "/".join(part for part in parts if part not in ("", "."))


def leaves(name: str) -> bool:
    return bool(re.match(r"[/\\~]|\w:", name)) or ".." in key_of(name).split("/")
