"""Distils a sentence embedding into three layers on the Reader's word embeddings, for Draft's notes."""

import argparse
import itertools
import json
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

import engine
import int8_onnx
from reader import batched
from reader_base import BASES, Base
from reader_network import POSITIONS, WIDTH, Layer, join, split

LAYERS = 3
SENTENCES_A_STEP = 32
DEV_SENTENCES = 320
ALIGNING_STEPS = 100
RIDGE = 5.0
PEAK_RATE = 1.5e-4
WARM_UP = 0.05
# The Reader's tasks whose fragments are single sentences of expository prose.
TASKS = {"wikipedia", "news", "prose", "openings", "pairs"}

STARTS = BASES | {"en": replace(BASES["en"], repository="sentence-transformers/paraphrase-MiniLM-L3-v2")}
TEACHERS = BASES | {"en": replace(BASES["en"], repository="sentence-transformers/paraphrase-MiniLM-L6-v2")}
TEACHER_LAYERS = {"en": 6, "de": 12}


class Encoder(nn.Module):
    """From the word embeddings of one or more sentences, [t, WIDTH] each, to a row for each sentence."""

    def __init__(self, base: Base, layers: int) -> None:
        super().__init__()
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.input_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.layers = nn.ModuleList(Layer(cross_bias=0.0) for _ in range(layers))
        self.output = nn.Linear(WIDTH, WIDTH)
        unchanged = {"output.weight": torch.eye(WIDTH), "output.bias": torch.zeros(WIDTH)}
        self.load_state_dict(self.state_dict() | base.encoder(layers) | unchanged)

    def forward(self, *sentences: Tensor) -> Tensor:
        lengths = [words.shape[0] for words in sentences]
        positions = join([torch.arange(length) for length in lengths])
        hidden = self.input_norm(join(list(sentences)) + self.positions(positions))
        for layer in self.layers:
            hidden = layer(hidden, [torch.zeros(length, length) for length in lengths])
        embeddings: Tensor = self.output(torch.stack([part.mean(0) for part in split(hidden, lengths)]))
        return embeddings


def sentences(*source: object) -> Iterator[Tensor]:
    """The pieces of two sentences from each of the Reader's problems."""
    rng = random.Random(0)
    for problem in engine.stream("reader-examples", *source):
        if problem["task"] in TASKS:
            lengths = torch.tensor(problem["owners"]).bincount().tolist()
            yield from rng.sample(torch.tensor(problem["pieces"]).split(lengths), 2)


def align(output: nn.Linear, ours: Tensor, theirs: Tensor) -> None:
    """The two start in unrelated spaces. A ridge regression joins them far sooner than gradients would."""
    centred = ours - ours.mean(0)
    output.weight[:] = torch.linalg.solve(centred.T @ centred + RIDGE * torch.eye(WIDTH), centred.T @ theirs).T
    output.bias[:] = theirs.mean(0) - output.weight @ ours.mean(0)


def distil(corpus: Path, lang: str, models: Path, minutes: float) -> None:
    pieces = [piece for piece, _ in json.loads((models / f"reader-{lang}.pieces.json").read_bytes())["pieces"]]
    our_words = int8_onnx.weights(models / f"reader-{lang}.onnx")["network.words.weight"]
    their_words = TEACHERS[lang].words(pieces)
    student, teacher = Encoder(STARTS[lang], LAYERS), Encoder(TEACHERS[lang], TEACHER_LAYERS[lang])

    def embed(batch: list[Tensor]) -> tuple[Tensor, Tensor]:
        """By the student, and by the teacher."""
        with torch.no_grad():
            wanted = teacher(*(their_words[sentence] for sentence in batch))
        return student(*(our_words[sentence] for sentence in batch)), wanted

    def agreement(batch: list[Tensor]) -> Tensor:
        return functional.cosine_similarity(*embed(batch)).mean()

    source = ("--corpus", corpus, "--lang", lang, "--models", models, "--split")
    dev = list(itertools.islice(sentences(*source, "dev"), DEV_SENTENCES))
    steps = batched(sentences(*source, "train"), SENTENCES_A_STEP)
    with torch.no_grad():
        ours, theirs = zip(*map(embed, itertools.islice(steps, ALIGNING_STEPS)), strict=True)
        align(student.output, torch.cat(ours), torch.cat(theirs))
        print(f"Aligned, the mean cosine with the teacher on dev is {agreement(dev):.3f}", flush=True)

    optimiser = torch.optim.AdamW(student.parameters(), fused=True)
    start, seen = time.monotonic(), 0
    while (progress := (time.monotonic() - start) / (60 * minutes)) < 1:
        optimiser.param_groups[0]["lr"] = PEAK_RATE * min(progress / WARM_UP, 1 - progress)
        torch.autograd.backward(-agreement(next(steps)))
        optimiser.step()
        optimiser.zero_grad()
        seen += SENTENCES_A_STEP
    with torch.no_grad():
        print(f"After {seen} sentences, the mean cosine with the teacher on dev is {agreement(dev):.3f}")

    model = int8_onnx.trace(student, {"words": (our_words[dev[0]], {0: "t"})}, ["embedding"])
    (models / f"paraphrase-{lang}.onnx").write_bytes(int8_onnx.quantize(model).SerializeToString())
    engine.run("manifest", "--models", models)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--lang", choices=BASES, required=True)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--models", type=Path, default=engine.MODELS)
    options = parser.parse_args()
    distil(options.corpus, options.lang, options.models, options.minutes)
