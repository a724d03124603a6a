"""Builds the stand-alone folders, for `setup.py build_apps`."""
