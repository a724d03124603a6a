import errno
from pathlib import Path

import pytest

from game.core.base import files
from game.core.base.faults import BadInput


def error(number, winerror=None):
    """As a French Windows words it."""
    made = OSError(number, "Le fichier spécifié est introuvable")
    made.winerror = winerror
    return made


@pytest.mark.parametrize(
    ("fault", "english", "chinese"),
    [
        (error(errno.ENOENT, 2), "No such file or directory", "没有这个文件或文件夹"),
        (error(errno.EACCES, 32), "Another program is using the file", "文件正被别的程序占用"),
        (error(errno.EACCES), "Permission denied", "没有权限"),
        (error(errno.ENOSPC, 112), "No space left on device", "磁盘已满"),
        (OSError("odd"), "odd", "系统报告了错误（odd）"),
    ],
)
def test_errors_are_told_by_their_number(fault, english, chinese):
    assert files.file_error(fault) == (english, chinese)


def test_a_folder_is_not_read_as_a_file(tmp_path):
    with pytest.raises(BadInput) as caught:
        files.read_text(tmp_path)
    assert caught.value.message.zh.endswith("这是文件夹，不是文件")


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_file_that_is_held_is_tried_again_and_never_spoilt(tmp_path, monkeypatch, refusals):
    path, replace, left = tmp_path / "save", Path.replace, iter(range(refusals))
    path.write_bytes(b"old")

    def held(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "held")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    if refusals == 2:
        files.write_atomically(path, b"new")
    else:
        with pytest.raises(PermissionError):
            files.write_atomically(path, b"new")
    assert path.read_bytes() == (b"new" if refusals == 2 else b"old")
    assert list(tmp_path.iterdir()) == [path]
