"""The Reader: a sentence encoder that reads all fragments at once and scores every pair of them."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 384
HEADS = 12
POSITIONS = 64
MARKS = 12
FRAGMENT_CLUES = 13
PAIR_CLUES = 12
BAG_WIDTH = 32
STATE_WIDTH = 256
PAIR_WIDTH = 192
# Added to attention between fragments, a layer each. Training starts from the pretrained encoder,
# which sees one sentence at a time, and opens up.
CROSS_BIASES = (-5.0, -5.0, -3.0, -2.0, -1.5, -1.5)


class Encoding(NamedTuple):
    """One problem of n fragments and t pieces. The engine's `Encoding` describes the fields."""

    pieces: Tensor
    positions: Tensor
    marks: Tensor
    owners: Tensor
    bag_pieces: Tensor
    bags: Tensor
    fragment_clues: Tensor
    pair_clues: Tensor

    @classmethod
    def from_json(cls, fields: dict[str, Any], device: str = "cpu") -> "Encoding":
        n = fields["owners"][-1] + 1
        shapes = {"bags": (n, -1), "fragment_clues": (n, -1), "pair_clues": (n, n, -1)}
        return cls(*(torch.tensor(fields[name], device=device).view(shapes.get(name, (-1,))) for name in cls._fields))


class Logits(NamedTuple):
    precedence: Tensor  # [n, n], antisymmetric: i comes somewhere before j
    adjacency: Tensor  # [n, n]: j comes directly after i
    ends: Tensor  # [n, 2]: i opens the text, i closes it
    relation: Tensor  # [n, n, 3]: for the pair (i, j), before, after and apart
    embeddings: Tensor  # [n, STATE_WIDTH], for the map


def zeroed(layer: nn.Linear) -> nn.Linear:
    """A layer that adds nothing until it has learned something."""
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


def has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def split(packed: Tensor, lengths: list[int]) -> list[Tensor]:
    # A lone problem, as in the export, must leave no fixed length in the traced graph.
    return [packed] if len(lengths) == 1 else list(packed.split(lengths))


def join(parts: list[Tensor]) -> Tensor:
    return parts[0] if len(parts) == 1 else torch.cat(parts)


