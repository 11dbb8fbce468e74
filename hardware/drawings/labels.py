"""One sheet of seat labels, which fits both A4 and Letter. It uses the screen's own faces."""

from hardware.drawings.svg import page, tag, text
from slapjack.show.art import pictures
from slapjack.show.art.shapes import HOLE, MAIN, moved
from slapjack.show.palette import FACES, Colour

BUTTON_MM = 44


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def label(seat: int, x: float, y: float, diameter: float) -> str:
    face = FACES[seat]
    ground, ink = css(face.colour), css(face.ink)
    picture = pictures.SEAT_PICTURES[face.picture].replace(MAIN, ink).replace(HOLE, ground)
    return moved(
        tag("circle", r=50, fill=ground, stroke="#888", stroke_width=0.5)
        + moved(picture, "translate(-28 -37) scale(.56)")
        + text(str(seat), 0, 33, 17, fill=ink, font_weight="bold"),
        f"translate({x} {y}) scale({diameter / 100})",
    )


def sheet() -> str:
    shapes = [
        text("Print at 100%. This bar is 100 mm long.", 105, 14, 4),
        tag("rect", x=55, y=19, width=100, height=1.5),
    ]
    for seat in FACES:
        row, column = divmod(seat - 1, 4)
        shapes.append(label(seat, 34.5 + 47 * column, 52 + 47 * row, BUTTON_MM))
    return page(shapes, 210, 180, "mm")
