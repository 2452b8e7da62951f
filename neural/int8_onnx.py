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
    nodes = [part for node in model.graph.node for part in _prepackable(node)]
    for node in nodes:
        node.doc_string = ""  # a stack trace, with local paths
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    return model


def _prepackable(node: onnx.NodeProto) -> list[onnx.NodeProto]:
    """A linear layer as MatMul and Add. rten lays out a MatMul's weights once, and a Gemm's on every call."""
    if node.op_type != "Gemm":
        return [node]
    (values, weight, bias), (output,) = node.input, node.output
    return [
        helper.make_node("Transpose", [weight], [f"{output}.weight"], perm=[1, 0]),
        helper.make_node("MatMul", [values, f"{output}.weight"], [f"{output}.product"]),
        helper.make_node("Add", [f"{output}.product", bias], [output]),
    ]


def quantize(model: onnx.ModelProto) -> onnx.ModelProto:
    """rten expands the matrices again as it loads them: in WebAssembly its fp32 product is faster than its int8."""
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


def leave_gaps(model: onnx.ModelProto, prefix: str) -> onnx.ModelProto:
    """Leaves the products with the quantized matrices under `prefix` to the engine, which has a kernel for them.

    For a matrix M, the graph gives out M.int8, M.scales and M.factor, and takes in M.product.
    """
    graph, floats = model.graph, onnx.TensorProto.FLOAT
    makers = {node.output[0]: node for node in graph.node}
    for product in [node for node in graph.node if node.op_type == "MatMul"]:
        transpose = makers[product.input[1]]
        name = transpose.input[0]
        if not name.startswith(prefix):
            continue
        for unused in (makers[name + ".float"], makers[name], transpose):
            graph.node.remove(unused)
        graph.node.append(helper.make_node("Identity", product.input[:1], [name + ".factor"]))
        product.CopyFrom(helper.make_node("Identity", [name + ".product"], product.output))
        graph.input.append(helper.make_tensor_value_info(name + ".product", floats, None))
        for suffix, kind in ((".factor", floats), (QUANTIZED, onnx.TensorProto.INT8), (SCALES, floats)):
            graph.output.append(helper.make_tensor_value_info(name + suffix, kind, None))
    return model


def weights(path: Path) -> dict[str, Tensor]:
    """A file's weights as floats, by the names that they had in the traced module."""
    stored = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in onnx.load(path).graph.initializer}
    for name in [name.removesuffix(QUANTIZED) for name in stored if name.endswith(QUANTIZED)]:
        stored[name] = stored.pop(name + QUANTIZED) * stored.pop(name + SCALES)
    return stored
