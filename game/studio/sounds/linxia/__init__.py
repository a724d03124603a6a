"""The sounds of Lin Xia."""
