"""Every committed text file that is made, or partly made, by this package."""

from collections.abc import Callable
from functools import partial

from hardware import HOME, figures, parts, tables
from hardware.case.model import HUB, PAD
from hardware.drawings import labels, pi, pico, strips
from hardware.figures import CASE, FEW, SEATS

PAGES = ("README.md", "no-solder.md", "box.md")
TABLES: dict[str, Callable[[], str]] = {
    "choice": figures.choice,
    "pad_parts": partial(figures.shopping, parts.no_solder_pads(FEW)),
    "pi_parts": partial(figures.shopping, parts.NO_SOLDER_PI),
    "pico_parts": partial(figures.shopping, parts.NO_SOLDER_PICO),
    "strip_parts": partial(figures.shopping, parts.plug_in_strips(FEW)),
    "pieces": figures.pieces,
    "sizes": figures.sizes,
}


def texts() -> dict[str, str]:
    """By path under hardware/."""
    panels = [name for name in HUB | PAD if name.endswith(".dxf")]
    return {
        **{page: tables.fill((HOME / page).read_text("utf-8"), TABLES) for page in PAGES},
        **{f"panels/{name}": CASE.file(name).read_text() for name in panels},
        "pictures/pi-header.svg": pi.header(),
        "pictures/pi-breakout.svg": pi.breakout(),
        "pictures/pico-breakout.svg": pico.breakout(),
        "pictures/strips-plug-in.svg": strips.plug_in(),
        "pictures/strips-in-box.svg": strips.in_box(),
        "labels.svg": labels.sheet(),
        "parts.csv": parts.as_csv({seats: parts.box(CASE, seats) for seats in SEATS}),
    }
