"""Before the first card: one thing to learn at a time, dealt out card by card."""

from slapjack.cards.deck import read_cards
from slapjack.cards.patterns import Pattern
from slapjack.rounds.cards.view import PlayView, Teaching
from slapjack.show.art.cards import TALL, Deck, face, small_face
from slapjack.show.art.sprites import disc, text, wrapped
from slapjack.show.games import Room, picture_of
from slapjack.show.language import lines_of, two_lines
from slapjack.show.layout import Layout
from slapjack.show.motion import Motion
from slapjack.show.palette import FAINT, GOLD, GREEN, PALE, WHITE
from slapjack.show.pen import Pen
from slapjack.show.scenes.signs import OVERLAP, stamp, write
from slapjack.units import MS
from slapjack.words import msg

DEALING = 320 * MS


def draw_briefing(pen: Pen, layout: Layout, scene: PlayView, deck: Deck, motion: Motion) -> None:
    assert scene.teaching
    lesson, since, _, total = scene.teaching
    foot = layout.badge * 0.6 if total > 1 else 0
    height = (layout.card * TALL if lesson.pattern else layout.stage_height) - foot
    middle = pen.at(0, -foot / 2).named("middle")
    if lesson.pattern:
        dealt = 1 + motion.steps_since(since, DEALING)
        _draw_example(middle, layout.card, height, lesson.pattern, scene.own_piles, deck, dealt)
        _draw_words(pen, layout, lesson.pattern)
    elif draw_lesson := picture_of(scene.game).lesson:
        draw_lesson(Room(middle, layout.stage_width, height, since, motion, deck))
    else:
        middle.put(wrapped(lesson.spoken, layout.badge * 0.8, layout.stage_width))
    if foot:
        _draw_place(pen.at(0, (height + foot * 0.2) / 2).named("foot"), foot, scene.teaching)


def _draw_example(
    pen: Pen, width: float, height: float, pattern: Pattern, apart: bool, deck: Deck, dealt: int
) -> None:
    cards = read_cards(pattern.example)
    if 0 in pattern.places and not apart:
        cards[1:1] = read_cards("9C 6H")  # Or it would look like a double.
    step = 1.06 if apart else OVERLAP
    size = int(min(height / TALL * 0.94, width / (1 + step * (len(cards) - 1))))
    for n, card in enumerate(cards[:dealt]):
        filling = 0 < n < len(cards) - 1 and cards[0].rank == cards[-1].rank
        sprite = small_face(card, size) if apart else face(card, size, deck)
        pen.put(sprite, (n - (len(cards) - 1) / 2) * size * step, size * 0.14 * filling)
    if dealt > len(cards):
        corner = pen.at(width * 0.29, min(height / 2 - width * 0.21, size * 0.7))
        stamp(corner, width * 0.4, "slap", GREEN)


def _draw_words(pen: Pen, layout: Layout, pattern: Pattern) -> None:
    unit, meaning, wings = (
        layout.panel,
        lines_of(pattern.wording.note or ""),
        layout.wings(pen),
    )
    if layout.settings.upright:
        places = [(wings[1], wings[0])]
    else:
        places = [(w.at(0, -unit * 0.08 * len(meaning)), w.at(0, unit * 0.31)) for w in wings]
    for order, note in places:
        verb, thing = two_lines(pattern.wording.order)
        order.put(text(verb, unit * 0.24, WHITE, unit * 0.94), 0, -unit * 0.14)
        order.put(text(thing, unit * 0.24, GOLD, unit * 0.94), 0, unit * 0.14)
        write(note, meaning, unit * 0.13, PALE, unit * 0.94)


def _draw_place(pen: Pen, size: float, lesson: Teaching) -> None:
    words = text(msg("Slap to skip"), size * 0.6, PALE)
    left = -(words.width + size * 0.5 * (lesson.total + 0.5)) / 2
    for n in range(lesson.total):
        pen.put(
            disc(size * 0.32, GOLD if n == lesson.place else FAINT), left + size * (0.2 + n / 2)
        )
    pen.put(words, -left - words.width / 2)
