"""VoxCPM2, through its real package, on a tiny model of random weights. It makes noise, not speech."""

import json
import string

import numpy as np
import pytest
import soundfile

from game import assets
from game.core.content.manifest import voice_file
from game.studio import voices
from game.studio.voices import audio
from tests.studio.scratch import bake, studio, write

pytest.importorskip("voxcpm", reason="needs the voxcpm extra")

WIDTH = 16
BLOCK = {"hidden_dim": WIDTH, "ffn_dim": WIDTH, "num_heads": 2, "num_layers": 1, "kv_channels": 8}
CONFIG = {
    "architecture": "voxcpm2",
    "lm_config": {
        **{"hidden_size": WIDTH, "intermediate_size": WIDTH, "dim_model_base": WIDTH, "kv_channels": 8},
        **{"num_attention_heads": 2, "num_key_value_heads": 2, "num_hidden_layers": 1},
        **{"vocab_size": 128, "bos_token_id": 1, "eos_token_id": 2, "max_position_embeddings": 1024},
        **{"rms_norm_eps": 1e-5, "scale_emb": 1, "scale_depth": 1, "rope_theta": 10_000},
        "rope_scaling": {
            "type": "longrope",
            "long_factor": [1] * 4,
            "short_factor": [1] * 4,
            "original_max_position_embeddings": 1024,
        },
    },
    "feat_dim": 8,
    "residual_lm_num_layers": 1,
    "scalar_quantization_latent_dim": 8,
    "encoder_config": BLOCK,
    "dit_config": BLOCK | {"cfm_config": {}},
    "audio_vae_config": {"encoder_dim": 2, "latent_dim": 8, "decoder_dim": 64},  # at the real rates
    "max_length": 1024,
    "dtype": "float32",
}
SECONDS = 4 * 0.16  # it stops as soon as it may, after four patches
MUM = 'en = "Have you eaten (yet)?", who = "linxia.mum"'


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    import torch
    from safetensors.torch import save_file
    from transformers import LlamaTokenizerFast
    from voxcpm.model.voxcpm2 import AudioVAEV2, VoxCPM2Model, VoxCPMConfig

    folder = tmp_path_factory.mktemp("voxcpm")
    tokens = ["<unk>", "<s>", "</s>", "▁", *string.ascii_letters, *string.punctuation]
    tokenizer = LlamaTokenizerFast(vocab={token: n for n, token in enumerate(tokens)}, merges=[])
    tokenizer.save_pretrained(folder)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    torch.manual_seed(0)
    config = VoxCPMConfig.model_validate(CONFIG)
    vae = AudioVAEV2(config.audio_vae_config)
    weights = VoxCPM2Model(config, tokenizer, vae, device="cpu").state_dict()
    for name, tensor in vae.state_dict().items():
        if name.endswith("bias"):  # or its output is a constant, which is trimmed as silence
            tensor.zero_()
    weights["stop_proj.bias"][:] = 100
    weights["stop_head.weight"][:] = torch.tensor([[0], [1]])
    save_file(vae.state_dict(), folder / "audiovae.safetensors")
    rest = {name: tensor for name, tensor in weights.items() if not name.startswith("audio_vae.")}
    save_file(rest, folder / "model.safetensors")
    return folder


@pytest.fixture
def asked(performed, monkeypatch):
    """Each text that reached the model itself, and whether it came with a voice to clone."""
    from voxcpm.model.voxcpm2 import VoxCPM2Model

    calls, generate = [], VoxCPM2Model._generate_with_prompt_cache

    def watched(self, target_text, prompt_cache, **options):
        calls.append((target_text, prompt_cache and prompt_cache["mode"]))
        return generate(self, target_text, prompt_cache, **options)

    monkeypatch.setattr(VoxCPM2Model, "_generate_with_prompt_cache", watched)
    return calls


def design(model):
    studio("audition", "linxia.mum", "--lang", "en", "--design", 2, "--voxcpm", model)
    return sorted(assets.ROOT.glob("auditions/*/*"))


def test_an_audition_designs_different_voices_from_the_description_once(model, asked):
    first, second = design(model)
    assert (first.name, second.name) == ("linxia.mum-1.flac", "linxia.mum-2.flac")
    assert not np.array_equal(soundfile.read(first)[0], soundfile.read(second)[0])
    assert soundfile.info(first).duration == pytest.approx(SECONDS, abs=0.05)
    design(model)
    text = "(Her mother, 56: brisk, warm, gives nothing away.)It's raining again."
    assert [(said[: len(text)], mode) for said, mode in asked] == [(text, None)] * 2


def test_a_bake_clones_the_anchor_under_each_direction_until_it_is_deleted(model, asked, performed):
    lines = MUM, f"{MUM}, pace = 1.2, intensity = 0.8", 'en = "Hello"'
    kokoro = bake(*lines)
    first, second = design(model)
    asked.clear()
    studio("anchor", "linxia.mum", "en", first)
    studio("bake", "--only", "voices", "--voxcpm", model)
    assert asked == [
        ("Have you eaten yet ?", "reference"),
        ("(faster, raised in voice)Have you eaten yet ?", "reference"),
    ]
    samples, rate = soundfile.read(voice_file("en", "demo", "demo_scene_line0"))
    assert len(samples) / rate == pytest.approx(0.1 + SECONDS + 0.2, abs=0.05)
    assert audio.loudness(samples) == pytest.approx(-18, abs=1)
    assert [now == before for now, before in zip(bake(*lines), kokoro, strict=True)] == [False, False, True]

    studio("anchor", "linxia.mum", "en", second)
    assert len(voices.stale([])) == 2
    (anchor,) = assets.ROOT.glob("takes/anchors/en/*")
    anchor.unlink()
    assert bake(*lines) == kokoro and len(performed) == 3


def test_a_model_speaker_or_anchor_that_is_not_there_is_named(model, asked, tmp_path):
    write(MUM)
    with pytest.raises(SystemExit, match=r"can't be loaded.*--voxcpm"):
        design(tmp_path)
    with pytest.raises(SystemExit, match=r"did you mean `linxia\.mum`"):
        studio("anchor", "linxia.mom", "en", tmp_path / "voice.wav")
    with pytest.raises(SystemExit, match=r"voice\.wav: "):
        studio("anchor", "linxia.mum", "en", tmp_path / "voice.wav")
