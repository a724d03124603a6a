"""The Panda3D front end: window, input devices, mixer and captions."""
