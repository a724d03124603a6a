"""The engine that plays every story."""
