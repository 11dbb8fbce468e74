"""Every line that the voice can be asked for."""

from collections.abc import Iterator
from math import inf

from slapjack.cards.patterns import JACK, OPTIONAL
from slapjack.games import GAMES
from slapjack.modes.evening import Evening
from slapjack.modes.menu import pages
from slapjack.modes.menu.lock import UNLOCK
from slapjack.modes.menu.tiles import Tile
from slapjack.rounds.cards.briefing import lesson_on
from slapjack.rounds.cards.events import PhotoFinish
from slapjack.rounds.cards.view import WonPile
from slapjack.settings import Settings
from slapjack.show.language import translate
from slapjack.show.palette import FACES, ROBOT_FACE
from slapjack.show.sound import lines
from slapjack.show.sound.commentary import WARNINGS
from slapjack.show.sound.lines import Say

PEOPLE_ONLY = (*WARNINGS, Say.PRIZE_FOR)

# Seconds. A line must fit, after the effects that go before it, in the time that play leaves.
AFTER_THE_DEAL, BETWEEN_LESSONS, CALL = 0.5, 0.1, 0.75
AFTER_A_PILE = (Say.PILE, Say.BIG_PILE, Say.DEAD_HEAT, Say.NEARLY_TIME, *WARNINGS)
LONGEST = dict.fromkeys(AFTER_A_PILE, 1.5) | dict.fromkeys((Say.OUT, Say.BACK_IN, Say.RECORD), 1.2)


def script() -> dict[str, float]:
    """Each line in the language in use, and the most seconds that it may take."""
    questions = [tile.question for tile in _tiles() if tile.question]
    untimed = [*lines.PRIZES.values(), *questions, *map(lines.tile, _tiles())]
    timed = [*((line, inf) for line in untimed), *_sayings(), *_lessons()]
    return {_as_a_sentence(translate(line)): seconds for line, seconds in timed}


def _as_a_sentence(words: str) -> str:
    """The synthesiser needs a full stop to end a tile's label naturally."""
    return words[0].upper() + words[1:] + ("" if words[-1] in ".!?" else ".")


def _lessons() -> Iterator[tuple[str, float]]:
    for game in GAMES.values():
        for place, lesson in enumerate((*game.lessons, *map(lesson_on, OPTIONAL.values()))):
            yield lesson.spoken, lesson.seconds - (BETWEEN_LESSONS if place else AFTER_THE_DEAL)
        yield from ((line, CALL) for line in game.lines)


def _sayings() -> Iterator[tuple[str, float]]:
    for say in Say:
        for face in FACES.values() if say in PEOPLE_ONLY else [*FACES.values(), ROBOT_FACE]:
            yield from ((lines.about(each, face), LONGEST.get(say, inf)) for each in say.value)


def _tiles() -> Iterator[Tile]:
    evening = Evening(Settings.read({}), seed=0)
    evening.last_slap = PhotoFinish(
        (), WonPile(0, 1, 1, JACK.name, ())
    )  # It brings a tile with it.
    unread = [*pages.between_games(evening).tiles, *pages.in_a_game(evening, FACES).tiles, UNLOCK]
    while unread:
        yield (tile := unread.pop())
        unread += tile.tiles
