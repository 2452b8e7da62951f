"""Records what PyTorch and the base models' own tokenizers make of fixed texts, for the engine's tests.

Run it whenever a network is retrained.
"""

import json
import re
from typing import Any

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

import engine
import int8_onnx
from lstm import PairNetwork, embed, read_table
from reader import load_shipped
from reader_base import BASES
from reader_network import Encoding, Reader

FIXTURE = engine.ROOT / "crates" / "engine" / "tests" / "fixtures" / "pytorch.json"
LSTM_TOKENS = 40
TEXTS = {
    "en": [
        "Zoë Müller opened her café in São Paulo in 1998 🙂 and named it “The Naïve Crème”.",
        "It wasn’t a success—at first, only 3.5% of the tables were taken!",
        "Then the unpronounceably delicious smørrebrød🥪 arrived from 東京, and by 2004 Müller had a queue.",
    ],
    "de": [
        "Jörg Weiß eröffnete 1998 in Düsseldorf sein Café „Zur süßen Crème“ 🙂 am Rhein.",
        "Anfangs war’s kein Erfolg – nur 3,5 % der Tische waren besetzt!",
        "Dann kam die Donaudampfschifffahrtsgesellschaft🥪 aus 東京, und 2004 stand man bei Weiß Schlange.",
    ],
}


def pruned_tokenizer(lang: str, pieces: list[list[Any]]) -> Tokenizer:
    """The base model's tokenizer, left with our pieces."""
    settings: dict[str, Any] = BASES[lang].tokenizer() | {
        "added_tokens": [],
        "post_processor": None,
        "padding": None,
        "truncation": None,
    }
    if settings["model"]["type"] == "Unigram":
        settings["model"] |= {"vocab": [[piece, float(score)] for piece, score in pieces], "unk_id": 2}
    else:
        settings["model"]["vocab"] = {piece: row for row, (piece, _) in enumerate(pieces)}
    return Tokenizer.from_str(json.dumps(settings))


def reader(lang: str) -> dict[str, Any]:
    pieces = json.loads((engine.MODELS / f"reader-{lang}.pieces.json").read_bytes())["pieces"]
    network = Reader(len(pieces))
    load_shipped(network, engine.MODELS / f"reader-{lang}.onnx")
    encoded = engine.run("reader-encode", "--lang", lang, "--models", engine.MODELS, given=json.dumps(TEXTS[lang]))
    logits = network([Encoding.from_json(json.loads(encoded))])[0]
    tables = torch.cat([table.flatten() for table in (logits.precedence, logits.adjacency, logits.ends)])
    tokenizer = pruned_tokenizer(lang, pieces)
    return {"pieces": [tokenizer.encode(text).ids for text in TEXTS[lang]], "reader": rounded(tables)}


def lstm(lang: str) -> list[float]:
    path = engine.MODELS / f"lstm-{lang}.vectors.safetensors"
    words = {word: row for row, word in enumerate(load_file(path)["words"].numpy().tobytes().decode().split("\n"))}
    table = read_table(path)
    network = PairNetwork(table.shape[1]).eval()
    network.load_state_dict(int8_onnx.weights(engine.MODELS / f"lstm-{lang}.1.onnx"))

    def rows(text: str) -> list[int]:
        tokens = re.findall(r"\w+|\S", text.lower().translate(str.maketrans("“”„’", '"""\'')))
        return [-1] * (LSTM_TOKENS - len(tokens)) + [words.get(token, 0) for token in tokens]

    return rounded(network(embed(table, torch.tensor([[rows(text) for text in TEXTS[lang][:2]]])))[0])


def rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 5) for value in values.tolist()]


if __name__ == "__main__":
    cases = [{"lang": lang, "texts": texts, **reader(lang), "lstm": lstm(lang)} for lang, texts in TEXTS.items()]
    FIXTURE.write_text(
        "[\n" + ",\n".join(json.dumps(case, ensure_ascii=False) for case in cases) + "\n]\n", encoding="utf-8"
    )
