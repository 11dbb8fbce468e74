"""One-colour pictures for the menu. A choice's picture has the choice's name."""

from slapjack.show.art.pictures import CARD, HAND, SIGNS
from slapjack.show.art.shapes import (
    HOLE,
    around,
    box,
    dot,
    fill,
    line,
    mirrored,
    moved,
    oval,
    ring,
    soft,
)

_SPEAKER = soft("M6 38L22 38L44 18L44 82L22 62L6 62Z", width=4)
_WAVES = [
    line(f"M{x} {50 - r}Q{x + r * 0.6} 50 {x} {50 + r}", 6)
    for x, r in ((53, 9), (62, 18), (71, 27), (80, 36))
]
_SHOULDERS = fill("M-15 30Q-15 12 0 12Q15 12 15 30Z")
_PACES = ("very-slow", "slow", "normal", "fast", "very-fast")


def _gauge(step: int) -> str:
    needle = moved(line("M50 74L50 42", 8), f"rotate({(step - 2) * 38} 50 74)")
    return line("M6 74A44 44 0 0 1 94 74", 9) + dot(50, 74, 10) + needle


def _person(scale: float, x: float = 50) -> str:
    body = dot(0, -84, 13) + line("M0 -58L0 -36", 20) + line("M-22 -40L0 -62L22 -40", 9)
    return moved(body + line("M-11 -5L-5 -36M11 -5L5 -36", 10), f"translate({x} 98) scale({scale})")


CHOICES = {
    "party": oval(33, 34, 24, 29)
    + oval(68, 42, 28, 33, HOLE)
    + oval(68, 42, 23, 28)
    + line("M33 62Q36 82 50 96Q64 86 68 70", 4),
    "little-ones": mirrored(dot(22, 24, 16) + dot(22, 24, 7, HOLE))
    + dot(50, 56, 38)
    + mirrored(dot(36, 48, 4.5, HOLE))
    + oval(50, 68, 16, 13, HOLE)
    + oval(50, 64, 7, 5),
    "classic": moved(CARD + dot(50, 50, 11, HOLE), "translate(-14 0) scale(.8) rotate(-10 50 50)")
    + moved(HAND, "translate(44 36) scale(.64)"),
    "crowd": "".join(
        moved(dot(0, 0, 12, HOLE) + dot(0, 0, 9) + _SHOULDERS, f"translate({x} {y})")
        for x, y in ((33, 18), (67, 18), (16, 58), (50, 58), (84, 58))
    ),
    "cup": soft("M28 12L72 12L70 42Q66 60 50 62Q34 60 30 42Z")
    + mirrored(line("M28 20L10 20Q10 44 32 48", 6))
    + line("M50 62L50 84M32 88L68 88", 11),
    "voice": box(6, 12, 88, 60, 20)
    + soft("M26 66L22 90L50 68Z", width=4)
    + "".join(dot(x, 42, 6.5, HOLE) for x in (29, 50, 71)),
    "count": "".join(
        box(x, y, 40, 13, 4) for x, ys in ((5, (78, 61)), (55, (78, 61, 44, 27, 10))) for y in ys
    ),
    "hourglass": line("M22 8L78 8M22 92L78 92", 9)
    + line("M28 10Q28 38 50 50Q72 62 72 90M72 10Q72 38 50 50Q28 62 28 90", 6)
    + fill("M36 32L64 32L50 48ZM32 88Q50 60 68 88Z"),
    "camera": box(4, 26, 92, 62, 12)
    + box(32, 13, 36, 22, 7)
    + dot(50, 57, 22, HOLE)
    + dot(50, 57, 14),
    "bed": line("M7 26L7 82M93 58L93 82M7 68L93 68", 9) + dot(26, 48, 10) + box(42, 38, 55, 22, 11),
    "more": dot(16, 50, 12) + dot(50, 50, 12) + dot(84, 50, 12),
    "back": line("M88 50L14 50M44 18L12 50L44 82", 14),
    "undo": moved(SIGNS["again"], "translate(100 0) scale(-1 1)"),
    "play": soft("M24 12L86 50L24 88Z"),
    "pause": mirrored(box(20, 12, 22, 76, 6)),
    "stop": box(16, 16, 68, 68, 10),
    "door": line("M56 30L56 10L10 10L10 90L56 90L56 70M36 50L92 50M78 34L94 50L78 66", 9),
    "book": mirrored(soft("M44 24Q26 12 6 18L6 78Q26 72 44 84Z", width=4)),
    "people": _person(0.56, 15) + _person(0.9) + _person(0.56, 85),
    "scales": line("M50 10L50 88M30 90L70 90M18 24L82 24", 7)
    + mirrored(line("M4 58L18 26L32 58", 3) + fill("M1 58L35 58A17 15 0 0 1 1 58Z")),
    "new": line("M50 14L50 86M14 50L86 50", 18),
    "none": ring(50, 50, 38, 10) + line("M24 76L76 24", 10),
    "power": line("M28 24A37 37 0 1 0 72 24M50 8L50 48", 12),
    "button": ring(50, 50, 42, 8) + dot(50, 50, 28),
    "warning": soft("M50 10L94 88L6 88Z") + line("M50 38L50 60", 10, HOLE) + dot(50, 76, 6, HOLE),
    "mute": _SPEAKER + line("M62 36L90 64M90 36L62 64", 9),
    **{f"volume-{25 * n}": _SPEAKER + "".join(_WAVES[:n]) for n in range(1, 5)},
    "default": around(line("M50 8L50 26", 9), 8) + dot(50, 50, 13),
    "to-flipper": moved(CARD, "translate(-14 20) scale(.64)")
    + line("M42 52L56 52M50 44L58 52L50 60", 5)
    + _person(0.72, 81),
    "under-pile": moved(SIGNS["pile"], "translate(30 14) scale(.7)")
    + line("M10 20Q4 78 30 80M22 68L32 80L19 90", 6),
    "miss-turn": SIGNS["skip"],
    "sit-out": SIGNS["no-hand"],
    "auto": moved(CARD, "translate(15 -4) scale(.7)")
    + box(4, 40, 92, 56, 12, HOLE)
    + box(8, 46, 84, 46, 9)
    + line("M30 60L70 60", 6, HOLE),
    "tap": SIGNS["slap"],
    **{name: _gauge(step) for step, name in enumerate(_PACES)},
    "four": _person(0.5),
    "seven": _person(0.66),
    "ten": _person(0.82),
    "adult": _person(1),
    "expert": _person(1, 32) + moved(SIGNS["bolt"], "translate(52 6) scale(.52)"),
}
