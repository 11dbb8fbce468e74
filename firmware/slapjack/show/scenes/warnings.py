"""What the box says of itself, whatever the mode."""

from textwrap import wrap

from slapjack.modes.button import SWITCH_OFF
from slapjack.modes.events import FileFault, FileWarning
from slapjack.modes.view import View
from slapjack.show.art.sprites import dial, picture, slab, text
from slapjack.show.language import lines_of
from slapjack.show.layout import Layout
from slapjack.show.motion import Motion, is_dim
from slapjack.show.palette import GOLD, PANEL, RED, WHITE
from slapjack.show.pen import Pen
from slapjack.show.scenes.signs import caption, write
from slapjack.units import SECOND
from slapjack.words import msg

EACH_WARNING = 6 * SECOND
NARROW = 20  # Letters in a line, on a screen that is taller than it is wide.
FILE_WORDS = {
    FileFault.MISTAKE: msg(
        "Line {line} of {file} has a mistake.\nThe last good settings are in use."
    ),
    FileFault.NOT_UTF_8: msg("Line {line} of {file} may be misread.\nSave the file as UTF-8."),
    FileFault.MISNAMED: msg("{file} is not read.\nTake the extra ending off its name."),
    FileFault.SET_ASIDE: msg("{file} was damaged.\nIt has been set aside."),
    FileFault.PART_SET_ASIDE: msg("Part of {file} was damaged.\nThat part has been set aside."),
    FileFault.TOO_FEW_SEATS: msg("The saved game needs more seats.\nA new game will replace it."),
    FileFault.DISK_FULL: msg("The disk is full.\nThe box cannot save {file}."),
    FileFault.CANNOT_SAVE: msg("The box cannot save {file}.\nIt will keep trying."),
}
MISTAKE_ON_NO_LINE = msg("{file} has a mistake.\nThe last good settings are in use.")


def draw_switching_off(pen: Pen, layout: Layout, at: int, motion: Motion) -> None:
    middle, size = pen.named("middle"), layout.card
    middle.put(dial(size, 1, PANEL))
    middle.put(dial(size, max(1, motion.steps_until(at, SECOND)) * SECOND / SWITCH_OFF, RED))
    middle.put(picture("power", size * 0.55, WHITE))
    caption(pen, layout, msg("Hold to\nswitch off"))


def draw_unplugged(pen: Pen, layout: Layout) -> None:
    pen.named("middle").put(picture("plug", layout.card * 0.9, GOLD))
    caption(pen, layout, msg("Plug the\npads in"))


def draw_low_voltage(pen: Pen, layout: Layout) -> None:
    """Over the foot of the stage."""
    height = layout.badge * 0.34
    words = text(msg("Weak power supply"), height * 0.7, WHITE)
    pen = pen.at(0, (layout.stage_height - height) / 2)
    pen.put(slab(words.width + height * 1.6, height, height * 0.3, RED))
    pen.put(picture("bolt", height * 0.8, GOLD), -words.width / 2 - height * 0.1)
    pen.put(words, height * 0.4)


def draw_file_warning(pen: Pen, width: float, height: float, view: View, motion: Motion) -> None:
    """If there are several, they take turns until the box dims."""
    warnings, pen = view.file_warnings, pen.named("warning")
    takes_turns = len(warnings) > 1 and not is_dim(view, motion)
    turn = motion.steps_since(view.quiet_since, EACH_WARNING) if takes_turns else 0
    lines, sign = _in_words(warnings[turn % len(warnings)]), min(height * 0.7, width * 0.12)
    if height > width / 2:
        lines = [line for sentence in lines for line in wrap(sentence, NARROW)]
    pen.put(slab(width, height, height * 0.2, PANEL))
    pen.put(picture("warning", sign, GOLD, PANEL), sign * 0.7 - width / 2)
    size = min(height * 0.72 / len(lines), width * 1.65 / max(map(len, lines)))
    write(pen.at(sign * 0.55, 0), lines, size, WHITE, width - sign * 1.6)


def _in_words(warning: FileWarning) -> list[str]:
    fault, file, line = warning
    words = MISTAKE_ON_NO_LINE if fault is FileFault.MISTAKE and not line else FILE_WORDS[fault]
    return lines_of(words.of(file=file, line=line))
