"""Sound: Panda3D plays and places it, and OpenAL's own calls add what Panda3D has no API for."""
