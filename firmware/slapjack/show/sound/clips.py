"""Where each clip is kept, and how high it may peak."""

import re
from pathlib import Path

from slapjack.show.language import translate

EFFECTS = Path(__file__).parent / "effects"
VOICE = Path(__file__).parent / "voice"
VOICE_PEAK, EFFECT_PEAK = 0.7, 0.38
TUNES = ("lobby", "win", "champion", "lullaby")
"""These effects are long, and never wanted in a hurry, so they are not kept in memory."""


def effect(name: str) -> Path:
    return _file(EFFECTS, name)


def spoken(line: str) -> Path:
    """A clip is named by its words, so a line that is reworded cannot keep its old clip."""
    return _file(VOICE, translate(line))


def peak(clip: Path) -> float:
    """As a share of full scale. The speaker counts on this to keep their sum from clipping."""
    return VOICE_PEAK if clip.parent == VOICE else EFFECT_PEAK


def _file(folder: Path, words: str) -> Path:
    return folder / ("-".join(re.findall(r"\w+", words.lower().replace("'", ""))) + ".ogg")
