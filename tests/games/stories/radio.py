"""A small story with files of its own, made up on the spot."""

import zipfile

import numpy as np
import soundfile

RADIO = """
title.zh = "末班车"
speakers."司机" = { zh = "司机", at = [2, 0, 0] }

[scenes."车厢"]
next = "end"
beats = [
  { room = "car" },
  { music = "音乐/主题 曲.mp3" },
  { sound = "Rain.OGG", loop = true, name.zh = "雨" },
  { who = "司机", zh = "终点站到了。", voice = "配音/第1句.wav" },
]
where = [{ sound = "敲窗 (2).flac", at = [-2, 0, 0], wait = 1 }]
left = { zh = "看左边的窗", beats = [{ stop = "rain.ogg" }, { who = "司机", zh = "下车吧。" }] }
right.zh = "看右边的窗"

[endings."下车"]
zh = "下车"
"""
FILES = {"音乐/主题 曲.mp3": 3.0, "rain.ogg": 2.0, "配音/第1句.wav": 1.5, "敲窗 (2).flac": 0.5}


def noise(path, seconds, rate=44_100, channels=2, level=0.1, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    mono = np.convolve(np.random.default_rng(0).normal(0, level, round(seconds * rate)), [0.5, 0.5], "same")
    soundfile.write(path, mono[:, None].repeat(channels, axis=1), rate, **options)
    return path


def folder(parent, name="末班车", text=RADIO, files=FILES):
    root = parent / name
    for file, seconds in files.items():
        noise(root / file, seconds)
    root.mkdir(parents=True, exist_ok=True)
    (root / "story.toml").write_text(text, "utf-8")
    return root


def zipped(root, target, inside="", encoding=None):
    """As an archiver would. With `encoding`, the names are in that, and not marked as UTF-8."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    target.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(target, "w") as packed:
        for path in filter(lambda each: each.is_file(), sorted(root.rglob("*"))):
            entry = (Unmarked if encoding else zipfile.ZipInfo)(inside + path.relative_to(root).as_posix())
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return target
