"""Writes the shipped English Reader as onnxruntime would be given it, with inputs, for the benchmark."""

import json
import re

from onnxruntime.quantization import QuantType, quantize_dynamic

import engine
from reader import export, load_shipped
from reader_network import Encoding, Reader

FOLDER = engine.ROOT / "target" / "peer"
SENTENCE_COUNTS = (5, 12, 30)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    texts = (
        path.read_text(encoding="utf-8").split("\n\n", 1)[1] for path in sorted(engine.ROOT.glob("crates/classroom/samples/en/*.txt"))
    )
    sentences = re.split(r"(?<=\.)\s+", " ".join(texts))
    cases = []
    for count in SENTENCE_COUNTS:
        encoded = engine.run("reader-encode", "--models", engine.MODELS, given=json.dumps(sentences[:count]))
        cases.append({"fragments": sentences[:count], "encoding": json.loads(encoded)})
    (FOLDER / "cases.json").write_text(json.dumps(cases))

    network = Reader(len(json.loads((engine.MODELS / "reader-en.pieces.json").read_bytes())["pieces"]))
    load_shipped(network, engine.MODELS / "reader-en.onnx")
    export(network, Encoding.from_json(json.loads(encoded)), FOLDER / "fp32.onnx", quantized=False)
    quantize_dynamic(FOLDER / "fp32.onnx", FOLDER / "int8.onnx", weight_type=QuantType.QInt8)


if __name__ == "__main__":
    main()