class Layer(nn.Module):
    """A BERT layer over several problems packed end to end, so that no work goes into padding."""

    def __init__(self, cross_bias: float) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.expand, self.contract = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attention_norm, self.output_norm = (nn.LayerNorm(WIDTH, eps=1e-12) for _ in range(2))
        self.cross_bias = nn.Parameter(torch.full((1,), cross_bias))

    def forward(self, hidden: Tensor, crossings: list[Tensor]) -> Tensor:
        lengths = [crossing.shape[0] for crossing in crossings]
        projected = (self.query(hidden) * (WIDTH // HEADS) ** -0.5, self.key(hidden), self.value(hidden))
        heads = (split(tensor.view(-1, HEADS, WIDTH // HEADS), lengths) for tensor in projected)
        attended = []
        for query, key, value, crossing in zip(*heads, crossings, strict=True):
            scores = query.transpose(0, 1) @ key.permute(1, 2, 0)  # [heads, t, t]
            scores = scores + (crossing * self.cross_bias).type_as(scores)
            attended.append((scores.softmax(-1) @ value.transpose(0, 1)).transpose(0, 1).reshape(-1, WIDTH))
        hidden = self.attention_norm(hidden + self.mix(join(attended)))
        output: Tensor = self.output_norm(hidden + self.contract(functional.gelu(self.expand(hidden))))
        return output


class Comparer(nn.Module):
    """Scores each pair of fragments, then once more in the light of all the other pairs."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(STATE_WIDTH)
        self.first, self.second, self.ask, self.answer = (nn.Linear(STATE_WIDTH, PAIR_WIDTH) for _ in range(4))
        self.clues = nn.Linear(PAIR_CLUES, PAIR_WIDTH)
        self.standing = nn.Linear(2 * PAIR_WIDTH, PAIR_WIDTH)
        self.again, self.first_again, self.second_again = (nn.Linear(PAIR_WIDTH, PAIR_WIDTH) for _ in range(3))
        self.pair_logits = nn.Linear(2 * PAIR_WIDTH, 4)
        self.end_logits = nn.Linear(STATE_WIDTH + PAIR_WIDTH, 2)

    def forward(self, states: Tensor, pair_clues: Tensor) -> Logits:
        states = self.norm(states)  # [n, STATE_WIDTH]
        product = self.ask(states)[:, None] * self.answer(states)[None]
        pairs = functional.gelu(
            self.first(states)[:, None] + self.second(states)[None] + product + self.clues(pair_clues)
        )
        standing = functional.gelu(self.standing(torch.cat([pairs.mean(0), pairs.mean(1)], -1)))  # [n, PAIR_WIDTH]
        again = functional.gelu(
            self.again(pairs) + self.first_again(standing)[:, None] + self.second_again(standing)[None]
        )
        earlier, adjacency, leading, apart = self.pair_logits(torch.cat([pairs, again], -1)).permute(2, 0, 1)
        precedence = earlier - earlier.T
        lead = (precedence + leading - leading.T) * 0.5
        ends = self.end_logits(torch.cat([states, standing], -1))
        return Logits(precedence, adjacency, ends, torch.stack([lead, lead.T, apart], -1), states)


class Reader(nn.Module):
    def __init__(self, vocabulary_size: int) -> None:
        super().__init__()
        # The skim: each whole fragment as a bag of pieces. It is so cheap that it can learn from
        # many times the text that the encoder gets through.
        self.bag = nn.Embedding(vocabulary_size, BAG_WIDTH)
        nn.init.normal_(self.bag.weight, std=0.01)
        self.skim = nn.Linear(BAG_WIDTH + FRAGMENT_CLUES, STATE_WIDTH)

        self.words = nn.Embedding(vocabulary_size, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.marks = nn.Embedding(MARKS, WIDTH)
        nn.init.zeros_(self.marks.weight)
        self.input_norm = nn.LayerNorm(WIDTH, eps=1e-12)
        self.brief = zeroed(nn.Linear(BAG_WIDTH + FRAGMENT_CLUES, WIDTH))
        self.layers = nn.ModuleList(Layer(bias) for bias in CROSS_BIASES)
        self.pool = zeroed(nn.Linear(2 * WIDTH, STATE_WIDTH))
        self.comparer = Comparer()

    def forward(self, problems: list[Encoding], *, skim_only: bool = False) -> list[Logits]:
        bags = self.bag(join([problem.bag_pieces for problem in problems]))
        bags = split(bags, [problem.bag_pieces.shape[0] for problem in problems])
        gists = [torch.cat([p.bags @ bag, p.fragment_clues], -1) for p, bag in zip(problems, bags, strict=True)]
        states = self.skim(join(gists))
        if not skim_only:
            states = states + self.pool(self.read(problems, gists))
        parts = split(states, [gist.shape[0] for gist in gists])
        return [self.comparer(part, problem.pair_clues) for part, problem in zip(parts, problems, strict=True)]

    def read(self, problems: list[Encoding], gists: list[Tensor]) -> Tensor:
        """Each fragment's first piece and its mean piece after the encoder: [all n, 2 * WIDTH]."""
        pieces, positions, marks = (join([problem[field] for problem in problems]) for field in range(3))
        hidden = self.input_norm(self.words(pieces) + self.positions(positions) + self.marks(marks))
        hidden = hidden + self.brief(join([gist[p.owners] for p, gist in zip(problems, gists, strict=True)]))
        crossings = [1 - (p.owners[:, None] == p.owners[None]).float() for p in problems]  # [t, t]
        hidden = self.encode(hidden, crossings)

        pooled = []
        for problem, part in zip(problems, split(hidden, [p.pieces.shape[0] for p in problems]), strict=True):
            fragments = torch.arange(problem.bags.shape[0], device=part.device)
            members = (fragments[:, None] == problem.owners[None]).float()  # [n, t]
            firsts = members * (problem.positions == 0).float()
            pooled.append(torch.cat([firsts @ part, members @ part / members.sum(1, keepdim=True)], -1))
        return join(pooled)

    def encode(self, hidden: Tensor, crossings: list[Tensor]) -> Tensor:
        """The layers, which are nearly all the work. Training in bfloat16 is over twice as fast where it is native."""
        halved = torch.is_grad_enabled() and self.training and has_bfloat16(hidden.device)
        with torch.autocast(hidden.device.type, torch.bfloat16, enabled=halved):
            hidden = hidden.bfloat16() if halved else hidden
            for layer in self.layers:
                hidden = layer(hidden, crossings)
        return hidden.float() if halved else hidden
