"""Writes the two English readers as onnxruntime's users would prepare them, with inputs, for the benchmark."""

import json
from pathlib import Path

import onnx
import onnxruntime
from onnxruntime.quantization import QuantType, quantize_dynamic

import deep
import engine
import reader
from reader_network import Encoding, Reader

FOLDER = engine.ROOT / "target" / "peer"
SENTENCE_COUNTS = (5, 12, 30)


def quantize(floats: Path, least_products: int) -> None:
    """Constants are folded first: the quantizer leaves a weight alone that stands behind a Transpose."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(folded := floats.with_suffix(".folded.onnx"))
    onnxruntime.InferenceSession(floats, options)
    quantize_dynamic(folded, integers := floats.with_suffix(".int8.onnx"), weight_type=QuantType.QInt8)
    products = sum(node.op_type == "MatMulInteger" for node in onnx.load(integers).graph.node)
    print(f"{integers.name}: {products} integer products, {integers.stat().st_size / 1e6:.1f} MB")
    if products < least_products:
        raise ValueError(f"{integers.name} is no fair peer: its layers do not multiply in integers")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    samples = sorted(engine.ROOT.glob("crates/classroom/samples/en/*.txt"))
    sentences = [line for path in samples for line in path.read_text("utf-8").splitlines()[2:] if line]

    def encode(command: str, texts: object) -> object:
        return json.loads(engine.run(command, "--models", engine.MODELS, given=json.dumps(texts)))

    cases = [{"fragments": sentences[:n], "encoding": encode("reader-encode", sentences[:n])} for n in SENTENCE_COUNTS]
    pairs = [(first, second) for at, first in enumerate(sentences[:5]) for second in sentences[at + 1 : 5]]
    (FOLDER / "cases.json").write_text(json.dumps({"reader": cases, "deep": encode("deep-encode", pairs)}))

    network = Reader(len(json.loads((engine.MODELS / "reader-en.pieces.json").read_bytes())["pieces"]))
    reader.load_shipped(network, engine.MODELS / "reader-en.onnx")
    sample = Encoding.from_json(json.loads(json.dumps(cases[0]["encoding"])))
    reader.export(network, sample, FOLDER / "reader.onnx", quantized=False)
    deep.export(deep.load_shipped(engine.MODELS), FOLDER / "deep.onnx", quantized=False)
    # A layer has six products with weights.
    quantize(FOLDER / "reader.onnx", least_products=6 * len(network.layers))
    quantize(FOLDER / "deep.onnx", least_products=6 * 12)


if __name__ == "__main__":
    main()
