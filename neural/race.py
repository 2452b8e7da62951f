"""Times the native readers beside onnxruntime on one thread, turn by turn. Run peer.py first."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import engine
import peer
from deep_network import WIDTH

ROUNDS = 9
# Of a side's log-odds with those of the network in floats.
LEAST_CORRELATION = 0.95
PRODUCT_ROWS = 96


class Stopwatch:
    """Our side, which times itself."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process

    def run(self, job: dict[str, Any]) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(json.dumps(job), file=self.process.stdin, flush=True)
        lap: dict[str, Any] = json.loads(self.process.stdout.readline())
        return lap


def agreement(side: str, answers: list[float], floats: list[float]) -> float:
    correlation = float(np.corrcoef(answers, floats)[0, 1])
    if not correlation >= LEAST_CORRELATION:
        raise ValueError(f"{side} answers correlate {correlation:.3f} with the floats': its time means nothing")
    return correlation


def race(name: str, ours: Callable[[], dict[str, Any]], theirs: Callable[[], list[float]], floats: list[float]) -> None:
    our_seconds, their_seconds = [], []
    for _ in range(ROUNDS):
        lap = ours()
        our_seconds.append(lap["seconds"])
        start = time.perf_counter()
        answers = theirs()
        their_seconds.append(time.perf_counter() - start)
    our_time, their_time = statistics.median(our_seconds), statistics.median(their_seconds)
    agreements = f"{agreement('Our', lap['answers'], floats):.4f} and {agreement('The peer', answers, floats):.4f}"
    times = f"{1000 * our_time:.1f} ms / {1000 * their_time:.1f} ms = {our_time / their_time:.2f}"
    print(f"{name}: {times}; the answers correlate {agreements} with the floats'")


def main() -> None:
    cases = json.loads((peer.FOLDER / "cases.json").read_bytes())
    deep, reader = peer.session("deep.int8.onnx"), peer.session("reader.int8.onnx")
    command = engine.command_line(("stopwatch", "--models", engine.MODELS))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        stopwatch = Stopwatch(process)
        laps = [stopwatch.run({"product": PRODUCT_ROWS}) for _ in range(10 * ROUNDS)]
        products = PRODUCT_ROWS * WIDTH * 4 * WIDTH / statistics.median(lap["seconds"] for lap in laps)
        processor = next(line for line in Path("/proc/cpuinfo").read_text().splitlines() if "model name" in line)
        print(f"{processor.partition(': ')[2]}, with the kernel {laps[0]['kernel']}")
        print(f"Products: {products / 1e9:.0f} billion multiplications a second")

        pairs = cases["deep"]["pairs"]
        ours, theirs = partial(stopwatch.run, {"pairs": pairs}), partial(peer.pair_odds, deep, pairs)
        race(f"Deep Reader, {len(pairs)} pairs", ours, theirs, cases["deep"]["floats"])
        for case in cases["reader"]:
            ours = partial(stopwatch.run, {"reader": case["fragments"]})
            theirs = partial(peer.precedence, reader, peer.reader_feed(case["encoding"]))
            race(f"Reader, {len(case['fragments'])} sentences", ours, theirs, case["floats"])


if __name__ == "__main__":
    main()
