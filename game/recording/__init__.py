"""Runs written down, and played again."""
