"""What runs the scripts, and works the same over every one."""
