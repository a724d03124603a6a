"""Bakes voices, effects, music, models and the font. Play never imports it."""
