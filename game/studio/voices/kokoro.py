"""Kokoro-82M, cut into its three stages: timing, plan and vocoder.

Between them the studio lengthens pauses, redraws the pitch, and drops the silence at each end, which
spares the vocoder, where nearly all the time goes.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from onnx.utils import Extractor

from game.core.base.faults import BadInput
from game.studio.voices.audio import Samples
from game.studio.voices.cast import Model
from game.studio.voices.shortcuts import convolve_by_blocks, fuse_norms

REPO = "onnx-community/Kokoro-82M-v1.0-ONNX"
FILES = {"quantised": "onnx/model_quantized.onnx", "full": "onnx/model.onnx"}
MOST_PHONEMES = 509
FRAME = 600  # samples
# Tensors of the published graph.
CONTEXT = "/encoder/predictor/text_encoder/Concat_4_output_0"
LENGTHS = "/encoder/predictor/ReduceSum_output_0"
FRAMES = "/encoder/Gather_output_0"
PLAN = ["/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"]


@dataclass
class Plan:
    edges: np.ndarray  # phoneme i has frames edges[i] to edges[i + 1]; silence lies before and after
    content: Samples  # 512 values a frame
    pitch: Samples  # Hz, twice a frame; near 0 where unvoiced
    energy: Samples  # logarithmic, twice a frame
    keep: tuple[int, int] = (0, 0)  # the frames to be heard; those around them only steady the vocoder

    def sounding(self) -> tuple[int, int]:
        """The frames between the silence at each end."""
        loud = np.flatnonzero(self.energy > self.energy.max() - 5.5) // 2
        return max(loud[0] - 2, 0), loud[-1] + 3

    def quietest(self, start: int, stop: int) -> int:
        return start + int(np.argmin(self.energy[2 * start : 2 * stop : 2]))

    def cut(self, start: int, stop: int, margin: int) -> "Plan":
        first, last = max(start - margin, 0), stop + margin
        halves = slice(2 * first, 2 * last)
        tracks = self.content[:, first:last], self.pitch[halves], self.energy[halves]
        return Plan(self.edges - first, *tracks, keep=(start - first, stop - first))


@cache
def stages(name: Model) -> tuple[onnxruntime.InferenceSession, ...]:
    model = onnx.load(hf_hub_download(REPO, FILES[name]))
    fuse_norms(model.graph)
    convolve_by_blocks(model)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a process for each core bakes faster than threads do
    cuts = [
        (["input_ids", "style"], [CONTEXT, LENGTHS]),
        (["input_ids", "style", CONTEXT, FRAMES], PLAN),
        ([*PLAN, "style"], ["waveform"]),
    ]
    parts = (Extractor(model).extract_model(*cut).SerializeToString() for cut in cuts)
    return tuple(onnxruntime.InferenceSession(part, options) for part in parts)


@cache
def vocabulary() -> dict[str, int]:
    tokenizer = json.loads(Path(hf_hub_download(REPO, "tokenizer.json")).read_bytes())
    return dict(tokenizer["model"]["vocab"])


@cache
def stock_voice(name: str, folder: Path | None) -> Samples:
    """A style for each length of utterance: 128 values of timbre, then 128 of prosody."""
    try:
        path = folder / f"{name}.bin" if folder else hf_hub_download(REPO, f"voices/{name}.bin")
        return np.fromfile(path, np.float32).reshape(-1, 256)
    except (OSError, EntryNotFoundError):
        raise BadInput(
            f"voice {name}: not in {folder or REPO}; name a folder of Kokoro's voices with --voices"
        ) from None


class Reading:
    """Phonemes in a style. `lengths` holds their frames, with the silence before and after at its ends."""

    def __init__(self, phonemes: str, style: Samples, model: Model) -> None:
        ids = [0, *(vocabulary()[phoneme] for phoneme in phonemes), 0]
        self.inputs = {"input_ids": [ids], "style": style[None]}
        timing, self.planner, _ = stages(model)
        self.context, (self.lengths,) = timing.run(None, self.inputs)

    def plan(self, lengths: Samples) -> Plan:
        frames = np.maximum(np.round(lengths), 1).astype(np.int64)
        content, pitch, energy = self.planner.run(None, self.inputs | {CONTEXT: self.context, FRAMES: frames})
        return Plan(np.cumsum(frames)[:-1], content[0], pitch[0], energy[0])


def vocode(plans: Sequence[Plan], style: Samples, model: Model) -> list[Samples]:
    """The sound of each plan. They go through together, which keeps their levels in proportion."""
    tracks = zip(*((plan.content, plan.pitch, plan.energy) for plan in plans), strict=True)
    inputs = {
        name: np.hstack(track, dtype=np.float32)[None] for name, track in zip(PLAN, tracks, strict=True)
    }
    (waveform,) = stages(model)[2].run(None, inputs | {"style": style[None]})[0]
    sounds = np.split(waveform, np.cumsum([plan.content.shape[1] * FRAME for plan in plans])[:-1])
    return [
        sound[plan.keep[0] * FRAME : plan.keep[1] * FRAME] for sound, plan in zip(sounds, plans, strict=True)
    ]
