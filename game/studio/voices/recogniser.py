"""whisper-small, in 8 bits through CTranslate2."""

from functools import cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from scipy.signal import resample_poly
from transformers import AutoTokenizer, WhisperFeatureExtractor

from game.core.content.lines import Lang
from game.studio.voices.audio import RATE, Samples
from game.studio.voices.takes import CACHE

REPO = "openai/whisper-small"
HEARING_RATE = 16_000
WINDOW = 30  # seconds


@cache
def whisper() -> tuple[Any, Any, Any]:
    folder: Path = CACHE / "whisper-small"
    if not folder.exists():
        draft = folder.with_suffix(".part")
        ctranslate2.converters.TransformersConverter(REPO).convert(
            str(draft), quantization="int8", force=True
        )
        draft.rename(folder)
    model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
    return model, AutoTokenizer.from_pretrained(REPO), WhisperFeatureExtractor()  # type: ignore[no-untyped-call, unused-ignore]


def transcribe(samples: Samples, lang: Lang, window: int = WINDOW) -> str:
    """A shorter `window` is quicker in proportion."""
    model, tokenizer, extractor = whisper()
    heard = resample_poly(samples, HEARING_RATE, RATE)
    mel = extractor(heard, sampling_rate=HEARING_RATE, max_length=window * HEARING_RATE, return_tensors="np")
    features = ctranslate2.StorageView.from_array(np.ascontiguousarray(mel.input_features))
    prompt = ["<|startoftranscript|>", f"<|{lang}|>", "<|transcribe|>", "<|notimestamps|>"]
    longest = 24 + 20 * len(samples) // RATE  # ends the loops that it can fall into
    (result,) = model.generate(features, [prompt], beam_size=1, max_length=min(2 * longest, 448))
    return str(
        tokenizer.decode(
            result.sequences_ids[0], skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
    ).strip()
