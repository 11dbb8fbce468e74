"""A short game: its lesson, its own picture while it is played, and the marks."""

from math import log10

from slapjack.games import GAMES
from slapjack.modes.view import View
from slapjack.rounds.script import Mark
from slapjack.rounds.short import LESSON, Phase, ShortView
from slapjack.rounds.view import Player
from slapjack.show.art.badges import Badge
from slapjack.show.art.sprites import dial, picture, text
from slapjack.show.games import Room, picture_of
from slapjack.show.layout import Layout
from slapjack.show.lights import DARK, led
from slapjack.show.motion import Motion
from slapjack.show.palette import FACES, GOLD, GREEN, PALE, PANEL, RED, WHITE
from slapjack.show.pen import Pen
from slapjack.show.registry import Badges, Lit, register
from slapjack.show.scenes.bars import Bar, draw_bars
from slapjack.show.scenes.lanes import DELAY, in_ms
from slapjack.show.scenes.seats import HEAD_START, ROBOT
from slapjack.show.scenes.signs import caption, reader, stamp
from slapjack.units import MS, SECOND
from slapjack.words import msg

GROWING = 300 * MS


def draw(pen: Pen, layout: Layout, scene: ShortView, view: View, motion: Motion) -> Badges:
    if scene.phase is Phase.LESSON:
        _draw_lesson(*layout.stage_for(pen, reader(0, scene.players), step=180), scene, motion)
    elif scene.phase is Phase.READY:
        _draw_ready(pen, layout, scene)
    elif scene.phase is not Phase.PLAYING:
        facing = reader(scene.marks[0].seat, scene.players)
        grown = motion.progress(scene.since, GROWING)
        bars = [_bar(mark, scene, view.precision.finest_margin, grown) for mark in scene.marks]
        draw_bars(*layout.stage_for(pen, facing, step=180), bars)
    elif draw_stage := picture_of(scene.game).stage:
        size, two_sided = (layout.stage_width, layout.stage_height), not view.settings.upright
        room = Room(pen.named("middle"), *size, scene.since, motion, two_sided=two_sided)
        draw_stage(room._replace(seats=view.settings.seats), scene.stage)
    return {player.seat: _badge(player, scene) for player in scene.players}


def _draw_lesson(pen: Pen, width: float, height: float, scene: ShortView, motion: Motion) -> None:
    """The demonstration stops at its last stage, a second before the lesson ends.

    A table that has just played the game sees only that last second.
    """
    game, own, unit = GAMES[scene.game], picture_of(scene.game), min(width, height)
    pen.named("title").put(
        text(game.title, unit * 0.14, GOLD, width), down=unit * 0.09 - height / 2
    )
    summary = text(game.summary, unit * 0.08, WHITE, width)
    pen.named("summary").put(summary, down=height / 2 - unit * 0.06)
    if own.stage and own.demo:
        each, last = (LESSON - SECOND) // len(own.demo), len(own.demo) - 1
        began = scene.since + scene.length - LESSON
        place = min(motion.steps_since(began, each), last)
        stage, sign = own.demo[place]
        middle, height = pen.at(0, unit * 0.02), height - unit * 0.32
        size = min(width, height, max(width, height) * 0.6) * 0.6
        if width >= height:
            width = min(width - size * 1.1, height * 1.6)
            corner, middle = middle.at(-(width + size * 0.1) / 2, 0), middle.at(size * 0.55, 0)
        else:
            height = min(height - size * 1.1, width * 1.3)
            corner, middle = middle.at(0, (height + size * 0.1) / 2), middle.at(0, -size * 0.55)
        since = began + place * each
        room = Room(middle.named("middle"), width, height, since, motion, in_a_lesson=True)
        own.stage(room, stage)
        if sign:
            stamp(corner.named("sign"), size, sign, RED if sign in ("no-hand", "cross") else GREEN)


def _draw_ready(pen: Pen, layout: Layout, scene: ShortView) -> None:
    """The ring shows how far through the game this go is."""
    middle, size = pen.named("middle"), layout.card * 0.9
    middle.put(dial(size, 1, PANEL))
    middle.put(dial(size, scene.go / scene.goes, GOLD))
    middle.put(picture("eye", size * 0.55, PALE))
    note = msg("{go} of {goes}", go=scene.go, goes=scene.goes)
    caption(pen, layout, msg("Get\nready"), note=note)


def _bar(mark: Mark, scene: ShortView, finest: int, grown: float) -> Bar:
    """Little ones get no figures, and nor does a bar that is growing, where they would flicker."""
    face = Badge(mark.seat, ring=GOLD if mark.seat in scene.best else None)
    sign = mark.sign or ("bolt" if mark.allowance else "")
    if mark.seat in scene.best and (scene.little_ones or scene.phase is Phase.TOTALS):
        sign = "crown"
    bar = Bar(face, _share(mark, scene) * grown, sign=sign, is_grey=bool(mark.sign))
    if scene.little_ones or grown < 1:
        return bar
    behind, is_total = mark.behind, scene.phase is Phase.TOTALS
    if is_total:  # There a margin only breaks a tie.
        behind -= min(other.behind for other in scene.marks if other.points == mark.points)
    margin = msg("+{time}", time=in_ms(max(behind, finest), finest))
    return bar._replace(
        words=mark.note or ("" if mark.reaction is None else in_ms(mark.reaction, finest)),
        margin=margin if behind and not mark.sign else "",
        figure=str(mark.points) if is_total or not mark.points else f"{mark.points:+}",
        colour=GOLD if mark.points > 0 else DELAY if mark.points else PALE,
    )


def _share(mark: Mark, scene: ShortView) -> float:
    """In a race, a bar falls short by its margin, on a log scale, so that 1 ms can be seen."""
    earned = max(0, mark.points) / max(1, *(other.points for other in scene.marks))
    if scene.phase is Phase.TOTALS:
        return 0.05 + 0.65 * earned
    if not any(other.behind for other in scene.marks):
        return 0.55 + 0.45 * earned
    return 0.78 - 0.08 * log10(1 + mark.behind / MS) if mark.behind else 1


def _badge(player: Player, scene: ShortView) -> Badge:
    """The leaders' badges glow, so that they can be told from every side."""
    shown = {ROBOT: player.robot, HEAD_START: player.head_start}
    chips = tuple(chip for chip, has in shown.items() if has)
    look = Badge(player.seat, "" if scene.little_ones else str(player.stack), chips=chips)
    return look._replace(ring=GOLD, glow=GOLD) if player.seat in scene.best else look


def light(scene: ShortView, view: View, motion: Motion) -> Lit:
    """Between goes, each strip shows its seat's points beside the leader's."""
    pixels, own = view.settings.strip_pixels, picture_of(scene.game).light
    room = Room(Pen([], 0, 0), 0, 0, scene.since, motion)
    most, lit = max(1, *(player.stack for player in scene.players)), {}
    for player in scene.players:
        colour, length = FACES[player.seat].colour, max(1, pixels * player.stack // most)
        if scene.live and own:
            lit[player.seat] = own(scene.stage, player.seat, room, pixels)
        else:
            lit[player.seat] = [led(colour)] * length + [DARK] * (pixels - length)
    return lit


register(ShortView, draw, light)
