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
class Paragraph:
    point: str
    """Its most central sentence."""
    words: list[str]
    """Its key words."""
    length: int
    """In words."""


@dataclass(frozen=True)
class Note:
    kind: Literal["digression", "repeat", "dangling", "loose_join"]
    text: str
    earlier: str | None
    """The sentence that is repeated, or that stands before a loose join."""
    words: str | None
    """Those that point to nothing."""
    better_swapped: bool


@dataclass(frozen=True)
class TextCheck:
    coherence: float | None
    """How clearly the model prefers this order: at 0.5 it cannot tell. It is no mark for the writing."""
    findings: list[Finding]
    """The surest first."""
    unchecked: list[_Slip]
    """The kinds of slip that were not looked for."""
    paragraphs: list[Paragraph]
    notes: list[Note]
    """The loosest joins come last."""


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
    paragraphs = [Paragraph(**paragraph) for paragraph in fields["paragraphs"]]
    notes = [Note(**note) for note in fields["notes"]]
    return TextCheck(fields["coherence"], findings, fields["unchecked"], paragraphs, notes)


def explanation(fields: dict[str, Any]) -> Explanation:
    return Explanation(
        [Cue(**cue | {"points_to": cue["points_to"] and Mention(**cue["points_to"])}) for cue in fields["cues"]]
    )
