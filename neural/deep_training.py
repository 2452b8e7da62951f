"""The Deep Reader's loss, optimiser and training loop."""

import itertools
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from deep_network import DeepReader, Encoding

# A processor gets through so few pairs that it needs many small steps.
PAIRS_A_STEP = {"cpu": 16, "cuda": 128}
PEAK_RATES = {"head": 2e-4, "marks": 4e-5, "pool": 3e-5}
# ALBERT's one layer takes every step twelve times, and a high rate undoes what it knows.
ENCODER_RATE = 1.3e-5
WARM_UP_STEPS = 30
# The rate holds, then falls to nothing over this last share of the time.
DECAY_SHARE = 0.9
PROBE_PAIRS = 480
SECONDS_BETWEEN_CHECKPOINTS = 180


class Example(NamedTuple):
    task: str
    label: int
    encoding: Encoding

    @classmethod
    def from_json(cls, fields: dict[str, Any], device: str) -> "Example":
        return cls(fields["task"], fields["class"], Encoding.from_json(fields, device))


def labels_of(batch: list[Example]) -> Tensor:
    return torch.tensor([example.label for example in batch], device=batch[0].encoding.pieces.device)


def loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Which fragment is first decides the order, so that counts once more beside the four classes."""
    directions = logits.view(-1, 2, 2).logsumexp(-1)
    return (functional.cross_entropy(logits, labels) + functional.cross_entropy(directions, labels // 2)) / 2


def fit_head(network: DeepReader, examples: Iterator[Example]) -> None:
    """Fits the head alone, so that the first gradients do not undo what the encoder knows of order."""
    batch = list(itertools.islice(examples, PROBE_PAIRS))
    with torch.no_grad():
        chunks = (batch[start : start + 16] for start in range(0, len(batch), 16))
        pooled = torch.cat([network.pooled([example.encoding for example in chunk]) for chunk in chunks])
        network.head.weight.zero_()
    optimiser = torch.optim.LBFGS(network.head.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def penalised() -> Tensor:
        optimiser.zero_grad()
        total = loss(network.head(pooled), labels_of(batch)) + 0.3 * network.head.weight.square().sum()
        torch.autograd.backward(total)
        return total

    optimiser.step(penalised)
    optimiser.zero_grad()


class Run:
    """Training for a given time. Its checkpoint holds the optimiser too, so an interrupted run goes on where it was."""

    def __init__(self, network: DeepReader, checkpoint: Path) -> None:
        self.network, self.checkpoint = network, checkpoint
        groups = [
            {"params": list(part.parameters()), "peak": PEAK_RATES.get(name, ENCODER_RATE)}
            for name, part in network.named_children()
            if name != "words"
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        self.seconds, self.pairs = 0.0, 0

    def resume(self) -> None:
        saved = torch.load(self.checkpoint, map_location=self.network.head.weight.device)
        self.network.load_state_dict(saved["network"])
        self.optimiser.load_state_dict(saved["optimiser"])
        self.seconds, self.pairs = saved["seconds"], saved["pairs"]

    def save(self) -> None:
        states = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict()}
        torch.save(states | {"seconds": self.seconds, "pairs": self.pairs}, self.checkpoint.with_suffix(".part"))
        self.checkpoint.with_suffix(".part").replace(self.checkpoint)

    def logits(self, batch: list[Example], device: str) -> Tensor:
        """[pairs, CLASSES]. Where the hardware multiplies in bfloat16, that is twice as fast."""
        in_bfloat16 = device == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        # Pairs are too short for the fused attention kernels to pay.
        with torch.autocast(device, torch.bfloat16, enabled=in_bfloat16), sdpa_kernel(SDPBackend.MATH):
            return self.network.head(self.network.pooled([example.encoding for example in batch])).float()

    def train(self, examples: Iterator[Example], minutes: float) -> None:
        device = self.network.head.weight.device.type
        # Processor time, so that the schedule holds on a machine that is busy or paused.
        threads = torch.get_num_threads() if device == "cpu" else 1
        start, saved_at = time.process_time() / threads - self.seconds, time.monotonic()
        losses: list[float] = []
        in_order: defaultdict[str, list[bool]] = defaultdict(list)
        while (done := self.seconds / (60 * minutes)) < 1:
            batch = list(itertools.islice(examples, PAIRS_A_STEP[device]))
            self.pairs += len(batch)
            for group in self.optimiser.param_groups:
                group["lr"] = group["peak"] * min(self.pairs / len(batch) / WARM_UP_STEPS, 1, (1 - done) / DECAY_SHARE)
            logits = self.logits(batch, device)
            mean = loss(logits, labels_of(batch))
            torch.autograd.backward(mean)
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self.optimiser.step()
            self.optimiser.zero_grad()
            self.seconds = time.process_time() / threads - start

            losses.append(mean.item())
            for example, direction in zip(batch, logits.view(-1, 2, 2).logsumexp(-1).argmax(-1).tolist(), strict=True):
                in_order[example.task].append(direction == example.label // 2)
            if time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                shares = "  ".join(f"{task} {sum(hits) / len(hits):.2f}" for task, hits in sorted(in_order.items()))
                print(f"{done:4.0%}  {self.pairs} pairs  loss {sum(losses) / len(losses):.3f}  {shares}", flush=True)
                self.save()
                losses, in_order, saved_at = [], defaultdict(list), time.monotonic()
        self.save()
