"""The sounds of Stream Runner."""
