"""Before the first card, the box teaches what to slap, one thing at a time."""

from collections.abc import Sequence
from itertools import accumulate

from slapjack.cards.patterns import Pattern
from slapjack.rounds.cards.view import Teaching
from slapjack.rounds.round import Lesson
from slapjack.units import NEVER

PATTERN_SECONDS = 2.5


def lesson_on(pattern: Pattern) -> Lesson:
    return Lesson(pattern.name, pattern.wording.spoken, PATTERN_SECONDS, pattern)


class Briefing:
    def __init__(self, lessons: Sequence[Lesson], now: int, length: int) -> None:
        *before, whole = accumulate((lesson.seconds for lesson in lessons), initial=0)
        self.teaching = Teaching(lessons[0], now, 0, len(lessons))
        self._lessons = lessons
        self._starts = [now + round(length * seconds / whole) for seconds in before]

    @property
    def deadline(self) -> int:
        later = self._starts[self.teaching.place + 1 :]
        return later[0] if later else NEVER

    def advance(self, now: int) -> None:
        place = self.teaching.place + 1
        self.teaching = Teaching(self._lessons[place], now, place, len(self._lessons))
