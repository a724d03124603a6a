"""The sounds of The Waiting Room."""
