"""The one place that knows where shipped data lies."""

from pathlib import Path

# Beside the package in a checkout. setup.py rewrites this line in a wheel, where the data is inside it.
ROOT = Path(__file__).parent.parent

CONFIG = ROOT / "config"
SOUNDS = ROOT / "sounds"
MODELS = ROOT / "models"
FONT = MODELS / "font.otf"
