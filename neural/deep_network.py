"""The Deep Reader: ALBERT, which reads two fragments and says how the second stands to the first."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

EMBEDDING_WIDTH = 128
WIDTH = 768
HEADS = 12
DEPTH = 12
POSITIONS = 99
MARKS = 8
# The second fragment comes next, later, just before, or earlier.
CLASSES = 4


class Encoding(NamedTuple):
    """One pair of t pieces. The engine's `Encoding` describes the fields."""

    pieces: Tensor
    marks: Tensor

    @classmethod
    def from_json(cls, fields: dict[str, Any], device: str = "cpu") -> "Encoding":
        return cls(*(torch.tensor(fields[name], device=device) for name in cls._fields))


class Packing:
    """Pairs stand end to end, so that no product works on padding. Only attention sees them as [pairs, longest]."""

    def __init__(self, lengths: Tensor) -> None:
        device = lengths.device
        columns = torch.arange(int(lengths.max()), device=device)
        self.starts = lengths.cumsum(0) - lengths
        self.filled = columns < lengths[:, None]
        self.rows = (self.starts[:, None] + columns) * self.filled
        self.positions = (columns * self.filled)[self.filled]
        self.places = self.filled.flatten().nonzero()[:, 0]

    def firsts(self, hidden: Tensor) -> Tensor:
        return hidden[self.starts]

    def attend(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        def heads(packed: Tensor, rows: Tensor) -> Tensor:
            return packed.index_select(0, rows.flatten()).view(*rows.shape, HEADS, -1).transpose(1, 2)

        only_firsts = len(query) < len(key)
        asking = torch.arange(len(query), device=query.device)[:, None] if only_firsts else self.rows
        attended = functional.scaled_dot_product_attention(
            heads(query, asking), heads(key, self.rows), heads(value, self.rows), self.filled[:, None, None]
        )
        attended = attended.transpose(1, 2).reshape(-1, WIDTH)
        return attended if only_firsts else attended.index_select(0, self.places)


class Alone:
    """The packing of one pair, which leaves no fixed length in an exported graph."""

    def __init__(self, pair: Encoding) -> None:
        self.positions = torch.arange(pair.pieces.shape[0])

    def firsts(self, hidden: Tensor) -> Tensor:
        return hidden[:1]

    def attend(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        query, key, value = (part.view(-1, HEADS, WIDTH // HEADS).transpose(0, 1) for part in (query, key, value))
        scores = query @ key.transpose(1, 2) * (WIDTH // HEADS) ** -0.5
        return (scores.softmax(-1) @ value).transpose(0, 1).reshape(-1, WIDTH)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.expand, self.contract = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attention_norm, self.output_norm = (nn.LayerNorm(WIDTH, eps=1e-12) for _ in range(2))

    def forward(self, asking: Tensor, hidden: Tensor, packing: Packing | Alone) -> Tensor:
        """The next state of the rows in `asking`, which attend to all of `hidden`."""
        attended = packing.attend(self.query(asking), self.key(hidden), self.value(hidden))
        asking = self.attention_norm(asking + self.mix(attended))
        return self.output_norm(asking + self.contract(functional.gelu(self.expand(asking), approximate="tanh")))


class DeepReader(nn.Module):
    def __init__(self, vocabulary_size: int) -> None:
        super().__init__()
        self.words = nn.Embedding(vocabulary_size, EMBEDDING_WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, EMBEDDING_WIDTH)
        self.marks = nn.Embedding(MARKS, EMBEDDING_WIDTH)
        self.input_norm = nn.LayerNorm(EMBEDDING_WIDTH, eps=1e-12)
        self.widen = nn.Linear(EMBEDDING_WIDTH, WIDTH)
        self.layer = Layer()
        self.pool = nn.Linear(WIDTH, WIDTH)
        self.head = nn.Linear(WIDTH, CLASSES)

    def forward(self, pieces: Tensor, marks: Tensor) -> Tensor:
        """One pair's logits, [1, CLASSES]. This is the exported graph."""
        pair = Encoding(pieces, marks)
        return self.head(self.encode(pair, Alone(pair)))

    def pooled(self, packed: Encoding, lengths: Tensor) -> Tensor:
        """What the head reads of pairs that stand end to end: [pairs, WIDTH]."""
        return self.encode(packed, Packing(lengths))

    def encode(self, packed: Encoding, packing: Packing | Alone) -> Tensor:
        embedded = self.words(packed.pieces) + self.positions(packing.positions) + self.marks(packed.marks)
        hidden = self.widen(self.input_norm(embedded))
        for _ in range(DEPTH - 1):
            hidden = self.layer(hidden, hidden, packing)
        return self.pool(self.layer(packing.firsts(hidden), hidden, packing)).tanh()
