"""A short game: its lesson, its own picture while it is played, and the marks."""

from slapjack.games import GAMES
from slapjack.modes.view import View
from slapjack.rounds.short import Phase, ShortView
from slapjack.rounds.view import Player
from slapjack.show.art.badges import Badge, Chip
from slapjack.show.art.sprites import dial, picture, text
from slapjack.show.games import Room, picture_of
from slapjack.show.layout import Layout
from slapjack.show.lights import DARK, led
from slapjack.show.motion import Motion
from slapjack.show.palette import FACES, GOLD, GREEN, PALE, PANEL, RED, WHITE
from slapjack.show.pen import Pen
from slapjack.show.registry import Badges, Lit, register
from slapjack.show.scenes.marks import draw_marks
from slapjack.show.scenes.seats import HEAD_START, ROBOT
from slapjack.show.scenes.signs import caption, reader, stamp
from slapjack.units import SECOND
from slapjack.words import msg

HAND_DOWN = Chip("hand")


def draw(pen: Pen, layout: Layout, scene: ShortView, view: View, motion: Motion) -> Badges:
    if scene.phase is Phase.LESSON:
        _draw_lesson(*layout.stage_for(pen, reader(0, scene.players), step=180), scene, motion)
    elif scene.phase is Phase.READY:
        _draw_ready(pen, layout, scene)
    elif scene.phase is not Phase.PLAYING:
        facing = reader(scene.marks[0].seat, scene.players)
        draw_marks(*layout.stage_for(pen, facing, step=180), scene, view, motion)
    elif draw_stage := picture_of(scene.game).stage:
        size, two_sided = (layout.stage_width, layout.stage_height), not view.settings.upright
        room = Room(pen.named("middle"), *size, scene.since, motion, two_sided=two_sided)
        draw_stage(room, scene.step.stage)
    return {player.seat: _badge(player, scene) for player in scene.players}


def _draw_lesson(pen: Pen, width: float, height: float, scene: ShortView, motion: Motion) -> None:
    """The demonstration stops at its last stage, a second before the lesson ends."""
    game, own, unit = GAMES[scene.game], picture_of(scene.game), min(width, height)
    pen.named("title").put(
        text(game.title, unit * 0.14, GOLD, width), down=unit * 0.09 - height / 2
    )
    summary = text(game.summary, unit * 0.08, WHITE, width)
    pen.named("summary").put(summary, down=height / 2 - unit * 0.06)
    if own.stage and own.demo:
        each = (scene.step.length - SECOND) // len(own.demo)
        place = min(motion.steps_since(scene.since, each), len(own.demo) - 1)
        (stage, sign), middle = own.demo[place], pen.at(0, unit * 0.03).named("middle")
        room = Room(middle, width * 0.9, height - unit * 0.36, scene.since + place * each, motion)
        own.stage(room, stage)
        if sign:
            corner = middle.at(-unit * 0.32, unit * 0.15)
            stamp(corner, unit * 0.3, sign, RED if sign == "no-hand" else GREEN)


def _draw_ready(pen: Pen, layout: Layout, scene: ShortView) -> None:
    """The ring shows how far through the game this go is."""
    middle, size = pen.named("middle"), layout.card * 0.9
    middle.put(dial(size, 1, PANEL))
    middle.put(dial(size, scene.go / scene.goes, GOLD))
    middle.put(picture("eye", size * 0.55, PALE))
    note = msg("{go} of {goes}", go=scene.go, goes=scene.goes)
    caption(pen, layout, msg("Get\nready"), note=note)


def _badge(player: Player, scene: ShortView) -> Badge:
    """The leaders' badges glow, so that they can be told from every side."""
    shown = {ROBOT: player.robot, HEAD_START: player.head_start}
    chips = tuple(chip for chip, has in shown.items() if has)
    look = Badge(player.seat, str(player.stack), chips=chips)
    if player.seat in scene.hands_down:
        return look._replace(ring=WHITE, chips=(HAND_DOWN, *chips))
    return look._replace(ring=GOLD, glow=GOLD) if player.seat in scene.best else look


def light(scene: ShortView, view: View, motion: Motion) -> Lit:
    """Between goes, each strip shows its seat's points beside the leader's."""
    pixels, own = view.settings.strip_pixels, picture_of(scene.game).light
    most, lit = max(1, *(player.stack for player in scene.players)), {}
    for player in scene.players:
        colour, length = FACES[player.seat].colour, max(1, pixels * player.stack // most)
        if scene.live and own:
            lit[player.seat] = own(scene.step.stage, colour, pixels)
        else:
            lit[player.seat] = [led(colour)] * length + [DARK] * (pixels - length)
    return lit


register(ShortView, draw, light)
