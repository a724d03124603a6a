"""OpenAL Soft 1.19.1 has an HRTF for 44.1 and 48 kHz only. This resamples its own for any other rate."""

import struct

import numpy as np

RATE, MAGIC = 48_000, b"MinPHR02"
HEADER = struct.Struct("<8sI4BHB")  # magic, rate, sample type, ears, taps, distances, the distance, rings
LONGEST_DELAY, MOST_TAPS = 63, 128  # samples. OpenAL loads a longer response, and then crashes on it.
HIGHEST_RATE = 192_000  # at which those hold the delay between the ears
LOBES = 4  # of the interpolating sinc, on each side
FULL_SCALE = 2**23 - 1


def resampled(plugin: bytes, rate: int) -> bytes:
    """A table at `rate`, from the one in the plug-in's file: 24 bits, one distance, the left ear only."""
    start = plugin.index(struct.pack("<8sI2B", MAGIC, RATE, 1, 0))
    *_, taps, _, distance, rings = HEADER.unpack_from(plugin, start)
    azimuths = plugin[start + HEADER.size :][:rings]
    count, start = sum(azimuths), start + HEADER.size + rings
    triples = np.frombuffer(plugin, np.uint8, count * taps * 3, start).reshape(-1, 3)
    responses = (np.pad(triples, ((0, 0), (1, 0))).view("<i4") >> 8).reshape(count, taps)
    scale = rate / RATE
    delays = np.frombuffer(plugin, np.uint8, count, start + triples.size) * scale

    # Whatever of a delay the format can't hold goes into the response itself.
    kept = np.minimum(delays.astype(int), LONGEST_DELAY)
    width = max(1, scale)  # of a lobe, in new samples: it passes only what both rates can hold
    shifts = delays - kept + LOBES * width
    length = min(MOST_TAPS, int(taps * scale + shifts.max()) // 8 * 8 + 8)
    made = np.empty((count, length))
    for shift in np.unique(shifts):
        lobes = (np.arange(length) - shift - scale * np.arange(taps)[:, None]) / width
        kernel = np.sinc(lobes) * np.sinc(lobes / LOBES) * (abs(lobes) < LOBES) / width
        made[shifts == shift] = responses[shifts == shift] @ kernel

    samples = made.round().clip(-FULL_SCALE, FULL_SCALE).astype("<i4").view(np.uint8).reshape(-1, 4)[:, :3]
    header = HEADER.pack(MAGIC, rate, 1, 0, length, 1, distance, rings)
    return b"".join([header, azimuths, samples.tobytes(), kept.astype(np.uint8).tobytes()])
