"""The classic deck's picture cards, drawn on a card of 100 by 125.

A king and a jack share their robes, hair and colours. Only the hat, the beard and the weapon
differ, so that one can pass for the other at speed.
"""

from slapjack.cards.deck import JACK, KING, QUEEN
from slapjack.show.art.shapes import box, dot, fill, line, mirrored, moved, oval

_RED, _BLUE, _GOLD, _INK = "#c8202f", "#24448c", "#f0b92a", "#1a2244"
_SKIN, _WHITE = "#fbe6cf", "#fdfbf5"


def _inked(path: str, colour: str) -> str:
    return fill(path, colour) + line(path, 0.55, _INK)


def _bead(x: float, y: float, radius: float, colour: str) -> str:
    return dot(x, y, radius + 0.45, _INK) + dot(x, y, radius, colour)


def _lozenge(x: float, y: float, size: float, colour: str) -> str:
    return fill(
        f"M{x} {y - size}l{size * 0.7} {size}l{-size * 0.7} {size}l{-size * 0.7} {-size}Z", colour
    )


def _robe(cloth: str, trim: str) -> str:
    sleeve = _inked("M20 62.5L20 55Q22 47 33 44L38 62.5Z", trim) + "".join(
        _lozenge(x, y, 2, _GOLD)
        for x, y in ((25, 54), (31, 50), (24, 59.5), (29, 56.5), (33.5, 59))
    )
    stole = _inked("M33 44L39 42L45 62.5L38 62.5Z", _WHITE) + "".join(
        _lozenge(36.9 + n * 1.35, 46 + n * 4.6, 1.5, _INK) for n in range(4)
    )
    chevrons = "".join(
        line(f"M{42 + n} {50 + n * 4}L50 {54 + n * 3.4}", 1.1, _GOLD) for n in range(3)
    )
    collar = _inked("M38 41Q50 37 62 41Q61 50 50 51Q39 50 38 41Z", _GOLD) + "".join(
        dot(x, y, 1, cloth) for x, y in ((41, 44), (44.8, 47.2), (50, 48.4), (55.2, 47.2), (59, 44))
    )
    return (
        _inked("M36 43L64 43L60 62.5L40 62.5Z", cloth)
        + mirrored(chevrons + sleeve + stole)
        + collar
    )


_FACE = (
    _inked("M45 36L45 42Q50 46 55 42L55 36Z", _SKIN)
    + _inked("M41.5 21L58.5 21L58.5 30Q57.5 40 49 40.5Q42 39 41.5 30Z", _SKIN)
    + line("M43 25Q45 23.6 47.4 24.8L46.2 31.6L48.6 32.2M50.6 24.8Q53.4 23.4 56 25", 0.55, _INK)
    + line("M43 27.2Q44.8 25.8 46.4 27.2M51 27.2Q53.2 25.6 55.4 27.2", 0.6, _INK)
    + oval(44.5, 27.4, 0.85, 0.95, _INK)
    + oval(52.6, 27.4, 0.9, 0.95, _INK)
    + line("M46 35.2Q48.2 36.2 51 35", 0.9, _RED)
)
_CURLS = mirrored(
    _inked("M42 20L38.5 20Q37.5 28 35.5 35Q36 41 42.5 39Z", _GOLD)
    + line("M40.2 22Q40 29 38.4 34", 0.45, _INK)
    + _bead(38.4, 37, 2.3, _GOLD)
    + line("M38.4 37A1 1 0 1 1 39.4 38", 0.45, _INK)
)
_BAND = _inked("M38.5 18.5L61.5 18.5L61 22.3L39 22.3Z", _GOLD) + "".join(
    _lozenge(x, 20.4, 1.3, _BLUE) for x in (42, 46, 50, 54, 58)
)
_HAT = _inked("M39 19L35.5 10L64.5 10L61 19Z", _RED)
_HAND = _inked("M69.5 46Q73 43.5 77 46L77 52Q73 54 69.5 52Z", _SKIN) + line(
    "M72.5 47.6L77 47.6M72.5 49.2L77 49.2M72.5 50.8L77 50.8", 0.4, _INK
)

