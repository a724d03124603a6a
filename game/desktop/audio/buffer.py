"""How much sound is mixed ahead."""

PERIODS = (128, 256, 512, 1024, 2048)  # samples; the buffer holds three
SAFE = 1024


def first_period(setting: str) -> int:
    return SAFE if setting == "safe" else PERIODS[0]
