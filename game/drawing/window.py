"""The window, with a 3D world and a flat layer over it. It is black, and idle, until it is asked to draw."""

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    PerspectiveLens,
    TransparencyAttrib,
    WindowProperties,
)

from game.core.base.faults import BadInput, Message
from game.drawing import native
from game.drawing.engine import filename
from game.drawing.gpu import has_gpu
from game.drawing.widgets import BLACK, Label

SIZE = (1280, 720)  # on a display at 100%
MOST = 0.85  # of the screen, when the window is enlarged: the title bar and the task bar need the rest
SAMPLES = 4  # for each pixel, where edges are smoothed
NO_WINDOW = Message(
    "no window could be opened; with no display, `mangyou text` plays in the terminal",
    "打不开窗口；没有显示器时，可以用 mangyou text 在终端里玩",
)


def scaled(size: tuple[int, int], pipe: GraphicsPipe) -> tuple[int, int]:
    """Follow the display's scale, as far as the screen allows. All that is drawn follows the window."""
    room = min(pipe.get_display_width() / size[0], pipe.get_display_height() / size[1]) or 1
    scale = min(pipe.get_display_zoom(), max(room * MOST, min(room, 1)))
    return round(size[0] * scale), round(size[1] * scale)


class Window:
    """On the flat layer the centre is (0, 0) and the shorter side runs from -1 to 1."""

    def __init__(
        self, title: str, size: tuple[int, int] = SIZE, offscreen: bool = False, smooth: bool = False
    ) -> None:
        """`smooth` edges are for a GPU only. Looking for one takes time, which the dark can do without."""
        self.engine = GraphicsEngine.get_global_ptr()
        self.output = self._open(title, size, offscreen, smooth)
        self.output.set_clear_color_active(True)
        self.output.set_clear_color(BLACK)
        self.world = NodePath("world")
        self._regions: list[DisplayRegion] = []
        self.lens, self._flat_lens = PerspectiveLens(), OrthographicLens()
        self._flat_lens.set_near_far(-10, 10)
        self.camera = self._add_camera(self.world, Camera("camera", self.lens))
        self.flat = self.add_layer()
        self.size, self.half = (0, 0), (1.0, 1.0)
        self.fit()

    def add_layer(self) -> NodePath:
        """A flat one, over all the others."""
        layer = NodePath("flat")
        layer.set_depth_test(False)
        layer.set_depth_write(False)
        layer.set_two_sided(True)
        layer.set_transparency(TransparencyAttrib.M_alpha)
        layer.set_bin("unsorted", 0)  # drawn in the order of the graph
        self._add_camera(layer, Camera("flat", self._flat_lens))
        return layer

    def make_room(self, height: float) -> None:
        """Shrink the world and the first flat layer, to leave this much of the bottom free."""
        part = height / (2 * self.half[1])
        for region in self._regions[:2]:
            region.set_dimensions(part / 2, 1 - part / 2, part, 1)

    def fit(self) -> None:
        """Follow the window's size."""
        size = (max(1, self.output.get_x_size()), max(1, self.output.get_y_size()))
        if size == self.size:
            return
        self.size, self.half = size, (size[0] / min(size), size[1] / min(size))
        Label.pixels_per_unit = min(size) / 2
        self._flat_lens.set_film_size(2 * self.half[0], 2 * self.half[1])

    def flat_point(self, x: float, y: float) -> tuple[float, float]:
        """From pixels."""
        unit = min(self.size) / 2
        return (x - self.size[0] / 2) / unit, (self.size[1] / 2 - y) / unit

    def render(self) -> None:
        self.output.set_active(True)
        self.engine.render_frame()
        self.output.set_active(False)

    def rehearse(self, *parts: NodePath) -> None:
        """Draw all that is in `parts`, hidden or out of sight too, in one pixel of a black frame.

        A driver compiles code for each kind of surface when it first meets it, which would stall play.
        """
        nodes = (node for part in parts for node in part.find_all_matches("**"))
        hidden = [node for node in nodes if node.node().is_overall_hidden()]
        shapes = [(region, tuple(region.get_dimensions())) for region in self._regions]
        for node in hidden:
            node.show()
        for region, _ in shapes:
            region.set_dimensions(0, 1 / self.size[0], 0, 1 / self.size[1])
        for part in parts:  # so that nothing in it is culled
            part.node().set_bounds(OmniBoundingVolume())
            part.node().set_final(True)
        self.output.set_clear_color(BLACK)
        self.render()
        for region, shape in shapes:
            region.set_dimensions(*shape)
        for part in parts:
            part.node().clear_bounds()
            part.node().set_final(False)
        for node in hidden:
            node.hide()

    def fill_screen(self, wanted: bool) -> None:
        if isinstance(self.output, GraphicsWindow) and wanted != self.output.is_fullscreen():
            # At the desktop's own size, so that the monitor's mode never changes.
            pipe = self.output.get_pipe()
            size = (pipe.get_display_width(), pipe.get_display_height()) if wanted else scaled(SIZE, pipe)
            self.output.request_properties(WindowProperties(fullscreen=wanted, size=size))

    def close(self) -> None:
        self.engine.remove_window(self.output)

    def _add_camera(self, scene: NodePath, camera: Camera) -> NodePath:
        if self.output.get_fb_properties().get_multisamples():
            scene.set_antialias(AntialiasAttrib.M_multisample)
        node, region = scene.attach_new_node(camera), self.output.make_display_region()
        region.set_sort(len(self._regions))
        self._regions.append(region)
        region.set_camera(node)
        return node

    def _open(self, title: str, size: tuple[int, int], offscreen: bool, smooth: bool) -> GraphicsOutput:
        pipes = GraphicsPipeSelection.get_global_ptr()
        shape = WindowProperties(title=title, icon_filename=filename(native.icon(256)))
        kind = GraphicsPipe.BF_refuse_window if offscreen else GraphicsPipe.BF_require_window
        self.engine.set_auto_flip(True)  # or each frame would be shown only when the next is drawn
        # With no OpenGL, the software renderer draws the same views.
        for module in ("p3tinydisplay",) if offscreen else ("pandagl", "p3tinydisplay"):
            pipe = (
                pipes.make_pipe("TinyOffscreenGraphicsPipe", module)
                if offscreen
                else pipes.make_module_pipe(module)
            )
            if pipe and pipe.is_valid():
                buffers = FrameBufferProperties(FrameBufferProperties.get_default())
                if smooth and module == "pandagl" and has_gpu(pipe):
                    buffers.set_multisamples(SAMPLES)
                shape.set_size(*(size if offscreen else scaled(size, pipe)))
                output = self.engine.make_output(pipe, "window", 0, buffers, shape, kind)
                self.engine.open_windows()
                if output and output.is_valid():
                    if isinstance(output, GraphicsWindow):
                        native.dress(output.get_window_handle().get_int_handle())
                    return output
        raise BadInput(NO_WINDOW)
