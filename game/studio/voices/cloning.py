"""VoxCPM2: it designs a voice from a description, and clones an anchor to perform a take."""

import re
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from scipy.signal import resample_poly

from game.core.base.faults import BadInput
from game.studio.store import anchor_store
from game.studio.voices.audio import RATE, Samples
from game.studio.voices.mastering import cleaned, master
from game.studio.voices.takes import Take

try:
    import torch
    from voxcpm import VoxCPM
    from voxcpm.model.voxcpm2 import VoxCPM2Model
except ModuleNotFoundError as error:
    raise BadInput(f"VoxCPM2 needs its extra, pip install -e '.[studio,voxcpm]': {error}") from None


@cache
def loaded(model: str) -> Any:
    """The package chooses the device: CUDA, then Apple's MPS, then the CPU. It can compile only for CUDA."""
    try:
        engine = VoxCPM.from_pretrained(model, load_denoiser=False, optimize=torch.cuda.is_available())
    except (OSError, ValueError) as error:
        raise BadInput(
            f"{model}: can't be loaded; give VoxCPM2's hub name or folder with --voxcpm ({error})"
        ) from None
    if not isinstance(engine.tts_model, VoxCPM2Model):
        raise BadInput(f"{model}: an older VoxCPM, which can't design voices or follow a direction")
    return engine


def speak(model: str, text: str, control: str, seed: str, anchor: Path | None = None) -> Samples:
    """What stands in brackets before the text is obeyed and not spoken, so neither may have its own."""
    engine = loaded(model)
    text, control = (re.sub("[()（）]", " ", part).strip() for part in (text, control))
    torch.manual_seed(zlib.crc32(seed.encode()))
    samples = engine.generate(
        text=f"({control}){text}" if control else text, reference_wav_path=anchor and str(anchor)
    )
    return cleaned(resample_poly(samples, RATE, engine.tts_model.sample_rate))


def perform(take: Take, model: str) -> bytes:
    anchor = anchor_store(take.lang).folder / take.anchor
    # After a slot, a piece may open with punctuation. Mastering puts in that pause.
    text = take.text.lstrip(" ,.;:!?，。；：！？、") if take.before else take.text
    return master(take, speak(model, text, take.direction, take.digest, anchor))
