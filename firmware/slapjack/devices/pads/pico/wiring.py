"""Which of a Pico's pins a pad is on.

Its inputs stand for the header's default pins, in their order: GP2 for seat 1's, and so on to GP14
for the menu button's. So `pins` and `menu_pin` reorder them just as they do a Pi's.
"""

from collections.abc import Mapping

from slapjack.problem import BadFile
from slapjack.settings.box import MENU_PIN, PAD_PINS

STANDS_FOR = (*PAD_PINS, MENU_PIN)
FIRST_GP = 2
BOARD_PINS = (4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19)


def inputs(pins: Mapping[int, int]) -> dict[int, int]:
    """Each pad's input, counted from 0, from its GPIO number in the settings."""
    for pad, pin in pins.items():
        if pin not in STANDS_FOR:
            key = "pins" if pad else "menu_pin"
            raise BadFile(
                f"{key}: GPIO{pin} stands for none of a Pico's inputs. Delete that line, "
                f"or choose from {', '.join(map(str, STANDS_FOR))} (GP2 to GP14)."
            )
    return {pad: STANDS_FOR.index(pin) for pad, pin in pins.items()}


def in_words(n: int) -> str:
    return f"GP{FIRST_GP + n}, pin {BOARD_PINS[n]} of the Pico"
