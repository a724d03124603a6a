"""Performing a take with Kokoro: phrase by phrase, in its speaker's voice and under its direction."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from scipy.signal import resample_poly

from game.core.base.faults import BadInput
from game.studio.voices import audio, kokoro, tones
from game.studio.voices.audio import Samples, silence
from game.studio.voices.cast import Blend, Model
from game.studio.voices.kokoro import Plan, Reading
from game.studio.voices.mastering import banded, master
from game.studio.voices.phonemes import phonemes
from game.studio.voices.takes import GAP, Take

PLAIN = {"zh": "今天下午，我们沿着河边慢慢走回家。", "en": "This afternoon we walked home along the river."}
STAND_IN = {"zh": "十八", "en": "twenty"}
# What a single word stands between. The Chinese one goes on with closed lips, which makes a clean cut.
CARRIERS = {"zh": ("下面请你说。", "八遍就可以了。"), "en": ("The next one is", ", I think.")}
# 二 alone opens on a rasp, and is heard as 四 or 字. So it follows 第 with no pause, on a fuller vowel.
TWO, FULL_TWO, BEFORE_TWO = "ɚ↘", "aɚ↘", "下面请你说第"
BREAKS = {",": 0.13, ";": 0.22, ":": 0.2, "—": 0.25, "…": 0.4, ".": 0.33, "!": 0.33, "?": 0.36}  # seconds
STOPS = ".!?"
MARKS = "".join(BREAKS)
# A voice has a style for each length of utterance, in phonemes. Chinese is clearest in that of a long one.
PLAIN_LENGTH, CHINESE_LENGTH = 60, 130
LONGEST_PHRASE = 300


@dataclass
class Actor:
    take: Take
    folder: Path | None

    def mix(self, blend: Blend) -> Samples:
        voices = [kokoro.stock_voice(name, self.folder) for name in blend]
        return np.asarray(np.average(voices, axis=0, weights=list(blend.values())), np.float32)

    @cached_property
    def styles(self) -> Samples:
        voice = self.take.voice
        return np.hstack([self.mix(voice.timbre or voice.blend)[:, :128], self.mix(voice.blend)[:, 128:]])

    def style(self, length: int) -> Samples:
        return np.asarray(self.styles[min(length, kokoro.MOST_PHONEMES)])

    def read(self, spelt: str, style: Samples) -> Reading:
        return Reading(spelt, style, self.take.voice.model)

    def spell(self, text: str) -> str:
        british = next(iter(self.take.voice.blend)).startswith("b")
        return phonemes(text.replace(GAP, STAND_IN[self.take.lang]), self.take.lang, british)

    @cached_property
    def middle(self) -> float:
        style = self.style(PLAIN_LENGTH).tobytes()
        return middle_pitch(self.spell(PLAIN[self.take.lang]), style, self.take.voice.model)

    @property
    def speed(self) -> float:
        return self.take.voice.speed * self.take.pace * self.take.voice.size

    def english(self, phrase: str, before: str, after: str, style: Samples) -> Plan:
        """Planned alone, for clean edges, but with the rhythm and melody it has in its whole sentence."""
        alone = self.read(phrase + ("" if phrase[-1] in MARKS else "," if after else "."), style)
        lengths = alone.lengths / self.speed
        if not (before or after):
            plan = alone.plan(lengths)
        else:
            sentence = f"{before} {phrase}{' ' * after[:1].isalpha()}{after}"
            whole = self.read(sentence, self.style(len(sentence)))
            start, length = len(before) + 1, len(phrase.rstrip(MARKS))
            lengths[1:length] = whole.lengths[start + 1 : start + length] / self.speed
            plan = alone.plan(lengths)
            plan.pitch = borrowed_pitch(plan, whole.plan(whole.lengths / self.speed), start, length)
        first, last = plan.sounding()
        # An opening f or ch is too faint to count as sounding, and a word alone can't spare it.
        return plan.cut(max(first - 4 * self.take.single, 0), last, margin=1)

    def chinese(self, phrase: str, before: str, after: str, style: Samples) -> Plan:
        """Cut from a carrier: the model swallows an utterance's first consonant and drawls its last vowel."""
        syllables = len(tones.SYLLABLE.findall(phrase))
        brief = self.take.single or syllables <= 2
        runs_on = brief or bool(after and phrase[-1] not in MARKS)
        words = phrase.rstrip(MARKS)
        opening, closing = map(self.spell, CARRIERS["zh"])
        if phrase == TWO:
            opening, phrase, words = self.spell(BEFORE_TWO), FULL_TWO, FULL_TWO
        ending = f" {closing}" if runs_on else phrase[len(words) :] or "."
        reading = self.read(f"{opening} {words}{ending}", style)
        start, stop = len(opening) + 1, len(opening) + 1 + len(words)
        lengths = reading.lengths.copy()
        lengths[start + 1 : stop + 2] *= (1.6 if syllables == 1 else 1.25 if brief else 1) / self.speed
        lengths[start + 1] += words[0] in "lmnwjɥɻ"  # or these are over before the voice has begun
        plan = reading.plan(lengths)
        onset, end = plan.edges[start], plan.edges[stop + 1]
        last = plan.quietest(end - 3, end - 1) if runs_on else plan.sounding()[1]
        plan = plan.cut(plan.quietest(onset - 6, onset - 2), last, margin=4 if runs_on else 2)
        plan.edges = plan.edges[start:]
        plan.pitch = tones.corrected(plan, phrase, self.middle)
        return plan

    def directed(self, plan: Plan) -> Plan:
        voice, intensity = self.take.voice, self.take.intensity
        centre = (voice.pitch or self.middle) * voice.size * 2 ** (intensity * 2 / 12)
        reach = voice.lilt * (1 + 0.25 * intensity)
        ratio = plan.pitch / self.middle
        plan.pitch = centre * ratio * np.maximum(ratio, 0.6) ** (reach - 1)
        return plan


