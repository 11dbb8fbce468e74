"""Finds the Pi's GPIO chip by its label, since its number changes between kernels."""

from pathlib import Path

from slapjack.problem import Problem

LABELS = ("pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1")


class NoChip(Problem):
    def __init__(self) -> None:
        super().__init__(
            "This computer has no Raspberry Pi GPIO chip. To play here, run slapjack-sim, or with "
            "real pads slapjack play --pads pico or slapjack play --pads usb."
        )


def is_a_pi() -> bool:
    try:
        find_chip()
    except Problem as problem:
        return not isinstance(problem, NoChip)
    return True


def find_chip() -> Path:
    try:
        import gpiod
    except ImportError:
        raise NoChip from None
    refused = []
    for path in sorted(Path("/dev").glob("gpiochip*")):
        try:
            with gpiod.Chip(str(path)) as chip:
                if chip.get_info().label in LABELS:
                    return path
        except PermissionError:
            refused.append(path)
        except OSError:
            continue
    if refused:
        raise Problem(
            f"No permission to open {refused[0]}. On a Pi, run 'sudo usermod -aG gpio $USER' "
            "and log in again; elsewhere, run slapjack-sim."
        )
    raise NoChip
