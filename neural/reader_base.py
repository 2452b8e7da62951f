"""The pretrained encoders that the Reader starts from."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

from reader_network import CROSS_BIASES, POSITIONS, Reader

LAYER_NAMES = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mix": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


@dataclass(frozen=True)
class Base:
    repository: str
    specials: tuple[str, str, str]  # start, end, unknown
    vocabulary_size: int  # what the download limit leaves room for

    def tokenizer(self) -> dict[str, Any]:
        return dict(json.loads(Path(hf_hub_download(self.repository, "tokenizer.json")).read_bytes()))

    def scored_pieces(self) -> dict[str, float]:
        """Every piece, in the order of the embedding's rows."""
        pieces = self.tokenizer()["model"]["vocab"]
        return dict.fromkeys(sorted(pieces, key=pieces.__getitem__), 0.0) if isinstance(pieces, dict) else dict(pieces)

    def vocabulary(self) -> dict[str, Any]:
        """The whole vocabulary, as the engine stores one."""
        ordinary = [
            (piece, round(score, 3)) for piece, score in self.scored_pieces().items() if piece not in self.specials
        ]
        return {
            "scheme": self.tokenizer()["model"]["type"],
            "pieces": [(piece, 0) for piece in self.specials] + ordinary,
        }

    def initialise(self, network: Reader, pieces: list[str]) -> None:
        """Copies in the first six layers, and the embeddings of these pieces."""
        base = load_file(hf_hub_download(self.repository, "model.safetensors"))
        rows = {piece: row for row, piece in enumerate(self.scored_pieces())}
        positions = base["embeddings.position_embeddings.weight"][:POSITIONS]
        weights = {
            "words.weight": base["embeddings.word_embeddings.weight"][[rows[piece] for piece in pieces]],
            "positions.weight": positions + base["embeddings.token_type_embeddings.weight"][0],
        }
        for kind in ("weight", "bias"):
            weights[f"input_norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
            for layer in range(len(CROSS_BIASES)):
                for ours, theirs in LAYER_NAMES.items():
                    weights[f"layers.{layer}.{ours}.{kind}"] = base[f"encoder.layer.{layer}.{theirs}.{kind}"]
        network.load_state_dict(network.state_dict() | weights)


BASES = {
    "en": Base("sentence-transformers/all-MiniLM-L6-v2", ("[CLS]", "[SEP]", "[UNK]"), 17_000),
    "de": Base("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", ("<s>", "</s>", "<unk>"), 22_000),
}
