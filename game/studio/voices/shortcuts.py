"""Rewrites of Kokoro's graph that compute the same thing in less time."""

import numpy as np
import onnx
import onnx.parser
from onnx.helper import get_attribute_value, make_node, make_opsetid
from onnx.numpy_helper import from_array, to_array

BLOCK = 32  # samples in a transform
LONG = 7  # taps, from which a transform is quicker than a convolution

# Overlap-save: cut the signal into blocks, transform them, mix each bin's channels, and transform back.
BY_BLOCKS = """
<domain: "studio", opset_import: ["" : {opset}]>
ConvByBlocks (signal, pads, hop, offsets, forward, weights, inverse, bias, split, spectra, merged)
=> (result) {{
    zero = Constant <value_int = 0> ()
    first = Constant <value_ints = [0]> ()
    last = Constant <value_ints = [2]> ()
    rows = Constant <value_ints = [0, -1]> ()
    column = Constant <value_ints = [-1, 1]> ()
    lengths = Shape <start = 2> (signal)
    length = Squeeze (lengths)
    plane = Squeeze (signal, first)
    frames = Transpose (plane)
    padded = Pad (frames, pads)
    range = Range (zero, length, hop)
    starts = Reshape (range, column)
    places = Add (offsets, starts)
    blocks = Gather (padded, places)
    flat = Reshape (blocks, rows)
    transformed = MatMul (forward, flat)
    bins = Reshape (transformed, spectra)
    mixed = MatMul (bins, weights)
    products = Reshape (mixed, rows)
    back = MatMul (inverse, products)
    parts = Reshape (back, split)
    ordered = Transpose <perm = [1, 0, 2]> (parts)
    joined = Reshape (ordered, merged)
    turned = Transpose <perm = [0, 2, 1]> (joined)
    kept = Slice (turned, first, lengths, last)
    result = Add (kept, bias)
}}
"""


def fuse_norms(graph: onnx.GraphProto) -> None:
    """The export spells each adaptive instance norm out in nine passes over the signal; make them one."""
    made_by = {name: node for node in graph.node for name in node.output}
    graph.initializer.append(from_array(np.array([-1]), "flat"))
    for index, node in reversed(list(enumerate(graph.node))):
        if "/adain" in node.name and node.output[0].endswith("/Add_3_output_0"):
            scaled, shift = node.input
            scale, divided = made_by[scaled].input
            signal = made_by[made_by[divided].input[0]].input[0]
            flats = [make_node("Reshape", [name, "flat"], [f"{name}/flat"]) for name in (scale, shift)]
            inputs = [signal, *(flat.output[0] for flat in flats)]
            node.CopyFrom(make_node("InstanceNormalization", inputs, list(node.output)))
            for flat in flats:
                graph.node.insert(index, flat)


def transforms(taps: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Matrices by which `inverse @ (forward @ block * (kernel @ taps))` slides the taps along a block.

    They hold the DFT, with each complex product made of three real ones, as Gauss did it.
    """
    dft = np.fft.rfft(np.eye(BLOCK), axis=0)
    real, imaginary = dft.real, dft.imag
    of_real, of_imaginary = (np.fft.irfft(unit * np.eye(len(dft)), axis=0) for unit in (1, 1j))
    forward = np.vstack([real + imaginary, real, imaginary])
    kernel = np.vstack([real, -imaginary - real, real - imaginary])[:, :taps]
    inverse = np.hstack([of_real + of_imaginary, of_imaginary, -of_real])[: BLOCK - taps + 1]
    return forward, kernel, inverse


def convolve_by_blocks(model: onnx.ModelProto) -> None:
    """The vocoder's long convolutions take most of the full model's time; by DFT they need a third of the
    multiplications. The quantised model's are of another type, and are left alone."""
    graph = model.graph
    opset = next(entry.version for entry in model.opset_import if not entry.domain)
    model.functions.append(onnx.parser.parse_function(BY_BLOCKS.format(opset=opset)))
    model.opset_import.append(make_opsetid("studio", 1))
    stored = {tensor.name: tensor for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type != "Conv" or "res" not in node.name or node.input[1] not in stored:
            continue
        weights, bias = (to_array(stored[name]) for name in node.input[1:])
        outputs, inputs, taps = weights.shape
        if taps < LONG:
            continue
        (dilation,) = next(get_attribute_value(each) for each in node.attribute if each.name == "dilations")
        forward, kernel, inverse = (matrix.astype(np.float32) for matrix in transforms(taps))
        constants = {
            "pads": [taps // 2 * dilation, 0, BLOCK * dilation, 0],
            "hop": len(inverse) * dilation,
            "offsets": np.arange(BLOCK * dilation).reshape(BLOCK, 1, dilation),
            "forward": forward,
            "weights": np.tensordot(kernel, weights.T, 1),
            "inverse": inverse,
            "bias": bias[:, None],
            "split": [0, -1, dilation * outputs],
            "spectra": [0, -1, inputs],
            "merged": [1, -1, outputs],
        }
        tensors = [from_array(np.asarray(value), f"{node.name}/{name}") for name, value in constants.items()]
        graph.initializer.extend(tensors)
        names = [node.input[0], *(tensor.name for tensor in tensors)]
        node.CopyFrom(make_node("ConvByBlocks", names, list(node.output), domain="studio"))
