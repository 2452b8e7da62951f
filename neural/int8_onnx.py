"""Networks as ONNX files whose matrices are int8 with a scale a row, and back again."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

# Smaller matrices would save next to nothing, and include the most sensitive ones.
SMALLEST_QUANTIZED = 8192
QUANTIZED, SCALES = ".int8", ".scales"

Axes = dict[int, str]


def trace(graph: nn.Module, inputs: dict[str, tuple[Tensor, Axes]], outputs: list[str]) -> onnx.ModelProto:
    """Each input comes with a sample and the names of the axes whose lengths vary."""
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            graph.eval(),
            tuple(sample for sample, _ in inputs.values()),
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            opset_version=20,
            dynamo=False,
            do_constant_folding=False,  # folding renames the weights, and `weights` needs their names
        )
    model = onnx.load_from_string(file.getvalue())
    nodes = [part for node in model.graph.node for part in _as_matmul(node)]
    for node in nodes:
        node.doc_string = ""  # a stack trace, with local paths
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    return model


def _as_matmul(node: onnx.NodeProto) -> list[onnx.NodeProto]:
    """A linear layer as MatMul and Add, which is the form that runtimes can quantize."""
    if node.op_type != "Gemm":
        return [node]
    (values, weight, bias), (output,) = node.input, node.output
    return [
        helper.make_node("Transpose", [weight], [f"{output}.weight"], perm=[1, 0]),
        helper.make_node("MatMul", [values, f"{output}.weight"], [f"{output}.product"]),
        helper.make_node("Add", [f"{output}.product", bias], [output]),
    ]


def quantize(model: onnx.ModelProto) -> onnx.ModelProto:
    """The graph expands the matrices again, so any runtime can run it. The engine multiplies with them as they are."""
    for tensor in list(model.graph.initializer):
        name, matrix = tensor.name, numpy_helper.to_array(tensor)
        if matrix.dtype != np.float32 or matrix.ndim < 2 or matrix.size < SMALLEST_QUANTIZED:
            continue
        scales = np.maximum(np.abs(matrix).max(-1, keepdims=True), 1e-8) / np.float32(127)
        tensor.CopyFrom(numpy_helper.from_array(np.round(matrix / scales).astype(np.int8), name + QUANTIZED))
        model.graph.initializer.append(numpy_helper.from_array(scales, name + SCALES))
        model.graph.node.insert(0, helper.make_node("Mul", [name + ".float", name + SCALES], [name]))
        model.graph.node.insert(
            0, helper.make_node("Cast", [name + QUANTIZED], [name + ".float"], to=onnx.TensorProto.FLOAT)
        )
    return model


def weights(path: Path) -> dict[str, Tensor]:
    """A file's weights as floats, by the names that they had in the traced module."""
    stored = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in onnx.load(path).graph.initializer}
    for name in [name.removesuffix(QUANTIZED) for name in stored if name.endswith(QUANTIZED)]:
        stored[name] = stored.pop(name + QUANTIZED) * stored.pop(name + SCALES)
    return stored
