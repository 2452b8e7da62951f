"""Writes the two English readers as onnxruntime's users would prepare them, with inputs and the floats' answers."""

import itertools
import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnxruntime.quantization import QuantType, quantize_dynamic

import deep
import engine
import reader
from reader_network import Encoding, Reader

FOLDER = engine.ROOT / "target" / "peer"
SENTENCE_COUNTS = (5, 12, 30)
PAIRED_SENTENCES = 5

Fields = dict[str, Any]


def quantize(floats: Path, least_products: int, kept_in_floats: str | None = None) -> None:
    """Constants are folded first: the quantizer leaves a weight alone that stands behind a Transpose."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(folded := floats.with_suffix(".folded.onnx"))
    onnxruntime.InferenceSession(floats, options)
    products = [node for node in onnx.load(folded).graph.node if node.op_type in ("Gemm", "MatMul")]
    kept = [node.name for node in products if kept_in_floats and kept_in_floats in node.input[1]]
    quantize_dynamic(
        folded,
        integers := floats.with_suffix(".int8.onnx"),
        weight_type=QuantType.QInt8,
        per_channel=True,
        # Without VNNI, onnxruntime's sums of two eight-bit products overflow. Its docs advise seven bits there.
        reduce_range="vnni" not in Path("/proc/cpuinfo").read_text(),
        # The quantizer renames a Gemm before it looks at this list.
        nodes_to_exclude=kept + [f"{name}_MatMul" for name in kept],
    )
    count = sum(node.op_type == "MatMulInteger" for node in onnx.load(integers).graph.node)
    print(f"{integers.name}: {count} integer products, {integers.stat().st_size / 1e6:.1f} MB")
    if count < least_products:
        raise ValueError(f"{integers.name} is no fair peer: its layers do not multiply in integers")


def session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(FOLDER / name, options)


def pair_odds(network: onnxruntime.InferenceSession, pairs: list[Fields]) -> list[float]:
    """For each pair, the log-odds that it stands in order."""
    feeds = ({name: np.array(values, np.int32) for name, values in pair.items()} for pair in pairs)
    logits = np.concatenate([network.run(None, feed)[0] for feed in feeds])
    return list(map(float, np.logaddexp(*logits.T[:2]) - np.logaddexp(*logits.T[2:])))


def reader_feed(encoding: Fields) -> dict[str, NDArray[Any]]:
    fields = Encoding.from_json(encoding)._asdict()
    return {name: (field if field.is_floating_point() else field.int()).numpy() for name, field in fields.items()}


def precedence(network: onnxruntime.InferenceSession, feed: dict[str, NDArray[Any]]) -> list[float]:
    """[n * n]: the Reader's log-odds that one fragment precedes another."""
    return list(map(float, network.run(["precedence"], feed)[0].flatten()))


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    samples = sorted(engine.ROOT.glob("crates/classroom/samples/en/*.txt"))
    sentences = [line for path in samples for line in path.read_text("utf-8").splitlines()[2:] if line]

    def encode(command: str, texts: object) -> str:
        return engine.run(command, "--models", engine.MODELS, given=json.dumps(texts))

    texts = [sentences[:count] for count in SENTENCE_COUNTS]
    cases = [{"fragments": text, "encoding": json.loads(encode("reader-encode", text))} for text in texts]
    pairs = json.loads(encode("deep-encode", list(itertools.combinations(sentences[:PAIRED_SENTENCES], 2))))

    network = Reader(len(json.loads((engine.MODELS / "reader-en.pieces.json").read_bytes())["pieces"]))
    reader.load_shipped(network, engine.MODELS / "reader-en.onnx")
    sample = Encoding.from_json(cases[0]["encoding"])
    reader.export(network, sample, FOLDER / "reader.onnx", quantized=False)
    deep.export(deep.load_shipped(engine.MODELS), FOLDER / "deep.onnx", quantized=False)
    # A layer has six products with weights.
    quantize(FOLDER / "reader.onnx", least_products=6 * len(network.layers))
    # In ALBERT the input of the feed-forward's second matrix needs more than eight bits, or the answers are at chance.
    quantize(FOLDER / "deep.onnx", least_products=5 * 12, kept_in_floats="contract")

    in_floats = session("reader.onnx")
    for case in cases:
        case["floats"] = precedence(in_floats, reader_feed(case["encoding"]))
    deep_cases = {"pairs": pairs, "floats": pair_odds(session("deep.onnx"), pairs)}
    (FOLDER / "cases.json").write_text(json.dumps({"reader": cases, "deep": deep_cases}))


if __name__ == "__main__":
    main()
