"""Puts the shuffled pieces of a text back in order.

    >>> order(["She died in 1930.", "Edith Crane was a painter.", "In 1875 she moved to Paris."]).order
    [1, 2, 0]

Bad input raises ValueError. `lang` is "en", "de" or a tag such as "en-US". Without it the language is detected, and a
text in a third one is refused. `models` names a folder of your own models.
"""

import functools
import itertools
import json
import os
from collections.abc import Iterable
from typing import Literal

from . import _answers
from ._answers import (
    Cue,
    Explanation,
    Finding,
    Mention,
    Move,
    Note,
    Ordering,
    Pair,
    Paragraph,
    Probabilities,
    Review,
    RunnerUp,
    Tables,
    TextCheck,
)
from ._native import Engine as _Engine

__all__ = [
    "Cue",
    "Explanation",
    "Finding",
    "Mention",
    "Move",
    "Note",
    "Ordering",
    "Pair",
    "Paragraph",
    "Probabilities",
    "Review",
    "RunnerUp",
    "Tables",
    "TextCheck",
    "check",
    "check_text",
    "explain",
    "order",
    "order_many",
    "pair",
    "split",
]

_Model = Literal[
    "deep", "reader", "bayes", "neighbors", "kmeans", "clusters", "logistic", "cosine", "lstm", "svm", "random"
]
_Domain = Literal["mixture", "people", "films", "settlements"]
_Folder = str | os.PathLike[str] | None

# Python hears Ctrl+C between rounds.
_TEXTS_A_ROUND = 4 * (os.cpu_count() or 1)

_engine_in = functools.cache(_Engine)


def _engine(folder: _Folder = None) -> _Engine:
    return _engine_in(None if folder is None else os.fspath(folder))


def _call(name: str, arguments: dict[str, object], **options: object) -> str:
    try:
        # Any iterable of fragments will do, such as a generator or an array.
        return json.dumps({name: arguments | {"options": options}}, default=list)
    except TypeError as error:
        raise ValueError(f"These arguments do not fit: {error}.") from None


def split(
    text: str,
    *,
    by: Literal["sentence", "paragraph", "parts"] = "sentence",
    size: int | None = None,
    lang: str | None = None,
) -> list[str]:
    """Cuts a text. `size` is the sentences a fragment (1), or the number of parts (5)."""
    return list(json.loads(_engine().answer(_call("split", {"text": text}, by=by, size=size, lang=lang))))


def order(
    fragments: Iterable[str],
    *,
    model: _Model | None = None,
    lang: str | None = None,
    domain: _Domain = "mixture",
    beam: int | None = None,
    runners_up: bool = False,
    tables: bool = False,
    models: _Folder = None,
) -> Ordering:
    """The likeliest order of some fragments, by `deep` unless another model is named."""
    options = {"model": model, "lang": lang, "domain": domain, "beam": beam, "runners_up": runners_up, "tables": tables}
    return _answers.ordering(json.loads(_engine(models).answer(_call("order", {"fragments": fragments}, **options))))


def order_many(
    texts: Iterable[Iterable[str]],
    *,
    model: _Model | None = None,
    lang: str | None = None,
    domain: _Domain = "mixture",
    beam: int | None = None,
    runners_up: bool = False,
    tables: bool = False,
    models: _Folder = None,
) -> list[Ordering]:
    """`order` for each text, on all cores. `model="reader"` is many times faster, and less accurate."""
    options = {"model": model, "lang": lang, "domain": domain, "beam": beam, "runners_up": runners_up, "tables": tables}
    calls = (_call("order", {"fragments": fragments}, **options) for fragments in texts)
    answers: list[Ordering] = []
    # The first text goes alone, so that its model is loaded once and not by every core.
    while batch := list(itertools.islice(calls, _TEXTS_A_ROUND if answers else 1)):
        answers += (_answers.ordering(json.loads(answer)) for answer in _engine(models).answer_all(batch, len(answers)))
    return answers


def pair(
    first: str,
    second: str,
    *,
    model: Literal["deep", "reader", "lstm", "svm"] | None = None,
    lang: str | None = None,
    binary: bool = False,
    models: _Folder = None,
) -> Pair:
    """Whether `first` comes directly before `second`, directly after it, or, unless `binary`, apart from it."""
    call = _call("pair", {"first": first, "second": second}, model=model, lang=lang, binary=binary)
    return _answers.pair(json.loads(_engine(models).answer(call)))


def check(
    fragments: Iterable[str],
    *,
    model: Literal["deep", "reader"] | None = None,
    lang: str | None = None,
    models: _Folder = None,
) -> Review:
    """How well fragments hold together in the order given, and what might stand better elsewhere."""
    call = _call("check", {"fragments": fragments}, model=model, lang=lang)
    return _answers.review(json.loads(_engine(models).answer(call)))


def check_text(text: str, *, lang: str | None = None, models: _Folder = None) -> TextCheck:
    """A whole text's outline, what was seen in it, and what is surely out of place."""
    return _answers.text_check(json.loads(_engine(models).answer(_call("check_text", {"text": text}, lang=lang))))


def explain(fragments: Iterable[str], *, lang: str | None = None) -> Explanation:
    """The words that tie each fragment to the ones before it. It takes them in their true order."""
    return _answers.explanation(json.loads(_engine().answer(_call("explain", {"fragments": fragments}, lang=lang))))
