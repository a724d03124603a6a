"""What a player keeps: saves, settings, keys and records."""