_KING = (
    _CURLS
    + _FACE
    + _inked("M41.5 31Q44 38 48.5 37.2Q55 38 58.5 31Q59 43 52 45L49 43L46 45Q41 42 41.5 31Z", _GOLD)
    + line("M44 38L45 42M47 39.4L47.3 42.4M51 39.4L51 42.4M55 38L54 42", 0.4, _INK)
    + _inked("M47.8 33Q44 32.6 42.6 36Q46 35.6 48 34.2Q51 35.8 54.6 35.8Q52.4 32.4 47.8 33Z", _GOLD)
    + _HAT
    + _inked(
        "M39 19L35.5 10L41.5 15.5L43.5 10L47 15.5L50 10L53 15.5L56.5 10L58.5 15.5L64.5 10L61 19Z",
        _GOLD,
    )
    + _BAND
    + _inked("M71.2 42L71.2 15L73.2 10L75.2 15L75.2 42Z", "#dfe5ee")
    + line("M73.2 15L73.2 41", 0.4, _INK)
    + _inked("M67.5 41.5L79 41.5L79 44L67.5 44Z", _GOLD)
    + _HAND
)
_JACK = (
    _CURLS
    + _FACE
    + _HAT
    + _inked("M35.5 10L64.5 10L63.6 12.4L36.4 12.4Z", _GOLD)
    + line("M43 13L44 18M50 13L50 18M57 13L56 18", 1.3, _GOLD)
    + _BAND
    + _inked("M72.2 46L72.2 20L74.2 20L74.2 46Z", _GOLD)
    + _inked("M73.2 10L75.2 17L79 15.5Q80 21 79 26.5L74.6 24L71.8 24L68 21L71.2 18Z", "#dfe5ee")
    + _HAND
)
_QUEEN = (
    _inked("M40 18Q34 28 32.5 44L67.5 44Q66 28 60 18Z", _BLUE)
    + mirrored(line("M38.4 25Q36 33 35.4 42", 0.9, _GOLD))
    + _FACE
    + mirrored(_inked("M50 21.5Q44 22 41.8 27Q41.6 34 43.6 40Q38.6 36 39.6 21.5Z", _GOLD))
    + _inked("M40 19L38.5 13L44.5 16L50 11L55.5 16L61.5 13L60 19Z", _RED)
    + mirrored(_bead(38.5, 12.6, 1.1, _GOLD))
    + _bead(50, 10.8, 1.1, _GOLD)
    + _BAND
    + line("M73.2 46Q72 38 73.6 31", 0.9, _INK)
    + _inked("M73 41Q74 36 78.6 36Q78 41 73 41Z", _GOLD)
    + "".join(moved(_bead(73.6, 26, 1.9, _RED), f"rotate({n * 72} 73.6 29)") for n in range(5))
    + _bead(73.6, 29, 1.4, _GOLD)
    + _HAND
)
_FIGURES = {JACK: _JACK, QUEEN: _QUEEN, KING: _KING}


def classic_court(rank: int, red: bool) -> str:
    cloth, trim = (_RED, _BLUE) if red else (_BLUE, _RED)
    half = _robe(cloth, trim) + _FIGURES[rank]
    belt = _inked("M20 60.6L80 60.6L80 64.4L20 64.4Z", _GOLD) + "".join(
        dot(23 + n * 4.5, 62.5, 0.9, cloth) for n in range(13)
    )
    frame = box(19.3, 7.3, 61.4, 110.4, 1.5, _BLUE) + box(20, 8, 60, 109, 1, _WHITE)
    return frame + half + moved(half, "rotate(180 50 62.5)") + belt + _bead(50, 62.5, 3, trim)
