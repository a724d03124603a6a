"""The voice department."""
