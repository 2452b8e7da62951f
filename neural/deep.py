"""Takes a trained Deep Reader back: exports it, fits all that depends on it, and measures it.

With --minutes it first writes a pack and trains on it here.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

import torch

import engine
import int8_onnx
import references
from deep_base import ALBERT, initialise
from deep_network import DeepReader, Encoding
from deep_training import CHECKPOINT, read_weights

NETWORK, VOCABULARY, GLOSSARY = "deep.onnx", "deep.pieces.json", "deep-de.glossary.tsv"
SAMPLE_LEVELS = "crates/classroom/samples/difficulty.json"
DICTIONARY = Path("/usr/share/trans/de-en")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--trained", type=Path, help=f"the folder with the {CHECKPOINT} that a pack's script wrote")
    source.add_argument("--minutes", type=float, default=90, help="to train for; 0 only exports")
    parser.add_argument("--trial", action="store_true", help="fit and measure on a handful of texts, to try the steps")
    parser.add_argument("--models", type=Path, default=engine.MODELS, help="where to start from, and export to")
    parser.add_argument("--checkpoints", type=Path, default=engine.ROOT / "checkpoints")
    parser.add_argument("--seed", type=int, default=1, help="names the run: a new one starts from the exported weights")
    parser.add_argument("--fp32", action="store_true", help="export without quantizing, to measure what that costs")
    parser.add_argument("--no-calibration", action="store_true", help="keep the calibration that the folder has")
    parser.add_argument("--dictionary", type=Path, default=DICTIONARY, help="for a folder without the glossary")
    options = parser.parse_args()
    if options.fp32 and options.models.resolve() == engine.MODELS:
        parser.error("--fp32 would overwrite the shipped weights: give a copy of them as --models")
    if options.trial and options.models.resolve() == engine.MODELS:
        parser.error("--trial would spoil the shipped models: give a copy of them as --models")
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


def start_from_albert(options: argparse.Namespace) -> None:
    """Fills in whatever of the Deep Reader the folder lacks."""
    models = options.models
    models.mkdir(parents=True, exist_ok=True)
    if not (models / VOCABULARY).exists():
        vocabulary = json.dumps(ALBERT.vocabulary("UncasedUnigram"), ensure_ascii=False, separators=(",", ":"))
        (models / VOCABULARY).write_text(vocabulary, encoding="utf-8")
    if not (models / GLOSSARY).exists():
        engine.run("glossary", options.dictionary, "--corpus", options.corpus, "--models", models)
    if not (models / NETWORK).exists():
        network = DeepReader(len(pieces_in(models)))
        initialise(network, pieces_in(models))
        export(network, models / NETWORK, quantized=True)


def train(options: argparse.Namespace, out: Path) -> None:
    pack = options.checkpoints / "pack"
    engine.run("pack", "--corpus", options.corpus, "--models", options.models, "--out", pack, "--seed", options.seed)
    arguments = ["--minutes", options.minutes, "--out", out, "--seed", options.seed]
    subprocess.run([sys.executable, pack / "deep_training.py", *map(str, arguments)], check=True)


def fit_and_measure(options: argparse.Namespace) -> None:
    """Each step needs those before it."""
    source = ("--corpus", options.corpus, "--models", options.models, "--verdicts", options.checkpoints)
    texts, essays = (("--texts", 1), ("--essays", 2)) if options.trial else ((), ())
    engine.run("calibrate-deep", *source, *texts)
    references.fit(options.corpus, options.models, **({"texts": 1} if options.trial else {}))
    engine.run("calibrate-check", *source, *essays)
    engine.run("calibrate-notes", *source, *essays)

    is_shipped = options.models.resolve() == engine.MODELS
    results = engine.ROOT / "public" if is_shipped else options.checkpoints
    sections = ("--sections", "deep,insertion,check,notes,references")
    engine.run("results", *source, *texts, *essays, *sections, "--out", results / "results.json")
    print(f"The figures are in {results / 'results.json'}")
    if is_shipped:
        engine.run("samples", "--models", options.models, "--out", engine.ROOT / SAMPLE_LEVELS)
        subprocess.run([sys.executable, engine.ROOT / "neural" / "parity.py"], check=True)


def main() -> None:
    options = parse_arguments()
    start_from_albert(options)
    trained = options.trained or options.checkpoints / f"deep-{options.seed}"
    if options.minutes and not options.trained:
        train(options, trained)

    network = load_shipped(options.models)
    if options.trained or (trained / CHECKPOINT).exists():
        network.load_state_dict(network.state_dict() | read_weights(trained / CHECKPOINT))
    export(network, options.models / NETWORK, quantized=not options.fp32)
    engine.run("manifest", "--models", options.models)
    if not options.no_calibration:
        fit_and_measure(options)


if __name__ == "__main__":
    main()
