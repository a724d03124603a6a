"""What is heard, and where."""
