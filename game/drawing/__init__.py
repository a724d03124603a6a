"""What views build on."""
