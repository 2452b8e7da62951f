"""The pretrained encoders that the Reader starts from."""

from dataclasses import dataclass

from pretrained import Pretrained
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
class Base(Pretrained):
    scheme: str
    vocabulary_size: int  # what the download limit leaves room for

    def initialise(self, network: Reader, pieces: list[str]) -> None:
        """Copies in the first six layers, and the embeddings of these pieces."""
        base = self.weights()
        positions = base["embeddings.position_embeddings.weight"][:POSITIONS]
        weights = {
            "words.weight": base["embeddings.word_embeddings.weight"][self.rows(pieces)],
            "positions.weight": positions + base["embeddings.token_type_embeddings.weight"][0],
        }
        for kind in ("weight", "bias"):
            weights[f"input_norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
            for layer in range(len(CROSS_BIASES)):
                for ours, theirs in LAYER_NAMES.items():
                    weights[f"layers.{layer}.{ours}.{kind}"] = base[f"encoder.layer.{layer}.{theirs}.{kind}"]
        network.load_state_dict(network.state_dict() | weights)


BASES = {
    "en": Base("sentence-transformers/all-MiniLM-L6-v2", ("[CLS]", "[SEP]", "[UNK]"), "WordPiece", 17_000),
    "de": Base(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", ("<s>", "</s>", "<unk>"), "Unigram", 22_000
    ),
}
