"""What a script is given to work with."""
