"""The folder of a player's settings, keys, saves and stories."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.core.base.faults import BadInput
from game.core.base.files import file_error

SETTINGS = ("settings.toml", "keys.toml")
EVERYTHING = (*SETTINGS, "numbers.toml", "saves/*.json", "saves/*.json.bak")


def usual() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mangyou", appauthor=False)


@contextmanager
def copy_of(home: Path, patterns: Sequence[str] = EVERYTHING) -> Iterator[Path]:
    """For a run that must leave the real one alone."""
    import shutil  # here, as the window's first word must not wait for these
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        for path in (path for pattern in patterns for path in home.glob(pattern) if path.is_file()):
            copy = folder / path.relative_to(home)
            try:
                copy.parent.mkdir(exist_ok=True)
                shutil.copyfile(path, copy)
            except OSError as error:
                raise BadInput(path.name, file_error(error)) from None
        yield Path(folder)
