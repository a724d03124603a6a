"""The front ends that need no window."""
