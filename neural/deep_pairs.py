"""The texts of a training pack, and pairs drawn from them in whole batches on the device."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from deep_network import POSITIONS, Encoding

START, END = 0, 1
# The engine keeps so many pieces of a fragment.
SIDE = 48


class Pairs(NamedTuple):
    """Pairs end to end, each as `[CLS] first [SEP] second [SEP]`."""

    packed: Encoding
    lengths: Tensor  # [pair]


class Texts:
    """One of a pack's archives.

    `pieces` has every fragment's pieces end to end: twice the piece's number, plus 1 if its word is capitalised.
    `lengths` has each fragment's number of pieces, and `counts` each text's number of fragments.
    Each text also has its course, that course's share of all pairs, and whether it is glossed German.
    """

    def __init__(self, path: Path, device: str) -> None:
        with np.load(path) as archive:
            arrays = {name: torch.from_numpy(archive[name].astype(np.int32)).to(device) for name in archive.files}
        self.device = device
        self.pieces, self.lengths, self.counts = arrays["pieces"], arrays["lengths"].long(), arrays["counts"].long()
        self.glossed = arrays["glossed"].bool()
        self.first_pieces = self.lengths.cumsum(0) - self.lengths
        self.first_fragments = self.counts.cumsum(0) - self.counts
        courses = arrays["courses"].long()
        chances = arrays["shares"].double() / courses.bincount()[courses]
        self.cumulative_chances = (chances / chances.sum()).cumsum(0)

    def draw(self, size: int) -> tuple[Pairs, Tensor]:
        """So many pairs, half of them neighbours, and each one's class."""

        def below(ends: Tensor) -> Tensor:
            return (torch.rand(size, device=self.device) * ends).long().minimum(ends - 1)

        def coins() -> Tensor:
            return torch.rand(size, device=self.device) < 0.5

        tickets = torch.rand(size, device=self.device, dtype=torch.double)
        texts = torch.searchsorted(self.cumulative_chances, tickets).clamp(max=len(self.counts) - 1)
        counts = self.counts[texts]
        # Two different places below n − 1, the later moved on by one, are any two that do not touch.
        one, other = below((counts - 1).clamp(min=1)), below((counts - 2).clamp(min=1))
        other += other >= one
        apart = coins() & (counts > 2)
        earlier = torch.where(apart, one.minimum(other), one)
        later = torch.where(apart, one.maximum(other), one) + 1

        swapped = coins()
        first, second = torch.where(swapped, later, earlier), torch.where(swapped, earlier, later)
        starts = self.first_fragments[texts]
        return self.encode(starts + first, starts + second), 2 * swapped + apart

    def encode(self, firsts: Tensor, seconds: Tensor) -> Pairs:
        """As the engine's `Encoding::new`, for the fragments with these numbers."""
        fragments = torch.stack([firsts, seconds], 1)
        columns = torch.arange(SIDE, device=self.device)
        filled = columns < self.lengths[fragments][..., None]  # [pair, side, piece]
        stored = self.pieces[(self.first_pieces[fragments][..., None] + columns) * filled]
        pieces, capitalised = torch.where(filled, stored // 2, -1), stored % 2
        same = pieces[:, 0, :, None] == pieces[:, 1, None, :]
        shared = torch.stack([same.any(2), same.any(1)], 1)
        sides = torch.arange(2, device=self.device)[:, None]

        def framed(body: Tensor, start: int | bool, ends: Tensor) -> Tensor:
            """From [pair, side, piece] to [pair, POSITIONS]."""
            closed = torch.cat([body, ends.to(body.dtype).expand(len(body), 2, 1)], 2).flatten(1)
            return torch.nn.functional.pad(closed, (POSITIONS - closed.shape[1], 0), value=start)

        kept = framed(filled, True, torch.ones_like(sides))
        pieces = framed(pieces, START, torch.full_like(sides, END))
        marks = framed(sides + 2 * capitalised + 4 * shared, 0, sides)
        return Pairs(Encoding(pieces[kept], marks[kept]), kept.sum(1))
