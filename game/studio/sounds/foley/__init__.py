"""Everyday sounds and moods that any story or game may use."""
