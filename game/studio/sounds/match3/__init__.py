"""The sounds of Forest Match."""
