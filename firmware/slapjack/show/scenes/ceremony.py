"""The champion, and the awards."""

from slapjack.modes.match.awards import Prize
from slapjack.modes.match.ceremony import AwardView, ChampionView
from slapjack.modes.view import View
from slapjack.show.art.sprites import disc, picture, text
from slapjack.show.effects import draw_confetti
from slapjack.show.layout import Layout
from slapjack.show.lights import filled
from slapjack.show.motion import Motion
from slapjack.show.palette import FELT, GOLD, INK, PALE, WHITE, recorded_name
from slapjack.show.pen import Layer, Pen
from slapjack.show.registry import Lit, register
from slapjack.show.scenes.result import celebration, draw_winner
from slapjack.show.scenes.signs import grid, shortened
from slapjack.show.scenes.standings import portrait
from slapjack.units import SECOND
from slapjack.words import msg

MEDALS = {
    Prize.FASTEST: "bolt",
    Prize.BIGGEST_PILE: "pile",
    Prize.COMEBACK: "again",
    Prize.WELL_PLAYED: "hand",
}


def draw_champion(
    pen: Pen, layout: Layout, scene: ChampionView, view: View, motion: Motion
) -> None:
    seat, _, robot = scene.champion
    pen, width, height = layout.screen_for(pen, 1 if robot else seat)
    words = msg("{name}\nChampion!", name=shortened(recorded_name(scene.champion)))
    unit = min(width, height)
    draw_winner(pen, layout, width, seat, words, scene.at, motion)
    size = unit * (0.42 if width > unit * 1.5 else 0.24)
    reach = min(unit * 0.55, width / 2 - size * 0.44)
    for side in (-reach, reach):
        _draw_medal(pen.at(side, 0).named("winner"), "cup", "", size)


def draw_award(pen: Pen, layout: Layout, scene: AwardView, view: View, motion: Motion) -> None:
    prize, winners, figure = scene.award
    pen, width, height = layout.screen_for(pen, winners[0].seat)
    unit = min(width, height)
    draw_confetti(pen.on(Layer.UNDER), layout, motion, scene.at, 60, SECOND)
    title = text(prize.value, unit * 0.13, GOLD, width * 0.9)
    pen.named("title").put(title, down=-unit * 0.39)
    size, rows = grid(len(winners) + 1, width * 0.94, unit * 0.7, 1.2)
    medal, *cells = (pen.at(x, y + unit * 0.1) for row in rows for x, y in row)
    _draw_medal(medal.named("medal"), MEDALS[prize], figure, size)
    for cell, winner in zip(cells, winners, strict=True):
        cell = cell.named(f"winner {winner.seat}")
        cell.put(portrait(winner, size * 0.9), down=-size * 0.12)
        name = text(shortened(recorded_name(winner)), size * 0.17, WHITE, size * 0.94)
        cell.put(name, down=size * 0.44)


def _draw_medal(pen: Pen, sign: str, figure: str, size: float) -> None:
    middle = pen.at(0, -size * 0.12)
    for share, colour in ((0.8, FELT), (0.74, GOLD), (0.66, FELT), (0.63, GOLD)):
        middle.put(disc(size * share, colour))
    middle.put(picture(sign, size * 0.42, INK, GOLD))
    if figure:
        pen.put(text(figure, size * 0.15, PALE, size * 0.94), down=size * 0.44)


def light_champion(scene: ChampionView, view: View, motion: Motion) -> Lit:
    return celebration(view, scene.champion.seat, scene.at, motion)


def light_award(scene: AwardView, view: View, motion: Motion) -> Lit:
    return filled((winner.seat for winner in scene.award.winners), view)


register(ChampionView, draw_champion, light_champion)
register(AwardView, draw_award, light_award)
