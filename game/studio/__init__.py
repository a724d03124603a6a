"""Bakes voices, sounds, models and the font, and builds stand-alone folders. Play never imports it."""
