"""Trains the Deep Reader from where it last stopped, then quantizes, exports and calibrates it."""

import argparse
import json
from pathlib import Path

import torch

import engine
import int8_onnx
from deep_base import ALBERT, initialise
from deep_network import DeepReader, Encoding
from deep_training import Example, Run, fit_head

NETWORK, VOCABULARY, GLOSSARY = "deep.onnx", "deep.pieces.json", "deep-de.glossary.tsv"
DICTIONARY = Path("/usr/share/trans/de-en")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=90, help="of processor time a thread; 0 only exports")
    parser.add_argument("--models", type=Path, default=engine.MODELS, help="where to start from, and export to")
    parser.add_argument("--checkpoints", type=Path, default=engine.ROOT / "checkpoints")
    parser.add_argument("--seed", type=int, default=1, help="names the run: a new one starts from the exported weights")
    parser.add_argument("--fp32", action="store_true", help="export without quantizing, to measure what that costs")
    parser.add_argument("--no-calibration", action="store_true", help="keep the calibration that the folder has")
    parser.add_argument("--dictionary", type=Path, default=DICTIONARY, help="for a folder without the glossary")
    options = parser.parse_args()
    if options.fp32 and options.models.resolve() == engine.MODELS:
        parser.error("--fp32 would overwrite the shipped weights: give a copy of them as --models")
    return options


def pieces_in(folder: Path) -> list[str]:
    return [piece for piece, _ in json.loads((folder / VOCABULARY).read_bytes())["pieces"]]


def load_shipped(folder: Path) -> DeepReader:
    network = DeepReader(len(pieces_in(folder)))
    network.load_state_dict(int8_onnx.weights(folder / NETWORK))
    return network


def export(network: DeepReader, path: Path, *, quantized: bool) -> None:
    inputs = {name: (torch.zeros(7, dtype=torch.int32), {0: "t"}) for name in Encoding._fields}
    model = int8_onnx.trace(network.cpu(), inputs, ["logits"])
    path.write_bytes((int8_onnx.quantize(model) if quantized else model).SerializeToString())


def main() -> None:
    options = parse_arguments()
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    source = ("--corpus", options.corpus, "--models", options.models)
    for folder in (options.models, options.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    if not (options.models / VOCABULARY).exists():
        vocabulary = json.dumps(ALBERT.vocabulary("UncasedUnigram"), ensure_ascii=False, separators=(",", ":"))
        (options.models / VOCABULARY).write_text(vocabulary, encoding="utf-8")
    if not (options.models / GLOSSARY).exists():
        engine.run("glossary", options.dictionary, *source)

    pieces, exported = pieces_in(options.models), (options.models / NETWORK).exists()
    network = (load_shipped(options.models) if exported else DeepReader(len(pieces))).to(device)
    run = Run(network, options.checkpoints / f"deep-{options.seed}.pt")
    if run.checkpoint.exists():
        run.resume()
    # A resumed run must not see its first pairs again.
    lines = engine.stream("deep-examples", *source, "--split", "train", "--seed", options.seed * 10**9 + run.pairs)
    examples = (Example.from_json(line, device) for line in lines)
    if not exported and not run.checkpoint.exists():
        initialise(network, pieces)
        fit_head(network, examples)
    if options.minutes:
        run.train(examples, options.minutes)
    lines.close()

    export(network, options.models / NETWORK, quantized=not options.fp32)
    if options.no_calibration:
        engine.run("manifest", "--models", options.models)
    else:
        engine.run("calibrate-deep", *source, "--verdicts", options.checkpoints)
        engine.run("calibrate-check", *source, "--verdicts", options.checkpoints)


if __name__ == "__main__":
    main()
