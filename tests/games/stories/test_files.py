"""Stories in folders and zips, with voices, sounds and music of their own."""

import re
import struct
import sys
import tracemalloc
import unicodedata
import zipfile
from random import Random

import pytest
import soundfile

from game import assets
from game.core.audio import decoding
from game.core.base.faults import BadInput
from game.storybook import bundle
from game.storybook.story_pack import StoryPack
from game.terminal.check import check, damaged
from tests.games.stories.playing import EXAMPLE, choose, follow, listen, start_own, write
from tests.games.stories.radio import FILES, RADIO, folder, noise, zipped

ID = "my-末班车"


@pytest.fixture
def stories(tmp_path):
    return tmp_path / "stories"


@pytest.fixture
def report(capsys):
    def failed(path, lang="en"):
        assert not check(path, lang)
        return capsys.readouterr().out

    return failed


def played(play):
    player = play(ID, "tutorials=false", lang="zh")
    follow(player, ["left"])
    assert player.look()["ending"] == "下车"
    return [event for event in player.heard if event["event"] != "ready"]


def test_a_folder_plays_its_own_voices_sounds_and_music(play, stories):
    folder(stories)
    events = played(play)
    said = next(event for event in events if event.get("text") == "终点站到了。")
    assert said["seconds"] == pytest.approx(1.5 + 0.3, abs=0.01) and said["at"] == (2, 0, 0)
    assert {f"{ID}.music.音乐/主题 曲.mp3", f"{ID}.rain.ogg", f"{ID}.敲窗 (2).flac"} <= {
        e.get("id") for e in events
    }
    rain = next(event["handle"] for event in events if event.get("id") == f"{ID}.rain.ogg")
    assert any(event["event"] == "stop" and event["handle"] == rain for event in events)


@pytest.mark.parametrize(
    ("inside", "encoding"),
    [("", None), ("末班车/", None), ("末班车/", "gbk"), ("a\\b\\", "gbk"), ("末班车/", "utf-8")],
)
def test_a_zip_plays_just_as_its_folder_does(play, tmp_path, stories, inside, encoding):
    root = folder(stories)
    expected = played(play)
    play()
    (tmp_path / "saves").rename(tmp_path / "old")
    (root / "._story.toml").write_bytes(b"\0\5")  # as a Mac adds
    zipped(root.rename(tmp_path / "source"), stories / "末班车.ZIP", inside, encoding)
    assert played(play) == expected


def test_a_folder_that_was_unzipped_into_another_is_found_in_the_lobby(play, stories):
    folder(stories / "末班车")
    assert "末班车" in start_own(play)[1].starting("common.menu").texts[-1]


def test_a_name_is_found_however_its_accents_and_slashes_are_spelt(stories):
    files = FILES | {unicodedata.normalize("NFD", "音效/café.wav"): 0.1}
    assert check(folder(stories, text=RADIO.replace('"敲窗 (2).flac"', "'.\\音效\\CAFÉ.wav'"), files=files))


def test_own_loops_and_music_come_back_with_a_bookmark(play, stories):
    folder(stories, text=RADIO.replace('{ stop = "rain.ogg" }', "{ wait = 9 }"))
    player = play(ID, "tutorials=false")
    listen(player)
    player.do("left")
    heard = play(ID).heard
    assert f"{ID}.rain.ogg" in heard.sounds and heard.of("music")[-1]["id"].endswith("曲.mp3")


def test_own_sounds_are_captioned_by_their_name_or_their_file(play, stories):
    folder(stories)
    book = play(ID).director.session.book
    assert [book.sound_name(f"{ID}.{name}") for name in ("rain.ogg", "敲窗 (2).flac")] == ["雨", "敲窗 (2)"]


def test_each_language_may_have_its_own_recording(play, stories):
    text = RADIO.replace(
        'voice = "配音/第1句.wav"', 'en = "End.", voice = { zh = "配音/第1句.wav", en = "en.wav" }'
    )
    folder(stories, text=text, files=FILES | {"en.wav": 4})
    assert next(e for e in listen(play(ID)).of("say") if e["text"] == "End.")["seconds"] == pytest.approx(4.3)


