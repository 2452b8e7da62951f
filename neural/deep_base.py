"""The pretrained ALBERT that the Deep Reader starts from."""

from deep_network import MARKS, POSITIONS, DeepReader
from pretrained import Pretrained

ALBERT = Pretrained("albert/albert-base-v2", ("[CLS]", "[SEP]", "<unk>"))
LAYER = "encoder.albert_layer_groups.0.albert_layers.0"
NAMES = {
    "input_norm": "embeddings.LayerNorm",
    "widen": "encoder.embedding_hidden_mapping_in",
    "layer.query": f"{LAYER}.attention.query",
    "layer.key": f"{LAYER}.attention.key",
    "layer.value": f"{LAYER}.attention.value",
    "layer.mix": f"{LAYER}.attention.dense",
    "layer.attention_norm": f"{LAYER}.attention.LayerNorm",
    "layer.expand": f"{LAYER}.ffn",
    "layer.contract": f"{LAYER}.ffn_output",
    "layer.output_norm": f"{LAYER}.full_layer_layer_norm",
    "pool": "pooler",
}


def initialise(network: DeepReader, pieces: list[str]) -> None:
    """Copies in all but the head, which the published checkpoint lacks."""
    base = {name.removeprefix("albert."): value for name, value in ALBERT.weights().items()}
    weights = {
        "words.weight": base["embeddings.word_embeddings.weight"][ALBERT.rows(pieces)],
        "positions.weight": base["embeddings.position_embeddings.weight"][:POSITIONS],
        # A mark's lowest bit is the side, which is ALBERT's token type.
        "marks.weight": base["embeddings.token_type_embeddings.weight"].repeat(MARKS // 2, 1),
    }
    for ours, theirs in NAMES.items():
        weights |= {f"{ours}.{kind}": base[f"{theirs}.{kind}"] for kind in ("weight", "bias")}
    # With a head of zeros, the first steps leave alone what the encoder knows of order.
    weights |= {f"head.{name}": 0 * value.detach() for name, value in network.head.named_parameters()}
    network.load_state_dict(network.state_dict() | weights)
