"""Trains the heads that say what a pronoun or a "this" points to, on the frozen Deep Reader, and calibrates them."""

import argparse
import random
import tempfile
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

import engine
import int8_onnx

FILE = "references.onnx"
MEMBERS = 4
STATE_WIDTH = 1536
PAIR_CLUES = 442
WIDTH = 64
HIDDEN = 96
# Nothing, a statement, and missing.
OTHER_ANSWERS = 3
POINTERS_A_STEP = 32


class Example(NamedTuple):
    """One pointer with n words before it. The engine's `Features` describes the numbers."""

    pointer: Tensor  # [2, STATE_WIDTH]: its own state and its noun's
    candidates: Tensor  # [n, STATE_WIDTH]
    pairs: Tensor  # [n, PAIR_CLUES]
    answers: Tensor  # [OTHER_ANSWERS + n], 1 for each that is right


class Head(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pointer, self.candidate = nn.Linear(STATE_WIDTH, WIDTH), nn.Linear(STATE_WIDTH, WIDTH)
        self.pair = nn.Linear(3 * WIDTH + PAIR_CLUES, HIDDEN)
        self.score = nn.Linear(HIDDEN, 1)
        self.others = nn.Linear(WIDTH + HIDDEN, OTHER_ANSWERS)
        self.dropout = nn.Dropout(0.3)

    def forward(self, pointer: Tensor, candidates: Tensor, pairs: Tensor, filled: Tensor) -> Tensor:
        """Takes a batch, padded to n words. Gives [pointer, OTHER_ANSWERS + n]."""
        asking = self.dropout(self.pointer(self.dropout(pointer)).sum(1))
        offered = self.dropout(self.candidate(candidates))
        repeated = asking[:, None].expand_as(offered)
        hidden = self.pair(torch.cat([repeated, offered, repeated * offered, pairs], -1)).relu() * filled[..., None]
        scores = self.score(self.dropout(hidden))[..., 0].masked_fill(~filled, -1e4)
        return torch.cat([self.others(torch.cat([asking, self.dropout(hidden.amax(1))], -1)), scores], -1)


class Heads(nn.Module):
    """The exported graph."""

    def __init__(self, members: list[Head]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, *inputs: Tensor) -> Tensor:
        return torch.stack([member(*inputs).softmax(-1) for member in self.members]).mean(0)


def read_examples(folder: Path) -> list[Example]:
    """A file has four arrays for each window. `pairs` and `answers` have those of its pointers end to end."""
    examples: list[Example] = []
    for path in sorted(folder.glob("*.safetensors")):
        arrays = load_file(path)
        for window in range(len(arrays) // 4):
            states, pointers = arrays[f"{window}.states"], arrays[f"{window}.pointers"].long()
            words = pointers[:, 0].tolist()
            pairs = arrays[f"{window}.pairs"].split(words)
            answers = arrays[f"{window}.answers"].split([OTHER_ANSWERS + count for count in words])
            examples += map(Example, states[pointers], (states[:count] for count in words), pairs, answers)
    return examples


def padded(batch: list[Example]) -> tuple[tuple[Tensor, ...], Tensor]:
    """A head's inputs, and the answers. With one more word of padding, even a text's first word has a candidate."""

    def pad(rows: list[Tensor]) -> Tensor:
        longest = max(rows, key=len)
        return pad_sequence([*rows, longest.new_zeros(len(longest) + 1, *longest.shape[1:])], batch_first=True)[:-1]

    pointers, candidates, pairs, answers = map(list, zip(*batch, strict=True))
    filled = pad([torch.ones(len(rows), dtype=torch.bool) for rows in pairs])
    return (torch.stack(pointers), pad(candidates), pad(pairs), filled), pad(answers)


def batches(examples: list[Example]) -> list[list[Example]]:
    return [examples[start : start + POINTERS_A_STEP] for start in range(0, len(examples), POINTERS_A_STEP)]


def train(examples: list[Example], epochs: int, seed: int) -> Head:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    head = Head()
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 1e-3, total_steps=epochs * len(batches(examples)))
    for _ in range(epochs):
        for batch in batches(rng.sample(examples, len(examples))):
            inputs, answers = padded(batch)
            # Any mention of the right thing will do.
            right = head(*inputs).log_softmax(-1).masked_fill(answers == 0, -1e4).logsumexp(-1)
            torch.autograd.backward(-right.mean())
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    return head.eval()


def fit(corpus: Path, models: Path, *, texts: int = 1000, epochs: int = 6) -> None:
    source = ("--corpus", corpus, "--models", models, "--texts", texts)
    with tempfile.TemporaryDirectory() as folder:
        engine.run("reference-examples", *source, "--split", "train", "--out", folder)
        examples = read_examples(Path(folder))
        heads = Heads([train(examples, epochs, seed) for seed in range(MEMBERS)])
        export(heads, examples, models)
    engine.run("calibrate-references", *source)


def export(heads: Heads, examples: list[Example], models: Path) -> None:
    sample, _ = padded(examples[:2])
    axes = [{0: "batch"}, *[{0: "batch", 1: "words"}] * 3]
    names = ["pointer", "candidates", "pairs", "filled"]
    model = int8_onnx.trace(heads, dict(zip(names, zip(sample, axes, strict=True), strict=True)), ["probabilities"])
    (models / FILE).write_bytes(int8_onnx.quantize(model).SerializeToString())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--models", type=Path, default=engine.MODELS)
    options = parser.parse_args()
    fit(options.corpus, options.models)
