"""Puts a message into the table's language, just before it is drawn or spoken.

A `Message` equals its English text, so a player called Star equals the name of seat 1. Whatever
caches a name must therefore be given it already translated.
"""

from gettext import NullTranslations

from slapjack.show.art.cache import cached
from slapjack.words import Message

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue
    cached.clear()  # Cards and other sprites have words in them.


def translate(words: str) -> str:
    """A plain string, such as a player's name or a number, is left as it is."""
    if not isinstance(words, Message):
        return words
    if words.many:
        count = words.values["count"]
        whole = int(count) if count % 1 == 0 else 2  # gettext takes no fractions.
        wording = _catalogue.ngettext(words.one, words.many, whole)
    elif words.context:
        wording = _catalogue.pgettext(words.context, words.one)
    else:
        wording = _catalogue.gettext(words.one)
    return wording.format_map({key: translate(value) for key, value in words.values.items()})


def lines_of(words: str) -> list[str]:
    return translate(words).splitlines()


def two_lines(words: str) -> tuple[str, str]:
    """The first line and the rest, for a place with room for exactly two."""
    first, _, rest = translate(words).partition("\n")
    return first, rest.replace("\n", " ")