@cache
def middle_pitch(plain: str, style: bytes, model: Model) -> float:
    reading = Reading(plain, np.frombuffer(style, np.float32), model)
    pitch = reading.plan(reading.lengths).pitch
    return float(np.median(pitch[pitch > tones.VOICED]))


def borrowed_pitch(plan: Plan, whole: Plan, start: int, length: int) -> Samples:
    """The pitch that `whole` has from its phoneme `start`, wherever `plan` is voiced."""
    first, last = 2 * whole.edges[[start, start + length]]
    times = np.arange(len(plan.pitch)) - 2 * plan.edges[0] + first
    floor = 0.7 * np.median(whole.pitch[whole.pitch > tones.VOICED])
    voiced = np.flatnonzero(whole.pitch > floor)
    melody = np.interp(np.clip(times, first - tones.LEAD, last - tones.LEAD), voiced, whole.pitch[voiced])
    return np.asarray(melody * np.clip(plan.pitch / floor, 0, 1))


def phrases(spelt: str, take: Take) -> list[str]:
    """The model runs through Chinese punctuation without a breath, so there each mark ends a phrase."""
    marks = MARKS if take.lang == "zh" else STOPS if take.pauses or len(spelt) > LONGEST_PHRASE else ""
    parts = re.split(f"(?<=[{marks}]) ", spelt) if marks else [spelt]
    found = [part.lstrip(f"{MARKS} ") for part in parts if any(map(str.isalpha, part))]
    if not found or max(map(len, found)) > kokoro.MOST_PHONEMES:
        raise BadInput(
            f"can't be spoken, being {'too long a sentence' if found else 'wordless'}: {take.text}"
        )
    return found


def speak(take: Take, folder: Path | None) -> Samples:
    actor = Actor(take, folder)
    spelt = actor.spell(take.text)
    parts = phrases(spelt, take)
    before, after = CARRIERS[take.lang] if take.style == "word" else (take.before, take.after)
    # Only the neighbouring words matter, and the model's input is limited.
    before, after = actor.spell(before)[-80:], actor.spell(after)[:80]
    style = actor.style(max(len(spelt), CHINESE_LENGTH) if take.lang == "zh" else len(spelt))
    plan = actor.chinese if take.lang == "zh" else actor.english
    plans = [
        actor.directed(plan(part, before * (index == 0), after * (index == len(parts) - 1), style))
        for index, part in enumerate(parts)
    ]
    stretches = []
    for part, sound in zip(parts, kokoro.vocode(plans, style, take.voice.model), strict=True):
        pause = BREAKS.get(part[-1], 0) / (take.voice.speed * take.pace) + take.pauses * (part[-1] in STOPS)
        resized = resample_poly(sound, round(100 * take.voice.size), 100)
        floor = -16 if part == TWO else -30 if take.style == "shout" else -40
        stretches += [audio.trim(resized, floor), silence(pause)]
    return np.concatenate(stretches[:-1])


def perform(take: Take, folder: Path | None) -> bytes:
    dry = banded(speak(take, folder))
    effort = dry + 0.5 * take.intensity * audio.band(dry, 1500, 5000, 1)  # a raised voice is brighter
    return master(take, effort)
