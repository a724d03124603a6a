"""The archives that `setup.py bdist_apps` makes, which are tested just as they are handed out."""

import shutil
import tomllib

from tests.desk import ROOT


def unpacked(platform, into):
    """Its one folder, moved to where a player might keep it."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    name = f"mangyou-{version}-{platform}"
    archives = list(ROOT.glob(f"dist/{name}.*"))
    assert archives, f"run `python setup.py bdist_apps -p {platform}` first"
    shutil.unpack_archive(archives[0], into)
    assert [each.name for each in into.iterdir()] == [name]
    return (into / name).rename(into / "我的 Games")
