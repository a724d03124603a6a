"""The story format: reading it, its rules, and checking it."""
