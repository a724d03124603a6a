"""Takes from outside: the script that goes out, and the speech and music that come back."""
