"""All that a recipe needs, under one name. docs/sounds.md is the guide."""

# ruff: noqa: F403
from game.studio.sounds.kit.effects import *
from game.studio.sounds.kit.instruments import *
from game.studio.sounds.kit.mixing import *
from game.studio.sounds.kit.recipes import *
from game.studio.sounds.kit.score import *
from game.studio.sounds.kit.signals import *
