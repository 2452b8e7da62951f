"""What the functions return. The fields are those of the command's JSON."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class RunnerUp:
    order: list[int]
    confidence: float | None


@dataclass(frozen=True)
class Tables:
    """An order's score is the sum of the entries that it uses. A model fills only some tables."""

    position: list[list[float]] | None
    """[i][p]: fragment i stands in place p."""
    precedence: list[list[float]] | None
    """[i][j]: i comes somewhere before j."""
    next: list[list[float]] | None
    """[i][j]: j comes directly after i."""
    start: list[float] | None
    end: list[float] | None


@dataclass(frozen=True)
class Ordering:
    order: list[int]
    """Indices into the fragments as they were given, first fragment first."""
    confidence: float | None
    """The probability that the whole order is right, if the model is calibrated."""
    runners_up: list[RunnerUp] | None = None
    tables: Tables | None = None


@dataclass(frozen=True)
class Probabilities:
    before: float
    after: float
    apart: float | None = None


@dataclass(frozen=True)
class Pair:
    label: Literal["before", "after", "apart"]
    probabilities: Probabilities


@dataclass(frozen=True)
class Move:
    from_: int
    to: int


@dataclass(frozen=True)
class Review:
    coherence: float
    """How clearly the model prefers this order to a shuffle: 0.5 is not at all, and 1 beyond doubt."""
    joins: list[float]
    suggestion: Move | None


_Slip = Literal["misplaced", "stray", "paragraph"]


@dataclass(frozen=True)
class Finding:
    """One move that is sure enough to propose."""

    kind: Literal["sentence", "paragraph"]
    slip: _Slip
    text: str
    """What is out of place."""
    after: str
    """The sentence that it should follow. Empty for the very start."""
    opens_paragraph: bool
    probability: float
    """That this very move is right, in a text with about one slip."""
    reason: str | None


@dataclass(frozen=True)
class TextCheck:
    coherence: float | None
    """How surely each sentence follows the one before: at 0.5 the model cannot tell."""
    findings: list[Finding]
    """The surest first."""
    unchecked: list[_Slip]
    """The kinds of slip that were not looked for."""


@dataclass(frozen=True)
class Mention:
    fragment: int
    words: str


@dataclass(frozen=True)
class Cue:
    kind: str
    fragment: int
    words: str
    points_to: Mention | None


@dataclass(frozen=True)
class Explanation:
    cues: list[Cue]


def ordering(fields: dict[str, Any]) -> Ordering:
    runners_up = [RunnerUp(**other) for other in fields["runners_up"]] if "runners_up" in fields else None
    tables = Tables(**fields["tables"]) if "tables" in fields else None
    return Ordering(fields["order"], fields["confidence"], runners_up, tables)


def pair(fields: dict[str, Any]) -> Pair:
    return Pair(fields["label"], Probabilities(**fields["probabilities"]))


def review(fields: dict[str, Any]) -> Review:
    move = fields["suggestion"]
    return Review(fields["coherence"], fields["joins"], move and Move(move["from"], move["to"]))


def text_check(fields: dict[str, Any]) -> TextCheck:
    findings = [Finding(**finding) for finding in fields["findings"]]
    return TextCheck(fields["coherence"], findings, fields["unchecked"])


def explanation(fields: dict[str, Any]) -> Explanation:
    return Explanation(
        [Cue(**cue | {"points_to": cue["points_to"] and Mention(**cue["points_to"])}) for cue in fields["cues"]]
    )
