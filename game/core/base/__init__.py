"""Time, actions, faults and files: what all else stands on."""
