"""Builds the stand-alone folders, for `setup.py build_apps`. It is no part of the wheel."""
