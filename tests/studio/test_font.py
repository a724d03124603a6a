import pytest

from game import assets
from game.core.base.faults import BadInput
from game.studio import font


def test_every_character_shown_has_a_glyph():
    assert font.missing([]) == set()


@pytest.fixture
def rare_character(tmp_path, monkeypatch):
    (tmp_path / "lines").mkdir()
    (tmp_path / "lines" / "rare.toml").write_text('[a]\nb = { zh = "龘", en = "x" }', encoding="utf-8")
    monkeypatch.setattr(assets, "CONFIG", tmp_path)


def test_only_a_missing_glyph_makes_the_font_stale(rare_character):
    assert font.missing(["rare"]) == {"龘"}
    assert len(font.stale(["rare"])) == 1
    assert font.stale(["other"]) == []


def test_a_missing_source_font_is_named(rare_character, tmp_path):
    (job,) = font.stale(["rare"], tmp_path / "absent.ttc")
    with pytest.raises(BadInput, match=r"absent\.ttc.*--font"):
        job.run()
