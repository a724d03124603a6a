"""盲航, Blind Flight."""
