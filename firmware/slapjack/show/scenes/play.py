"""The stage during a game, and its strips."""

from math import ceil

from slapjack.cards.events import Cost, SeatStatus
from slapjack.modes.view import View
from slapjack.rounds.cards.view import Hidden, PlayView
from slapjack.rounds.view import Player
from slapjack.show.art.cards import back, deck_for, warm_up
from slapjack.show.art.sprites import disc, picture
from slapjack.show.layout import Layout
from slapjack.show.lights import DARK, GLOW, chase_round, led, stack
from slapjack.show.motion import Motion
from slapjack.show.palette import FACES, GREEN, RED, WHITE, Colour
from slapjack.show.pen import Layer, Pen
from slapjack.show.registry import Badges, Lit, register
from slapjack.show.scenes.briefing import draw_briefing
from slapjack.show.scenes.finish import draw_won_pile
from slapjack.show.scenes.piles import centre_card, draw_centre_pile, draw_own_piles
from slapjack.show.scenes.seats import play_badges
from slapjack.show.scenes.signs import caption
from slapjack.show.timing import (
    LAP,
    SLIDE,
    filling_count,
    fresh_payments,
    heft,
    long_chases,
    time_left,
)


def draw(pen: Pen, layout: Layout, scene: PlayView, view: View, motion: Motion) -> Badges:
    deck = deck_for(view.settings, scene.patterns)
    if not scene.top and not scene.own_piles:
        warm_up(centre_card(layout, scene), deck)
    if scene.teaching:
        draw_briefing(pen, layout, scene, deck, motion)
    elif scene.hidden:
        _draw_hidden(pen, layout, scene.hidden)
    elif scene.won_pile:
        draw_won_pile(pen, layout, scene, view, motion)
    elif scene.own_piles:
        draw_own_piles(pen, layout, scene, motion)
    else:
        draw_centre_pile(pen, layout, scene, deck, motion)
    _draw_payments(pen.on(Layer.UNDER), layout, scene, motion)
    return play_badges(scene, view, motion)


def _draw_hidden(pen: Pen, layout: Layout, why: Hidden) -> None:
    middle, sign = pen.named("middle"), "again" if why is Hidden.LOST else "eye"
    middle.put(back(layout.card))
    middle.put(disc(layout.card * 0.6, GREEN))
    middle.put(picture(sign, layout.card * 0.42, WHITE, GREEN))
    caption(pen, layout, why.value)


def _draw_payments(pen: Pen, layout: Layout, scene: PlayView, motion: Motion) -> None:
    for seat, (at, slap) in fresh_payments(scene, motion).items():
        if slap.cost.is_a_card and (flown := motion.progress(at, SLIDE * 3 // 2)) < 1:
            goal = layout.seat(pen, slap.flip.seat) if slap.cost is Cost.CARD_TO_FLIPPER else pen
            layout.seat(pen, seat).toward(goal, flown).put(back(layout.badge))


def light(scene: PlayView, view: View, motion: Motion) -> Lit:
    pixels = view.settings.strip_pixels
    lit = {player.seat: _strip(player, scene, pixels, motion) for player in scene.players}
    for chase in long_chases(scene, motion):
        left = ceil(time_left(chase, motion) * pixels)
        lit[chase.seat] = [led(FACES[chase.seat].colour)] * left + [DARK] * (pixels - left)
    if won := scene.won_pile:
        laps = 1 if heft(won) < 0.5 else 2
        if (run := motion.share(won.at, laps * LAP)) < 1:
            return chase_round(lit, view, won.seat, run * laps, tail=0.6 + 2 * heft(won))
    return lit


def _strip(player: Player, scene: PlayView, pixels: int, motion: Motion) -> list[Colour]:
    colour = FACES[player.seat].colour
    if scene.invites(player.seat):
        return [led(GREEN)] * pixels
    if player.seat in fresh_payments(scene, motion):
        return [led(RED, GLOW)] * pixels
    if player.status is SeatStatus.OUT:
        return [DARK] * (pixels - 1) + [led(RED, GLOW / 2)]
    if player.status is SeatStatus.WAITING:
        return [led(colour, GLOW) if n % 2 else DARK for n in range(pixels)]
    return stack(filling_count(player, scene, motion), pixels, colour)


register(PlayView, draw, light)
