# Panda3D's settings. In one file the first of two duplicates wins.

framebuffer-multisample 0
print-pipe-types 0
# Waiting for the monitor would hold up the next key.
sync-video 0
# Mesa's software driver takes a seventh of a second over its first mipmap.
driver-generate-mipmaps 0
text-encoding utf8
# Chinese wraps between any two characters, but a line must not begin with a closing mark.
text-never-break-before ,.-:?!;，。、：；？！…”’）》
model-cache-dir
# On Windows a path may be typed in any letter case.
vfs-case-sensitive 0
# Keep the window's apparent size when it is moved to a monitor with another scale.
dpi-window-resize 1
notify-level error
# The game tells of a missing audio device itself, and a machine need have no gamepads.
notify-level-audio fatal
notify-level-device fatal

# Intel Macs would otherwise use FMOD, which has no HRTF.
audio-library-name p3openal_audio
audio-cache-limit 512
# The mixer paces its own streams, so Panda3D is to queue all that it is given.
audio-buffering-seconds 4
# Lapping would smear the seam of a loop.
vorbis-seek-lap 0
audio-doppler-factor 0
# With OpenAL's inverse distance law: half as loud at 5 m, a quarter at 13 m.
audio-drop-off-factor 0.25
