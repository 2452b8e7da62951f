"""Runs `unshuffle-train`, which cuts and encodes all text with the code that the browser runs."""

import json
import os
import subprocess
from collections.abc import Generator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
MODELS = ROOT / "public" / "models"


def command_line(arguments: tuple[object, ...]) -> list[str]:
    built = os.environ.get("UNSHUFFLE_TRAIN")
    cargo = [
        "cargo",
        "run",
        "--quiet",
        "--release",
        f"--manifest-path={ROOT}/Cargo.toml",
        "-p",
        "unshuffle-train",
        "--",
    ]
    return [*([built] if built else cargo), *map(str, arguments)]


def run(*arguments: object, given: str = "") -> str:
    return subprocess.run(
        command_line(arguments), input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def stream(*arguments: object) -> Generator[dict[str, Any], None, None]:
    """The objects that a command prints, one a line. Closing the generator ends the command."""
    with subprocess.Popen(command_line(arguments), stdout=subprocess.PIPE) as process:
        yield from map(json.loads, process.stdout or ())
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
