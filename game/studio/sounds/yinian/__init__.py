"""The sounds of A Single Thought."""