def test_opening_a_story_opens_none_of_its_audio_and_play_decodes_none(play, stories, monkeypatch):
    folder(stories)
    opened, opener = [], soundfile.SoundFile
    monkeypatch.setattr(soundfile, "SoundFile", lambda path: opened.append(path.name) or opener(path))
    monkeypatch.setattr(decoding, "_read", None)
    player = play(ID, "tutorials=false")
    assert opened == []
    follow(player, ["left"])
    assert opened == ["第1句.wav", "敲窗 (2).flac"]  # for their lengths


@pytest.mark.parametrize("content", [b"", b"not audio" * 99, b"RIFF\0\0\0\0WAVE"])
@pytest.mark.parametrize("name", ["配音/第1句.wav", "敲窗 (2).flac"])
def test_a_damaged_file_is_named_and_the_story_goes_on(play, stories, report, name, content):
    (folder(stories) / name).write_bytes(content)
    assert f"末班车: {name}: " in report(stories)
    texts = [event["text"] for event in played(play) if event["event"] == "say"]
    assert "终点站到了。" in texts and sum(text.startswith(f"末班车：{name}：") for text in texts) == 1


def test_a_file_damaged_inside_a_zip_is_named(tmp_path, report):
    path = zipped(folder(tmp_path), tmp_path / "a.zip")
    with zipfile.ZipFile(path) as packed:
        at = packed.getinfo("rain.ogg").header_offset + 5000
    data = bytearray(path.read_bytes())
    data[at : at + 4] = b"oops"
    path.write_bytes(data)
    assert "a.zip: Rain.OGG: the zip is damaged" in report(path)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("敲窗 (2).wav", "did you mean `敲窗 (2).flac`"),
        ("第1句.wav", "did you mean `配音/第1句.wav`"),
        ("敲窗.m4a", "convert it"),
        ("../secret.wav", "its own folder"),
        ("配音/../../secret.wav", "its own folder"),
        ("/etc/secret.wav", "its own folder"),
        ("C:secret.wav", "its own folder"),
        ("\\\\host\\secret.wav", "its own folder"),
    ],
)
def test_a_file_that_is_not_there_is_refused_with_advice(stories, report, name, advice):
    noise(stories / "secret.wav", 0.1)
    assert advice in report(folder(stories, text=RADIO.replace('"敲窗 (2).flac"', f"'{name}'")))


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")
def test_a_link_does_not_lead_out_of_a_story(tmp_path, report):
    root = folder(tmp_path)
    (root / "rain.ogg").rename(tmp_path / "secret.ogg")
    (root / "rain.ogg").symlink_to(tmp_path / "secret.ogg")
    assert "Rain.OGG: a story can use only the files in its own folder" in report(root)


def test_a_lone_file_does_not_reach_its_neighbours(tmp_path, stories, report):
    noise(stories / "rain.ogg", 0.1)
    for name in ("knock", "story"):
        assert "needs a folder" in report(write(tmp_path, EXAMPLE.replace("foley.rain", "rain.ogg"), name))


def many_files(packed):
    for number in range(60_000):
        packed.writestr(str(number), b"")


def a_few_too_many(packed):
    for number in range(bundle.FILE_LIMIT):
        packed.writestr(str(number), b"")


def huge_claim(packed):
    packed.writestr("a.wav", b"")
    packed.getinfo("a.wav").file_size = 10**12


def unbounded_method(packed):
    packed.writestr("a.wav", b"")
    packed.getinfo("a.wav").compress_type = zipfile.ZIP_BZIP2


