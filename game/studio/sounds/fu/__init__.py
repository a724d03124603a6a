"""The sounds of Adrift."""
