"""The pretrained encoders that the Reader starts from."""

from dataclasses import dataclass

from torch import Tensor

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

    def words(self, pieces: list[str]) -> Tensor:
        """[piece, width]: the embeddings of these pieces."""
        return self.weights()["embeddings.word_embeddings.weight"][self.rows(pieces)]

    def encoder(self, layers: int) -> dict[str, Tensor]:
        """The positions and the first so many layers, by our names."""
        base = self.weights()
        positions = base["embeddings.position_embeddings.weight"][:POSITIONS]
        weights = {"positions.weight": positions + base["embeddings.token_type_embeddings.weight"][0]}
        for kind in ("weight", "bias"):
            weights[f"input_norm.{kind}"] = base[f"embeddings.LayerNorm.{kind}"]
            for layer in range(layers):
                for ours, theirs in LAYER_NAMES.items():
                    weights[f"layers.{layer}.{ours}.{kind}"] = base[f"encoder.layer.{layer}.{theirs}.{kind}"]
        return weights

    def initialise(self, network: Reader, pieces: list[str]) -> None:
        pretrained = self.encoder(len(CROSS_BIASES)) | {"words.weight": self.words(pieces)}
        network.load_state_dict(network.state_dict() | pretrained)


BASES = {
    "en": Base("sentence-transformers/all-MiniLM-L6-v2", ("[CLS]", "[SEP]", "[UNK]"), "WordPiece", 17_000),
    "de": Base(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", ("<s>", "</s>", "<unk>"), "Unigram", 22_000
    ),
}
