"""Players and a score, for music that lasts minutes. docs/sounds.md is the guide."""

# ruff: noqa: F403
from game.studio.sounds.band.drums import *
from game.studio.sounds.band.hall import DEEP as DEEP
from game.studio.sounds.band.held import *
from game.studio.sounds.band.song import *
from game.studio.sounds.band.struck import *
