"""The sounds of Arrow after Arrow."""
