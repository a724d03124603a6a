import pytest

mandarin = pytest.importorskip("game.studio.voices.mandarin", reason="needs the studio extra")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("一百", "yi4 bai3"),
        ("一样", "yi2 yang4"),
        ("十一", "shi2 yi1"),
        ("第一行", "di4 yi1 hang2"),
        ("不去", "bu2 qu4"),
        ("不好", "bu4 hao3"),
        ("九百", "jiu2 bai3"),
        ("你得走了", "ni2 dei2 zou3 le5"),
        ("跑得快", "pao3 de5 kuai4"),
        ("这么长", "zhe4 me5 chang2"),
        ("重来", "chong2 lai2"),
        ("很重", "hen3 zhong4"),
        ("还没睡着", "hai2 mei2 shui4 zhao2"),
        ("还给我", "huan2 gei2 wo3"),
    ],
)
def test_tone_changes_and_polyphones(text, said):
    assert " ".join(syllable for word in mandarin.pinyin(text) for syllable in word) == said
