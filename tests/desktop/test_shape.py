"""The window's size, icon and edges, on a real X server."""

import subprocess
import sys

import pytest

from tests.desk import eventually

pytestmark = pytest.mark.desktop

GOLD = 0xFFFFD166  # the icon's headphones


def has_our_icon(desk):
    """Whether a window gives the task bar an icon with the headphones' colour in it."""
    windows = desk.run("xdotool", "search", "--onlyvisible", "--name", "Mangyou").split()
    icons = (desk.run("xprop", "-id", each, "-notype", "32c", "_NET_WM_ICON") for each in windows)
    return any(str(GOLD) in icon for icon in icons)


def another_display(desk, size):
    """Gives its name. It lasts as long as the desk."""
    screen = ("-screen", "0", "{}x{}x24".format(*size), "-nolisten", "tcp", "-noreset")
    return f":{int(desk.start('Xvfb', '-displayfd', 1, *screen, stdout=subprocess.PIPE).stdout.readline())}"


def test_the_window_has_our_icon(desk):
    desk.launch("--lang", "en")
    eventually(lambda: has_our_icon(desk), "the icon")


@pytest.mark.parametrize(
    ("screen", "dots_per_inch", "size"),
    [
        ((2560, 1440), 96, "1280x720"),
        ((2560, 1440), 144, "1920x1080"),
        ((1920, 1080), 192, "1632x918"),  # the title bar and the task bar keep their room
        ((1024, 768), 96, "1024x576"),
    ],
)
def test_the_window_follows_the_displays_scale_as_far_as_it_fits(desk, screen, dots_per_inch, size):
    desk.env["DISPLAY"] = another_display(desk, screen)
    name = "RESOURCE_MANAGER"
    desk.run("xprop", "-root", "-f", name, "8s", "-set", name, f"Xft.dpi: {dots_per_inch}")
    desk.launch("--lang", "en")
    assert f"Geometry: {size}" in desk.run("xdotool", "getwindowgeometry", desk.window)


@pytest.mark.parametrize(
    ("renderer", "smooth", "samples"), [("llvmpipe", True, 0), ("A card", True, 4), ("A card", False, 0)]
)
def test_edges_are_smoothed_only_on_a_gpu(desk, renderer, smooth, samples):
    desk.env["force_gl_renderer"] = renderer  # the name that Mesa gives for itself
    program = (
        f"from game.drawing.window import Window; window = Window('edges', smooth={smooth});"
        "print(window.output.get_fb_properties().get_multisamples()); window.close()"
    )
    asked = desk.start(sys.executable, "-c", program, stdout=subprocess.PIPE)
    assert int(asked.stdout.read()) == samples
