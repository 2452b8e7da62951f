"""The Reader's loss, optimisers and training loop."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from reader_network import Encoding, Logits, Reader

WARM_UP_STEPS = 60
# The rate holds, then falls to nothing over this last share of the time.
DECAY_SHARE = 0.7
SECONDS_BETWEEN_CHECKPOINTS = 240
BEFORE, APART = 0, 2


class Example(NamedTuple):
    """Fragments in their true order, which the network has no way to see."""

    task: str
    neighbours: bool | None  # only for a pair of sentences
    encoding: Encoding

    @classmethod
    def from_json(cls, fields: dict[str, Any], device: str) -> "Example":
        return cls(fields["task"], fields["neighbours"], Encoding.from_json(fields, device))


def loss(logits: Logits, example: Example) -> Tensor:
    if example.neighbours is not None:
        forwards, backwards = logits.relation[0, 1].log_softmax(0), logits.relation[1, 0].log_softmax(0)
        return -(forwards[BEFORE] + backwards[1]) / 2 if example.neighbours else -forwards[APART]

    n = len(logits.ends)
    device = logits.ends.device
    earlier, later = torch.triu_indices(n, n, 1, device=device)
    precedence = functional.softplus(-logits.precedence[earlier, later]).mean()
    # The text as a ring through one more node, n, which stands for its start and its end.
    ring = functional.pad(torch.cat([logits.adjacency, logits.ends[:, 1:]], 1), (0, 0, 0, 1))
    ring[n, :n] = logits.ends[:, 0]
    ring = ring - 1e4 * torch.eye(n + 1, device=device)
    nodes = torch.arange(n + 1, device=device)
    transitions = functional.cross_entropy(ring, nodes.roll(-1)) + functional.cross_entropy(ring.T, nodes.roll(1))
    return 1.5 * precedence + 0.5 * transitions


def pairs_in_order(logits: Logits) -> float:
    """A quick gauge, by each fragment's expected place. The engine's search does a little better."""
    lateness = logits.precedence.sigmoid().sum(0)
    n = len(lateness)
    return float((lateness[:, None] < lateness[None]).triu(1).sum()) / (n * (n - 1) / 2)


class Tally:
    """Running means by task."""

    def __init__(self) -> None:
        self.scores: defaultdict[str, list[float]] = defaultdict(list)

    def add(self, logits: Logits, example: Example) -> None:
        if example.neighbours is None:
            self.scores[example.task].append(pairs_in_order(logits))
        elif example.neighbours:
            self.scores[example.task].append(float(logits.relation[0, 1, 0] > logits.relation[0, 1, 1]))

    def __str__(self) -> str:
        return "  ".join(f"{task} {sum(scores) / len(scores):.3f}" for task, scores in sorted(self.scores.items()))


def optimiser_for(network: Reader, *, skim_only: bool) -> torch.optim.AdamW:
    def peak_rate(name: str) -> float:
        if skim_only:
            return 1e-2 if name.startswith("bag.") else 1.5e-3
        if name.endswith("cross_bias"):
            return 1e-2
        if name.startswith("bag."):
            return 3e-4
        return 1.2e-4 if name.startswith(("layers.", "positions.", "input_norm.")) else 4e-4

    groups = defaultdict(list)
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            groups[peak_rate(name)].append(parameter)
    settings = [{"params": parameters, "peak": peak} for peak, parameters in groups.items()]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def train(
    network: Reader,
    batches: Iterator[list[Example]],
    progress: Callable[[int], float],
    checkpoint: Callable[[], None],
    *,
    skim_only: bool = False,
) -> None:
    """Trains until `progress`, given the examples seen so far, reaches 1."""
    optimiser = optimiser_for(network, skim_only=skim_only)
    seen, pieces, tally, saved_at = 0, 0, Tally(), time.monotonic()
    for step, batch in enumerate(batches, 1):
        done = progress(seen)
        if done >= 1 or time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
            print(f"{min(done, 1):4.0%}  {seen} examples  {pieces} pieces  {tally}", flush=True)
            checkpoint()
            tally, saved_at = Tally(), time.monotonic()
        if done >= 1:
            return
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(step / WARM_UP_STEPS, 1, (1 - done) / DECAY_SHARE)

        answers = list(zip(network([example.encoding for example in batch], skim_only=skim_only), batch, strict=True))
        torch.autograd.backward(torch.stack([loss(*answer) for answer in answers]).mean())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()

        seen += len(batch)
        pieces += sum(len(example.encoding.pieces) for example in batch)
        with torch.no_grad():
            for answer in answers:
                tally.add(*answer)
