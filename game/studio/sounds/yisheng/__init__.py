"""The sounds of Voices Left Behind."""
