import shutil
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from game import assets
from game.studio.voices import audio, takes


@pytest.fixture
def performed(tmp_path, monkeypatch):
    """Moves the studio to a scratch folder. A hum stands in for Kokoro; these are the texts it was given."""
    texts = []

    def perform(take, folder):
        texts.append(take.text)
        return audio.encode(0.1 * np.sin(np.arange(2000 + 100 * len(texts)) / 10))

    (tmp_path / "lines").mkdir()
    for name in ("cast.toml", "music.toml"):
        shutil.copy(assets.CONFIG / name, tmp_path)
    monkeypatch.setattr(assets, "ROOT", tmp_path)
    monkeypatch.setattr(assets, "CONFIG", tmp_path)
    monkeypatch.setattr(assets, "SOUNDS", tmp_path / "sounds")
    monkeypatch.setattr(takes, "CACHE", tmp_path / "cache")
    monkeypatch.setitem(sys.modules, "game.studio.voices.booth", SimpleNamespace(perform=perform))
    return texts