def huge_story(packed):
    packed.getinfo("story.toml").file_size = 400_000_000


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (many_files, "5,000 files"),
        (a_few_too_many, "5,000 files"),
        (huge_claim, "500 MB"),
        (unbounded_method, "unusual compression"),
        (huge_story, "5 MB"),
    ],
)
def test_a_zip_past_the_limits_is_refused_in_little_memory(tmp_path, report, spoil, cause):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as packed:
        packed.writestr("story.toml", EXAMPLE)
        spoil(packed)
    tracemalloc.start()
    refusal, peak = report(tmp_path / "a.zip"), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert cause in refusal and peak < 10_000_000


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it(tmp_path, report):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("story.toml", bytes(50_000_000))
        packed.getinfo("story.toml").file_size = 100
    tracemalloc.start()
    refusal, peak = report(tmp_path / "a.zip"), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "the zip is damaged" in refusal and peak < 10_000_000


def test_a_folder_has_the_same_limits(tmp_path, report, monkeypatch):
    root = folder(tmp_path)
    monkeypatch.setattr(bundle, "SIZE_LIMIT", 100_000)
    assert "larger than the limit" in report(root)
    monkeypatch.setattr(bundle, "FILE_LIMIT", 3)
    assert "files" in report(root)


def test_a_header_that_would_blow_up_in_resampling_is_refused(tmp_path, report):
    root = folder(tmp_path)
    data = bytearray((root / "配音/第1句.wav").read_bytes())
    data[24:28] = struct.pack("<I", 1)
    (root / "配音/第1句.wav").write_bytes(data)
    assert "past the limits" in report(root)


def mangled(data, random, near=None):
    """A few bytes changed, cut out or repeated; mostly within `near` of either end, where headers are."""
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = (
            random.randrange(-near, near) % len(data)
            if near and random.random() < 0.8
            else random.randrange(len(data))
        )
        size = random.choice((1, 1, 2, 4, 40))
        data[at : at + size] = random.choice(
            (random.randbytes(size), b"\xff" * size, bytes(size), b"", data[at : at + size] * 2)
        )
    return bytes(data)


def fuzz(tmp_path, target, seeds):
    """Whatever comes of it is a story or a message. Returns how many were refused or named."""
    root = folder(tmp_path, files=dict.fromkeys(FILES, 0.2))
    path = zipped(root, tmp_path / "a.zip") if target == "zip" else root / target
    whole, refused = path.read_bytes(), 0
    for seed in seeds:
        path.write_bytes(mangled(whole, Random(seed), None if target == "story.toml" else 400))
        try:
            pack = StoryPack("my-a", path if target == "zip" else root)
            refused += bool(damaged(pack.story, pack.bundle))
        except BadInput as fault:
            refused += all(fault.message)
        pack = None  # as Windows lets nobody write to an open zip
    return refused


@pytest.mark.parametrize("target", ["zip", "story.toml", *FILES])
def test_mangled_files_are_played_or_named(tmp_path, target):
    assert fuzz(tmp_path, target, range(40)) > 0


