"""Records what PyTorch and the base models' own tokenizers make of fixed texts, for the engine's tests.

Run it whenever a network is retrained.
"""

import json
import re
from typing import Any

import onnxruntime
import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer

import deep
import deep_network
import engine
import int8_onnx
from deep_base import ALBERT
from lstm import PairNetwork, embed, read_table
from pretrained import Pretrained
from reader import load_shipped
from reader_base import BASES
from reader_network import Encoding, Reader

FIXTURE = engine.ROOT / "crates" / "engine" / "tests" / "fixtures" / "pytorch.json"
LSTM_TOKENS = 40
# The last text of each is too long for either reader to see whole.
TEXTS = {
    "en": [
        "Zoë Müller opened her café in São Paulo in 1998 🙂 and named it “The Naïve Crème”.",
        "It wasn’t a success—at first, only 3.5% of the tables were taken!",
        "Then the unpronounceably delicious smørrebrød🥪 arrived from 東京, and by 2004 Müller had a queue.",
        " ".join(f"In {year} she opened one more branch, a little further from home." for year in range(2005, 2020)),
    ],
    "de": [
        "Jörg Weiß eröffnete 1998 in Düsseldorf sein Café „Zur süßen Crème“ 🙂 am Rhein.",
        "Anfangs war’s kein Erfolg – nur 3,5 % der Tische waren besetzt!",
        "Dann kam die Donaudampfschifffahrtsgesellschaft🥪 aus 東京, und 2004 stand man bei Weiß Schlange.",
        " ".join(
            f"Im Jahr {year} kam eine weitere Filiale hinzu, etwas weiter entfernt." for year in range(2005, 2020)
        ),
    ],
}
# With a left-to-right mark, a zero-width non-joiner and a left-to-right embedding. BERT's tokenizer drops them.
INVISIBLE = "The \u200eharbour was shelf\u200cful of \u202aboats."


def pieces_of(texts: list[str], base: Pretrained, file: str) -> list[list[int]]:
    """By the base model's tokenizer, left with our pieces."""
    pieces = json.loads((engine.MODELS / file).read_bytes())["pieces"]
    settings = base.tokenizer()
    settings.update(added_tokens=[], post_processor=None, padding=None, truncation=None)
    if isinstance(settings["model"]["vocab"], list):
        settings["model"] |= {
            "type": "Unigram",
            "vocab": [[piece, float(score)] for piece, score in pieces],
            "unk_id": 2,
        }
    else:
        settings["model"]["vocab"] = {piece: row for row, (piece, _) in enumerate(pieces)}
    tokenizer = Tokenizer.from_str(json.dumps(settings))
    return [tokenizer.encode(text).ids for text in texts]


def encoded(command: str, lang: str, texts: object) -> Any:  # noqa: ANN401
    return json.loads(engine.run(command, "--lang", lang, "--models", engine.MODELS, given=json.dumps(texts)))


def reader(lang: str) -> dict[str, list[float]]:
    network = Reader(len(json.loads((engine.MODELS / f"reader-{lang}.pieces.json").read_bytes())["pieces"]))
    load_shipped(network, engine.MODELS / f"reader-{lang}.onnx")
    logits = network([Encoding.from_json(encoded("reader-encode", lang, TEXTS[lang]))])[0]
    tables = torch.cat([table.flatten() for table in (logits.precedence, logits.adjacency, logits.ends)])
    return {
        "reader": rounded(tables),
        "relations": rounded(logits.relation),
        "embedding": rounded(logits.embeddings[-1]),
    }


def paraphrase(lang: str) -> list[float]:
    """The first text's embedding, by a standard runtime."""
    words = int8_onnx.weights(engine.MODELS / f"reader-{lang}.onnx")["network.words.weight"]
    pieces = encoded("reader-encode", lang, TEXTS[lang][:1])["pieces"]
    session = onnxruntime.InferenceSession(engine.MODELS / f"paraphrase-{lang}.onnx")
    return rounded(torch.tensor(session.run(None, {"words": words[pieces].numpy()})[0]))


def deep_reader(lang: str) -> list[float]:
    """The log-probabilities for each text and the next. The file must give them in a standard runtime too."""
    network = deep.load_shipped(engine.MODELS)
    session = onnxruntime.InferenceSession(engine.MODELS / deep.NETWORK)
    pairs = list(zip(TEXTS[lang], TEXTS[lang][1:], strict=False))
    encodings = [deep_network.Encoding.from_json(pair) for pair in encoded("deep-encode", lang, pairs)]
    packed = deep_network.Encoding(*map(torch.cat, zip(*encodings, strict=True)))
    logits = network.head(network.pooled(packed, torch.tensor([len(pair.pieces) for pair in encodings])))
    for encoding, expected in zip(encodings, logits, strict=True):
        (standard,) = session.run(None, {name: field.int().numpy() for name, field in encoding._asdict().items()})
        torch.testing.assert_close(torch.tensor(standard[0]), expected, atol=1e-3, rtol=0)
    return rounded(logits.log_softmax(-1))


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
    return [round(value, 5) for value in values.flatten().tolist()]


def case(lang: str) -> dict[str, Any]:
    pieces = pieces_of(TEXTS[lang], BASES[lang], f"reader-{lang}.pieces.json")
    return {
        "lang": lang,
        "texts": TEXTS[lang],
        "pieces": pieces,
        "lstm": lstm(lang),
        "deep": deep_reader(lang),
        "paraphrase": paraphrase(lang),
    } | reader(lang)


if __name__ == "__main__":
    with torch.no_grad():
        record = {
            "cases": [case(lang) for lang in TEXTS],
            "albert_pieces": pieces_of(TEXTS["en"], ALBERT, deep.VOCABULARY),
            "invisible": [INVISIBLE, *pieces_of([INVISIBLE], BASES["en"], "reader-en.pieces.json")],
        }
    FIXTURE.write_text(json.dumps(record, ensure_ascii=False) + "\n", encoding="utf-8")
