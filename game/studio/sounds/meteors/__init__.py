"""The sounds of Blind Flight."""
