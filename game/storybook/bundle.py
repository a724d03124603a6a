"""A story's text and the files that come with it: in a folder, in a zip, or with none."""

import errno
import io
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import Any, Generic, TypeVar
from weakref import finalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.core.base import files
from game.core.base.faults import BadInput, Message
from game.core.base.files import file_error, read_text, too_large
from game.storybook.file_names import key_of
from game.storybook.shelf import MAIN, heads_a_folder

Entry = TypeVar("Entry")

SIZE_LIMIT, FILE_LIMIT = 500_000_000, 5_000
INDEX_LIMIT = 2_000_000  # bytes of a zip's list of files, which is read whole
TOO_MANY = Message(f"more than the limit of {FILE_LIMIT:,} files", f"文件超过了 {FILE_LIMIT} 个的上限")
NO_STORY = Message("there is no story.toml in it", "里面没有 story.toml")
BAD_ZIP = Message("the zip is damaged; get it or pack it again", "压缩包损坏了，请重新下载或重新打包")
ODD_ZIP = Message(
    "it has a password or an unusual compression; pack it with `mangyou pack`",
    "压缩包有密码，或者用了少见的压缩方式，请用 mangyou pack 打包",
)
OUTSIDE = Message("a story can use only the files in its own folder", "故事只能用自己文件夹里的文件")


class Bundle(Generic[Entry]):
    """A lone file, with no others. A name is only looked up among `entries`, never opened as a path."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, path.name

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """By `key_of` their names, which start from the story's own file."""
        return {}

    def text(self) -> str:
        return read_text(self.path)

    def fetch(self, name: str) -> Path:
        """One of `entries`, as a file that can be opened."""
        raise NotImplementedError

    def _from_story(self, listed: Iterable[tuple[str, Entry]]) -> dict[str, Entry]:
        """Zipping and unzipping both like to put a folder round a folder."""
        found = {key_of(name): entry for name, entry in listed}
        mains = [key for key in found if MAIN.fullmatch(key.rpartition("/")[2])]
        if not mains:
            raise BadInput(self.name, NO_STORY)
        root = min(mains, key=lambda key: (key.count("/"), key)).rpartition("story.toml")[0]
        return {key.removeprefix(root): entry for key, entry in found.items() if key.startswith(root)}

    def _main(self) -> str:
        return next(key for key in sorted(self.entries) if MAIN.fullmatch(key))

    def _read_main(self) -> str:
        try:
            return read_text(self.fetch(self._main()))
        except BadInput as fault:
            raise BadInput(self.name, fault.args[-1]) from None


class Folder(Bundle[Path]):
    """`path` may be its story.toml, and then the folder is not listed unless the story has files."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._root = (path if path.is_dir() else path.parent).resolve()

    @cached_property
    def entries(self) -> dict[str, Path]:
        return self._from_story(self._list())

    def text(self) -> str:
        return self._read_main() if self.path.is_dir() else super().text()

    def fetch(self, name: str) -> Path:
        path = self.entries[key_of(name)].resolve()
        if not path.is_relative_to(self._root):  # by way of a link
            raise BadInput(OUTSIDE)
        return path

    def _list(self) -> Iterator[tuple[str, Path]]:
        waiting, seen, size = [(self._root, "")], 0, 0
        while waiting:
            folder, stem = waiting.pop()
            try:
                with os.scandir(folder) as listing:
                    for entry in (entry for entry in listing if not entry.name.startswith(".")):
                        if (seen := seen + 1) > FILE_LIMIT:
                            raise BadInput(self.name, TOO_MANY)
                        if entry.is_dir(follow_symlinks=False):
                            waiting.append((Path(entry), f"{stem}{entry.name}/"))
                        elif entry.is_file():
                            size += entry.stat().st_size
                            yield stem + entry.name, Path(entry)
            except OSError as error:
                raise BadInput(self.name, file_error(error)) from None
            if size > SIZE_LIMIT:
                raise BadInput(self.name, too_large(SIZE_LIMIT))


class Wary(io.FileIO):
    """Refuses to read at one go as much as a zip may claim that its list of files takes."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > INDEX_LIMIT:
            raise BadInput(TOO_MANY)
        return super().read(-1 if size is None else size)


class Zip(Bundle[ZipInfo]):
    """A file is unpacked when first needed, under a name of ours, to a folder that goes when this does."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        try:
            with _zip_errors():
                file = Wary(path)
                finalize(self, file.close)
                self._zip = ZipFile(file)
            listed = self._zip.infolist()
            if len(listed) > FILE_LIMIT:
                raise BadInput(TOO_MANY)
            # No file is unpacked past the size that it claims.
            if sum(each.file_size for each in listed) > SIZE_LIMIT:
                raise BadInput(too_large(SIZE_LIMIT))
            # Other methods are unpacked with no bound on memory.
            if any(
                each.flag_bits & 1 or each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in listed
            ):
                raise BadInput(ODD_ZIP)
        except BadInput as fault:
            raise BadInput(self.name, *fault.args) from None
        self._scratch, self._numbers = (
            TemporaryDirectory(prefix="mangyou-", ignore_cleanup_errors=True),
            count(),
        )
        finalize(self, self._scratch.cleanup)

    @cached_property
    def entries(self) -> dict[str, ZipInfo]:
        listed = [each for each in self._zip.infolist() if not each.filename.endswith("/")]
        # An unmarked name is in UTF-8 from a Mac and in GBK from Chinese Windows, so it goes by both.
        return {
            key: entry
            for encoding in ("gbk", "utf-8")
            for key, entry in self._from_story((_name(each, encoding), each) for each in listed).items()
        }

    def text(self) -> str:
        if self.entries[self._main()].file_size > files.SIZE_LIMIT:
            raise BadInput(self.name, "story.toml", too_large(files.SIZE_LIMIT))
        return self._read_main()

    def fetch(self, name: str) -> Path:
        path = Path(self._scratch.name, str(next(self._numbers)))
        with _zip_errors(), self._zip.open(self.entries[key_of(name)]) as packed, path.open("wb") as file:
            copyfileobj(packed, file)
        return path


def _name(entry: ZipInfo, encoding: str) -> str:
    marked = entry.flag_bits & 0x800
    return entry.orig_filename if marked else entry.orig_filename.encode("cp437").decode(encoding, "replace")


@contextmanager
def _zip_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:  # an invalid argument is a place before the file's start
        raise BadInput(BAD_ZIP if error.errno == errno.EINVAL else file_error(error)) from None
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        raise BadInput(BAD_ZIP) from None


def open_bundle(path: Path) -> Bundle[Any]:
    if path.is_dir() or heads_a_folder(path):
        return Folder(path)
    return Zip(path) if path.suffix.lower() == ".zip" else Bundle(path)
