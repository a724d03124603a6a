"""Whether a graphics card draws for us. Without one, smoothing edges would make every frame much slower."""

from panda3d.core import FrameBufferProperties, GraphicsEngine, GraphicsPipe, WindowProperties

# Parts of the names of renderers that run on the processor: Mesa's, Apple's, Google's and Windows's.
SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "gdi generic", "basic render")


def has_gpu(pipe: GraphicsPipe) -> bool:
    """A window's samples are fixed as it opens, so this asks a tiny buffer first. In doubt, it says no."""
    engine, shape = GraphicsEngine.get_global_ptr(), WindowProperties(size=(1, 1))
    probe = engine.make_output(
        pipe, "probe", 0, FrameBufferProperties(), shape, GraphicsPipe.BF_refuse_window
    )
    if not probe:
        return False
    engine.open_windows()
    renderer = probe.get_gsg().get_driver_renderer().lower() if probe.is_valid() else ""
    engine.remove_window(probe)
    return bool(renderer) and not any(name in renderer for name in SOFTWARE)
