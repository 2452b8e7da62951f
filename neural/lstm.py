"""Trains Modaresi, Liebeck and Conrad's pair network, three runs of it, and exports them."""

import argparse
import copy
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

import engine
import int8_onnx

RUNS = 3
BATCH = 96
WORD_DROPOUT = 0.1
# Distant pairs come from one window of this many sentences, about the size of a puzzle.
WINDOW = 8
BEFORE, AFTER, APART, ANYWHERE_BEFORE, ANYWHERE_AFTER = range(5)


class PairNetwork(nn.Module):
    """From [token, pair, both sentences' vectors] to [pair, 4]: before, after, apart, and anywhere before."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lower, self.upper = nn.LSTM(2 * width, 128), nn.LSTM(128, 64)
        self.dropout = nn.Dropout(0.5)
        self.logits = nn.Linear(64, 4)
        with torch.no_grad():
            for lstm in (self.lower, self.upper):
                # Open forget gates, as in the paper's Keras, so that a sentence's first words are kept.
                lstm.get_parameter("bias_hh_l0").view(4, -1)[1] += 1

    def forward(self, pairs: Tensor) -> Tensor:
        lower, _ = self.lower(pairs)
        upper, _ = self.upper(self.dropout(lower))
        logits: Tensor = self.logits(self.dropout(upper[-1]))
        return logits


@dataclass
class Reports:
    sentences: Tensor  # [sentence, token]: rows of the table, with -1 for padding
    starts: Tensor  # [report]: its first sentence
    lengths: Tensor  # [report]

    @classmethod
    def read(cls, *source: object) -> "Reports":
        reports = [line["sentences"] for line in engine.stream("lstm-examples", *source)]
        rows = [[-1 if row is None else row for row in sentence] for report in reports for sentence in report]
        lengths = torch.tensor([len(report) for report in reports])
        return cls(torch.tensor(rows), lengths.cumsum(0) - lengths, lengths)

    def openings(self) -> Tensor:
        """The paper's pairs, as rows of (first sentence, second sentence, label)."""
        first, second, last = self.starts, self.starts + 1, self.starts + self.lengths - 1
        return torch.cat(
            [labelled(first, second, BEFORE), labelled(second, first, AFTER), labelled(first, last, APART)]
        )

    def distant(self) -> Tensor:
        """One new pair from anywhere in each report. Openings alone teach only "is this a lead?"."""
        earlier = (torch.rand(len(self.starts)) * (self.lengths - 1)).long()
        gap = 1 + (torch.rand(len(self.starts)) * (self.lengths - 1 - earlier).clamp(max=WINDOW - 1)).long()
        first, second = self.starts + earlier, self.starts + earlier + gap
        forwards = torch.rand(len(first), 1) < 0.5
        return torch.where(forwards, labelled(first, second, ANYWHERE_BEFORE), labelled(second, first, ANYWHERE_AFTER))


def labelled(first: Tensor, second: Tensor, label: int) -> Tensor:
    return torch.stack([first, second, torch.full_like(first, label)], 1)


def read_table(path: Path) -> Tensor:
    """The word vectors as the engine expands them, and a last row of zeros for padding."""
    file = load_file(path)
    return functional.pad(file["vectors"] * file["vectors.scales"][:, None], (0, 0, 0, 1))


def embed(table: Tensor, rows: Tensor) -> Tensor:
    """From [pair, 2, token] to [token, pair, 2 * width]: the sentences joined word by word."""
    return functional.embedding(rows.permute(2, 0, 1) % len(table), table).flatten(2)


def loss(logits: Tensor, labels: Tensor) -> Tensor:
    relation = functional.cross_entropy(logits[:, :3], labels.clamp(max=APART), reduction="none")
    anywhere = functional.softplus(torch.where(labels == ANYWHERE_BEFORE, -logits[:, 3], logits[:, 3]))
    return torch.where(labels <= APART, relation, anywhere).mean()


def accuracies(network: nn.Module, table: Tensor, reports: Reports) -> tuple[float, float]:
    """Binary and ternary, on the paper's pairs."""
    pairs = reports.openings()
    with torch.no_grad():
        logits = network.eval()(embed(table, reports.sentences[pairs[:, :2]].to(table.device))).cpu()
    labels = pairs[:, 2]
    binary = (logits[:, :2].argmax(1) == labels)[labels != APART]
    return float(binary.float().mean()), float((logits[:, :3].argmax(1) == labels).float().mean())


def train(table: Tensor, reports: Reports, dev: Reports, optimiser_name: str, epochs: int) -> PairNetwork:
    """Gives the network of the epoch that did best on `dev`."""
    # Inputs are standardised while training, and the factor is folded into the weights at the end.
    scale = 0.5 / table.std()
    table = table * scale
    network = PairNetwork(table.shape[1]).to(table.device)
    steps = epochs * (4 * len(reports.starts) // BATCH + 1)
    optimiser: torch.optim.Optimizer = torch.optim.Adadelta(network.parameters(), rho=0.95)
    schedule = None
    if optimiser_name == "adam":
        optimiser = torch.optim.AdamW(network.parameters(), 3e-3, weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)

    best, best_score = network, 0.0
    for epoch in range(1, epochs + 1):
        pairs = torch.cat([reports.openings(), reports.distant()])
        network.train()
        for batch in pairs[torch.randperm(len(pairs))].split(BATCH):
            rows = reports.sentences[batch[:, :2]]
            rows = rows.masked_fill((torch.rand(rows.shape) < WORD_DROPOUT) & (rows >= 0), 0)  # row 0 is <unk>
            torch.autograd.backward(loss(network(embed(table, rows.to(table.device))), batch[:, 2].to(table.device)))
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if schedule:
                schedule.step()
        binary, ternary = accuracies(network, table, dev)
        print(f"epoch {epoch}  dev accuracy: binary {binary:.3f}  ternary {ternary:.3f}", flush=True)
        if binary + ternary > best_score:
            best, best_score = copy.deepcopy(network), binary + ternary
    best.lower.get_parameter("weight_ih_l0").data *= scale
    return best.cpu()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--lang", choices=["en", "de"], required=True)
    parser.add_argument("--models", type=Path, default=engine.MODELS)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--optimiser", choices=["adam", "adadelta"], default="adam")
    parser.add_argument("--trial", action="store_true", help="one run, and no export")
    options = parser.parse_args()

    torch.set_flush_denormal(True)
    source = ("--corpus", options.corpus, "--lang", options.lang, "--models", options.models)
    reports, dev = (Reports.read(*source, "--split", split) for split in ("train", "dev"))
    table = read_table(options.models / f"lstm-{options.lang}.vectors.safetensors")
    for run in range(1, RUNS + 1):
        torch.manual_seed(run)
        network = train(
            table.cuda() if torch.cuda.is_available() else table, reports, dev, options.optimiser, options.epochs
        )
        if options.trial:
            return
        sample = embed(table, reports.sentences[None, :2])
        model = int8_onnx.quantize(int8_onnx.trace(network, {"pairs": (sample, {1: "pair"})}, ["logits"]))
        (options.models / f"lstm-{options.lang}.{run}.onnx").write_bytes(model.SerializeToString())
    engine.run("manifest", "--models", options.models)


if __name__ == "__main__":
    main()
