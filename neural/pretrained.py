"""A pretrained encoder on the Hugging Face hub: its weights and its vocabulary."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor


@dataclass(frozen=True)
class Pretrained:
    repository: str
    specials: tuple[str, str, str]  # start, end, unknown

    def weights(self) -> dict[str, Tensor]:
        return load_file(hf_hub_download(self.repository, "model.safetensors"))

    def tokenizer(self) -> dict[str, Any]:
        return dict(json.loads(Path(hf_hub_download(self.repository, "tokenizer.json")).read_bytes()))

    def scored_pieces(self) -> dict[str, float]:
        """Every piece, in the order of the embedding's rows."""
        pieces = self.tokenizer()["model"]["vocab"]
        return dict.fromkeys(sorted(pieces, key=pieces.__getitem__), 0.0) if isinstance(pieces, dict) else dict(pieces)

    def rows(self, pieces: list[str]) -> list[int]:
        rows = {piece: row for row, piece in enumerate(self.scored_pieces())}
        return [rows[piece] for piece in pieces]

    def vocabulary(self, scheme: str) -> dict[str, Any]:
        """The whole vocabulary, as the engine stores one."""
        ordinary = [
            (piece, round(score, 3)) for piece, score in self.scored_pieces().items() if piece not in self.specials
        ]
        return {"scheme": scheme, "pieces": [(piece, 0) for piece in self.specials] + ordinary}
