"""Mangyou (盲游): audio games to play with your eyes shut."""
