"""Trains the Reader for a while, from where it last stopped, then quantizes, exports and calibrates it."""

import argparse
import itertools
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor, nn

import engine
import int8_onnx
from reader_base import BASES
from reader_network import Encoding, Logits, Reader
from reader_training import Example, Tally, train

PROBLEMS_A_STEP = 16
PROBLEMS_A_SKIM_STEP = 32
# The skim has little to learn from a few short sentences.
SHORTEST_SKIMMED = 110
DEV_PROBLEMS = 600
AXES = {"bag_pieces": {0: "g"}, "bags": {0: "n", 1: "g"}, "fragment_clues": {0: "n"}, "pair_clues": {0: "n", 1: "n"}}

T = TypeVar("T")


class OneProblem(nn.Module):
    """The exported graph."""

    def __init__(self, network: Reader) -> None:
        super().__init__()
        self.network = network

    def forward(self, *fields: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network([Encoding(*fields)])[0])


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--lang", choices=BASES, required=True)
    parser.add_argument("--minutes", type=float, default=60, help="of processor time a thread; 0 only exports")
    parser.add_argument("--models", type=Path, default=engine.MODELS, help="where to resume from, and export to")
    parser.add_argument("--checkpoints", type=Path, default=engine.ROOT / "checkpoints")
    parser.add_argument("--skim", type=int, default=40_000, help="problems for the skim of a new network")
    parser.add_argument("--seed", type=int, default=1, help="give each further run a new one, for new examples")
    parser.add_argument("--fp32", action="store_true", help="export without quantizing, to measure what that costs")
    return parser.parse_args()


def batched(examples: Iterator[T], size: int) -> Iterator[list[T]]:
    while batch := list(itertools.islice(examples, size)):
        yield batch


def load_shipped(network: Reader, path: Path) -> None:
    network.load_state_dict({name.removeprefix("network."): value for name, value in int8_onnx.weights(path).items()})


def export(network: Reader, sample: Encoding, path: Path, *, quantized: bool) -> None:
    inputs = {
        name: (field.cpu() if field.is_floating_point() else field.int().cpu(), AXES.get(name, {0: "t"}))
        for name, field in sample._asdict().items()
    }
    model = int8_onnx.trace(OneProblem(network.cpu()), inputs, list(Logits._fields))
    path.write_bytes((int8_onnx.quantize(model) if quantized else model).SerializeToString())


def main() -> None:
    options = parse_arguments()
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    base = BASES[options.lang]
    name = f"reader-{options.lang}"
    shipped, vocabulary = options.models / f"{name}.onnx", options.models / f"{name}.pieces.json"
    checkpoint = options.checkpoints / f"{name}.pt"
    source = ("--corpus", options.corpus, "--lang", options.lang, "--models", options.models)
    for folder in (options.models, options.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)

    if not vocabulary.exists():
        whole = json.dumps(base.vocabulary(base.scheme))
        engine.run("reader-vocabulary", *source, "--size", base.vocabulary_size, given=whole)
    pieces = [piece for piece, _ in json.loads(vocabulary.read_bytes())["pieces"]]

    def examples(split: str, seed: int) -> Iterator[Example]:
        lines = engine.stream("reader-examples", *source, "--split", split, "--seed", seed)
        return (Example.from_json(line, device) for line in lines)

    def save() -> None:
        torch.save(network.state_dict(), checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)

    def report(*, skim_only: bool = False) -> None:
        tally = Tally()
        with torch.no_grad():
            for example in dev:
                tally.add(network([example.encoding], skim_only=skim_only)[0], example)
        print(f"dev  {tally}", flush=True)

    dev = list(itertools.islice(examples("dev", 0), DEV_PROBLEMS))
    stream = examples("train", options.seed)
    network = Reader(len(pieces)).to(device)
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint, map_location=device))
    elif shipped.exists():
        load_shipped(network, shipped)
    else:
        base.initialise(network, pieces)
        long = (example for example in stream if len(example.encoding.pieces) >= SHORTEST_SKIMMED)
        train(network, batched(long, PROBLEMS_A_SKIM_STEP), lambda seen: seen / options.skim, save, skim_only=True)
        report(skim_only=True)

    if options.minutes:
        # Processor time, so that the schedule holds on a machine that is busy or paused.
        threads = torch.get_num_threads() if device == "cpu" else 1
        start, budget = time.process_time(), 60 * options.minutes * threads
        train(network, batched(stream, PROBLEMS_A_STEP), lambda _: (time.process_time() - start) / budget, save)
        report()
    export(network, dev[0].encoding, shipped, quantized=not options.fp32)
    engine.run("calibrate", *source)


if __name__ == "__main__":
    main()
