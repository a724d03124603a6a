"""The rewritten graph computes what the published one does."""

import numpy as np
import pytest

onnx = pytest.importorskip("onnx", reason="needs the studio extra")
onnxruntime = pytest.importorskip("onnxruntime", reason="needs the studio extra")

from game.studio.voices.shortcuts import convolve_by_blocks  # noqa: E402


@pytest.mark.parametrize("length", [1, 26, 331])
@pytest.mark.parametrize(("taps", "dilation"), [(7, 1), (7, 3), (11, 1), (11, 5)])
def test_convolving_by_blocks_changes_nothing(taps, dilation, length):
    pad = taps // 2 * dilation
    model = onnx.parser.parse_model(f"""
        <ir_version: 9, opset_import: ["" : 20]>
        vocoder (float[1, 4, N] signal) => (float[1, 6, N] result) {{
            result = Conv <dilations = [{dilation}], pads = [{pad}, {pad}]> (signal, weights, bias)
        }}""")
    weights, bias, signal = (
        np.random.default_rng(0).standard_normal(shape, np.float32)
        for shape in [(6, 4, taps), 6, (1, 4, length)]
    )
    model.graph.node[0].name = "resblocks.0"
    model.graph.initializer.extend(map(onnx.numpy_helper.from_array, (weights, bias), ("weights", "bias")))

    def run():
        return onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"signal": signal})[0]

    published = run()
    convolve_by_blocks(model)
    assert model.graph.node[0].op_type != "Conv"
    np.testing.assert_allclose(run(), published, atol=1e-4)
