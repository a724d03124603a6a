"""The sounds of Night Watch."""