def test_reloading_plays_the_scene_again_as_it_now_is(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player = play("my-knock", "tutorials=false")
    listen(player)
    write(tmp_path, EXAMPLE.replace("Midnight.", "Noon."))
    player.do("menu")
    heard = player.choose("Reload") + listen(player)
    assert "Noon. You have just turned off the lamp." in [event.get("text") for event in heard]
    choose(player, "up")
    assert player.look()["ending"] == "tea"


def test_reloading_a_broken_story_names_the_fault_and_plays_on(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player = play("my-knock", "tutorials=false")
    listen(player)
    write(tmp_path, EXAMPLE.replace("foley.rain", "foley.rian"))
    player.do("menu")
    player.choose("Reload")
    follow(player, ["down"])
    assert any("did you mean `foley.rain`" in text for text in player.heard.texts)
    assert player.look()["ending"] == "quiet"


def test_an_author_hears_our_sounds_and_rooms_with_their_ids(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player = play("my-knock", "tutorials=false")
    listen(player)
    player.do("menu")
    player.choose("Hear the sounds")
    player.choose("Sounds that loop")
    heard = player.do("down")
    assert heard.texts[0].startswith(f"{heard.sounds[-1]}, ")
    player.do("menu")
    player.choose("Rooms")
    heard = player.do("down")
    assert heard.texts[0].startswith(heard.of("room")[-1]["id"]) and "foley.knock" in heard.sounds
    player.do("menu", "menu", "listen")
    assert player.heard.of("room")[-1]["id"] == "flat"


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('"敲窗 (2).flac"', '"foley.door"', "是不是想写 foley.door_"),
        ('"敲窗 (2).flac"', '"雨"', "是不是想写 foley.rain"),
        ('"car"', '"地下室"', "是不是想写 basement"),
        ("right.zh", "space.zh", "没有叫 space 的字段，是不是想写 tap"),
        ("right.zh", "timeout = 3\nright.zh", "可以选 recap、beats、next"),
        ("voice =", "file =", "是不是想写 voice"),
        ("下车吧。", '她说"再见"。', "要用中文的 “ ”"),
        ('title.zh = "末班车"', 'title = "末班车"', '请写成 { zh = "…" }'),
        (
            'speakers."司机" = { zh = "司机", at = [2, 0, 0] }',
            '[speakers]\ncounters = { "胆量" = 0 }',
            "移到第一个",
        ),
        ('{ room = "car" },', '{ room = "car" }', '第 8 行：列表缺少逗号或右方括号：{ room = "car" }'),
        ('next = "end"', 'next = "下车"', '请写 next = "end"'),
        ('title.zh = "末班车"', 'title.zh = "{胆量}"\ncounters."胆量" = 0', "只能写在 status 里"),
        ('who = "司机", zh = "下', 'who = "司机啊", zh = "下', "是不是想写 司机"),
        ('zh = "终点站到了。", ', "", "也要用 zh 或 en 写出文字"),
        ("right.zh", "tap.zh", "tap 用来重听"),
        ("配音/第1句", "配音\\第1句", "要改成 /"),
        ("配音/第1句", "配音\\nainai", "要改成 /"),
        ("下车吧。", "下车\n吧。", "不能换行"),
        ('"Rain.OGG", loop = true, name.zh = "雨"', '"foley.knock", loop = true', "请删掉 loop"),
        (
            "at = [-2, 0, 0]",
            'at = "左"',
            "where 第 1 项 at：应该是方括号里的列表，却写成了带引号的文字。请写成 [-2, 0, 0]",
        ),
        ('zh = "看左边的窗"', 'zh = "看", needs = { a >= 1 }', "就是“至少”"),
    ],
)
def test_a_slip_is_told_with_how_to_put_it_right(tmp_path, report, old, new, advice):
    assert old in RADIO
    assert advice in report(folder(tmp_path, text=RADIO.replace(old, new)), "zh")


def test_the_guides_examples_play(play, tmp_path):
    blocks = {
        lang: re.findall(
            r"```toml\n(.*?)```", (assets.ROOT / f"docs/stories{lang}.md").read_text("utf-8"), re.S
        )
        for lang in ("", ".zh")
    }
    door = EXAMPLE[EXAMPLE.index("[scenes.door]") : EXAMPLE.index("[endings.tea]")]
    assert check(write(tmp_path, EXAMPLE.replace(door, blocks[""][1])))
    assert check(folder(tmp_path / "stories", text=blocks[".zh"][0], files={}))
    player = play(ID, lang="zh")
    follow(player, ["tap", "right"])
    assert player.look()["ending"] == "平安"


def test_lines_that_an_edit_removed_are_not_asked_for_again(play, tmp_path):
    write(tmp_path, EXAMPLE)
    player, _ = start_own(play, "tutorials=false")
    listen(player)
    write(tmp_path, 'title.en = "New"\nendings.e.en = "E"\nscenes.a = { next = "end", tap.en = "On." }')
    player.do("menu")
    player.choose("Reload")
    assert "Midnight" not in " ".join(player.do("repeat", "history", "listen", "down", "down", "menu").texts)
    player.do("menu")
    player.choose("Back to the lobby")
    assert player.do("listen", "listen", "down", "up").texts[-1].startswith("New, ")
