"""The heads on the picture cards. Hat, hair and colour each tell them apart."""

from slapjack.cards.deck import JACK, KING, QUEEN
from slapjack.show.art.shapes import box, dot, fill, line, mirrored, oval, soft

_SKIN, _INK, _GOLD, _RED, _GREEN = "#f6c79c", "#181a24", "#f2b01e", "#d62430", "#14934c"
_EYES = mirrored(dot(42, 56, 2.6, _INK))
_CHEEKS = mirrored(dot(35, 64, 4, "#f29a86"))

_JESTER = (
    fill("M14 100Q16 78 50 78L50 100Z", _RED)
    + fill("M86 100Q84 78 50 78L50 100Z", _GREEN)
    + soft("M26 80L32 94L42 86L50 97L58 86L68 94L74 80Z", "#ffffff", 2)
    + oval(50, 60, 23, 23, "#b9773f")
    + oval(50, 60, 21.5, 21.5, _SKIN)
    + mirrored(fill("M28 48Q24 30 8 42Q10 8 48 32L52 48Z", _GREEN) + dot(8, 44, 6, "#2c529e"))
    + fill("M36 46Q36 20 50 8Q64 20 64 46Z", _RED)
    + dot(50, 8, 6, "#2c529e")
    + line("M29 47Q50 40 71 47", 7, _RED)
    + _EYES
    + _CHEEKS
    + fill("M38 65Q50 69 62 65Q60 78 50 78Q40 78 38 65Z", "#7c1420")
    + fill("M40 66Q50 69 60 66L59 70Q50 72 41 70Z", "#ffffff")
)
_QUEEN = (
    fill("M50 26Q20 26 21 60Q22 76 12 90L88 90Q78 76 79 60Q80 26 50 26Z", "#5b3220")
    + fill("M18 100Q20 82 50 82Q80 82 82 100Z", "#8c38b0")
    + oval(50, 80, 9, 10, _SKIN)
    + oval(50, 58, 19, 22, _SKIN)
    + fill("M29 54Q30 30 50 32Q70 30 71 54Q58 50 50 40Q42 50 29 54Z", "#5b3220")
    + soft("M35 32L33 18L43 25L50 12L57 25L67 18L65 32Z", _GOLD, 3)
    + _EYES
    + mirrored(dot(37, 65, 3.5, "#f29a86"))
    + fill("M44 69Q50 66 56 69Q50 77 44 69Z", _RED)
)
_KING = (
    fill("M10 100Q12 74 50 74Q88 74 90 100Z", "#2c529e")
    + oval(50, 56, 27, 22, "#9aa3b0")
    + oval(50, 56, 20, 20, _SKIN)
    + fill("M25 58Q34 68 50 64Q66 68 75 58Q78 86 50 98Q22 86 25 58Z", "#c9cfd8")
    + mirrored(
        fill("M50 63Q38 60 31 73Q44 75 50 68Z", "#8a93a1") + line("M37 50L46 51", 3, "#8a93a1")
    )
    + line("M46 76L54 76", 2.5, _INK)
    + _EYES
    + soft("M27 42L20 12L37 25L50 6L63 25L80 12L73 42Z", _GOLD, 4)
    + box(24, 37, 52, 8, 3, "#c98a0c")
    + dot(50, 28, 4.5, _RED)
)

COURTS = {JACK: _JESTER, QUEEN: _QUEEN, KING: _KING}
