"""The sounds of the Voyage. The tuned ones, and the music, keep to the notes of D major."""

from game.studio.sounds.meteors.voyage import bosses, deeds, regions, targets, things, ticks

__all__ = ["bosses", "deeds", "regions", "targets", "things", "ticks"]
