"""Trains the Deep Reader on a pack, for so many minutes. It needs only PyTorch and NumPy, and uses a GPU if it can."""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from deep_network import DeepReader
from deep_pairs import Pairs, Texts


class Pace(NamedTuple):
    pairs_a_step: int
    # ALBERT's one layer takes every step twelve times, and a high rate undoes what it knows.
    encoder_rate: float
    dev_texts: int
    pairs_a_dev_batch: int


# A processor gets through so few pairs that it needs many small steps.
PACES = {"cpu": Pace(16, 1.3e-5, 40, 16), "cuda": Pace(256, 3e-5, 1000, 1024)}
PEAK_RATES = {"head": 2e-4, "marks": 4e-5, "pool": 3e-5}
WARM_UP_SHARE = 0.04
# The rate holds, then falls to nothing over this last share of the time.
DECAY_SHARE = 0.9
CHECKPOINT = "deep.npz"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, required=True, help="of training, without the measuring")
    parser.add_argument(
        "--out", type=Path, required=True, help=f"for {CHECKPOINT}; a run goes on from one that is there"
    )
    parser.add_argument("--pack", type=Path, default=Path(__file__).parent)
    parser.add_argument("--rounds", type=int, default=6, help="how often to measure τ on dev")
    parser.add_argument("--dev-texts", type=int, help="how many to measure it on")
    parser.add_argument("--seed", type=int, default=1, help="give each further run a new one, for new pairs")
    return parser.parse_args()


def read_weights(path: Path) -> dict[str, Tensor]:
    """As floats. A matrix may be stored as int8, with a scale a row."""
    with np.load(path) as archive:
        stored = {name: torch.from_numpy(archive[name]).float() for name in archive.files}
    for name in [name.removesuffix(".int8") for name in stored if name.endswith(".int8")]:
        stored[name] = stored.pop(f"{name}.int8") * stored.pop(f"{name}.scales")
    return stored


def write_checkpoint(network: DeepReader, folder: Path) -> None:
    """In half precision and without the frozen word embeddings, it is one file of under 16 MiB."""
    trained = {name: it.detach().half().cpu().numpy() for name, it in network.named_parameters() if it.requires_grad}
    folder.mkdir(parents=True, exist_ok=True)
    np.savez(part := folder / f"part.{CHECKPOINT}", **trained)
    part.replace(folder / CHECKPOINT)


def logits_of(network: DeepReader, pairs: Pairs) -> Tensor:
    """[pair, CLASSES]. Where the hardware multiplies in bfloat16, that is several times as fast."""
    device = pairs.lengths.device.type
    with torch.autocast(device, torch.bfloat16, enabled=device == "cuda" and torch.cuda.is_bf16_supported()):
        return network.head(network.pooled(pairs.packed, pairs.lengths)).float()


def directions(logits: Tensor) -> Tensor:
    """[pair, 2]: the second fragment comes anywhere after the first, or before it."""
    return logits.view(-1, 2, 2).logsumexp(-1)


def loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Which fragment is first decides the order, so that counts once more beside the four classes."""
    return (functional.cross_entropy(logits, labels) + functional.cross_entropy(directions(logits), labels // 2)) / 2


def kendall_taus(network: DeepReader, dev: Texts, count: int, pairs_a_batch: int) -> Tensor:
    """For each of the first texts, of the network alone: a fragment ranks by how many it is expected to follow."""
    counts, starts = dev.counts[:count], dev.first_fragments[:count]
    longest = int(counts.max())
    earlier, later = torch.triu_indices(longest, longest, 1, device=dev.device)
    texts, columns = (later < counts[:, None]).nonzero().unbind(1)
    pairs = starts[texts, None] + torch.stack([earlier, later], 1)[columns]
    # Half are shown the wrong way round, the same ones every time.
    swapped = (torch.rand(len(pairs), generator=torch.Generator().manual_seed(0)) < 0.5).to(dev.device)
    shown = torch.where(swapped[:, None], pairs.flip(1), pairs)
    with torch.no_grad():
        batches = shown.split(pairs_a_batch)
        logits = torch.cat([logits_of(network, dev.encode(*batch.unbind(1))) for batch in batches])
    first_leads = directions(logits).softmax(-1)[:, 0]

    lateness = torch.zeros(len(dev.lengths), device=dev.device)
    lateness.index_add_(0, shown[:, 1], first_leads).index_add_(0, shown[:, 0], 1 - first_leads)
    agreements = (lateness[pairs[:, 1]] - lateness[pairs[:, 0]]).sign()
    return torch.zeros(len(counts), device=dev.device).index_add_(0, texts, agreements) / texts.bincount()


def pairs_a_second(texts: Texts, size: int) -> float:
    """What drawing alone can supply."""
    start, batches = time.monotonic(), 50
    pieces = sum(texts.draw(size)[0].lengths.sum() for _ in range(batches))
    int(pieces)  # waits for the device
    return batches * size / (time.monotonic() - start)


class Run:
    """An optimiser whose rate follows the clock."""

    def __init__(self, network: DeepReader, texts: Texts, pace: Pace, seconds: float) -> None:
        self.network, self.texts, self.pace, self.seconds = network, texts, pace, seconds
        groups = [
            {"params": list(part.parameters()), "peak": PEAK_RATES.get(name, pace.encoder_rate)}
            for name, part in network.named_children()
            if name != "words"
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
        self.share_done, self.pairs = 0.0, 0

    def train_until(self, share: float) -> float:
        """Gives the mean loss."""
        start = time.monotonic() - self.share_done * self.seconds
        losses: list[Tensor] = []
        while self.share_done < share or not losses:
            rate = max(0.0, min(self.share_done / WARM_UP_SHARE, 1, (1 - self.share_done) / DECAY_SHARE))
            for group in self.optimiser.param_groups:
                group["lr"] = group["peak"] * rate
            pairs, labels = self.texts.draw(self.pace.pairs_a_step)
            mean = loss(logits_of(self.network, pairs), labels)
            torch.autograd.backward(mean)
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self.optimiser.step()
            self.optimiser.zero_grad()
            losses.append(mean.detach())
            self.pairs += len(labels)
            self.share_done = (time.monotonic() - start) / self.seconds
        return float(torch.stack(losses).mean())


def main() -> None:
    options = parse_arguments()
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    pace = PACES[device]
    texts, dev = Texts(options.pack / "train.npz", device), Texts(options.pack / "dev.npz", device)
    weights = read_weights(options.pack / "weights.npz")
    goes_on = (options.out / CHECKPOINT).exists()
    if goes_on:
        weights |= read_weights(options.out / CHECKPOINT)
    network = DeepReader(len(weights["words.weight"])).to(device)
    network.load_state_dict(weights)
    print(f"On the {device}, drawing supplies {pairs_a_second(texts, PACES['cuda'].pairs_a_step):,.0f} pairs a second")

    def measure(progress: str) -> float:
        taus = kendall_taus(network, dev, options.dev_texts or pace.dev_texts, pace.pairs_a_dev_batch)
        glossed = dev.glossed[: len(taus)]
        print(f"{progress}: τ {taus[~glossed].mean():.3f} in English, {taus[glossed].mean():.3f} in German", flush=True)
        return float(taus.mean())

    start = measure("At the start")
    best = start if goes_on else -2.0
    run = Run(network, texts, pace, 60 * options.minutes)
    for number in range(1, options.rounds + 1):
        mean_loss = run.train_until(number / options.rounds)
        if (tau := measure(f"After {run.pairs:,} pairs, with a loss of {mean_loss:.3f}")) > best:
            best = tau
            write_checkpoint(network, options.out)
    print(f"{options.out / CHECKPOINT} has τ {best:.3f} over both languages, against {start:.3f} at the start")


if __name__ == "__main__":
    main()
