"""All that the voice says. After any change here, or to a menu's tile, run `make voice`."""

from enum import Enum

from slapjack.modes.match.awards import Prize
from slapjack.modes.menu.tiles import Tile
from slapjack.show.palette import FACES

ROBOT = "robot"


class Say(Enum):
    """Each one's wordings take turns. The braces are for a seat's picture, or for "robot"."""

    JOIN = ("Slap your pad to join!", "Who wants to play? Slap your pad!")
    REMATCH = ("Slap your pad to play again!", "Another game? Slap your pad!")
    WELCOME = ("Welcome, {}!",)
    AGAIN = ("Here we go again!",)
    ROBOT_OFFER = ("Slap again, to play against a robot.",)
    PILE = ("The {} takes it!", "Well done, {}!", "That's for the {}!")
    BIG_PILE = ("What a big pile!", "Look at all those cards!")
    DEAD_HEAT = ("That was so close!",)
    RECORD = ("A new record!",)
    FEW_CARDS = ("Last cards, {}!",)
    LAST_CHANCE = ("Last chance, {}!",)
    KEEP_SLAPPING = ("Keep trying, {}!",)
    BACK_IN = ("{} is back!",)
    OUT = ("{} is out.",)
    NEARLY_TIME = ("Time is nearly up!",)
    TIME = ("Time is up! Let's count the cards.",)
    TIE = ("It's a tie! Get ready for one more slap.",)
    WINNER = ("The {} wins!",)
    WINNERS = ("Well done, winners!",)
    CHAMPION = ("The {} is the champion!",)
    PRIZE_FOR = ("It goes to the {}!",)
    RESULTS = ("Here are the scores. Thank you for playing!",)
    GOODNIGHT = ("That was the last game. Good night, everybody.",)
    PAUSED = ("Slap your pad to carry on.",)
    UNPLUGGED = ("A pad has come unplugged.",)
    MENU = ("Tap your pad to move. Hold it to choose.",)
    CONFIRM = ("Press the button for yes.",)


_PRIZES = {Prize.WELL_PLAYED: "And well played, everybody!"}
_LABELS = {
    "ms": "milliseconds",
    "Deck": "Deck of cards",
    "Fast": "Quite fast",
    "None": "None at all",
}
"""For labels that are not said as they are written."""


def name(seat: int, robot: bool = False) -> str:
    return ROBOT if robot else FACES[seat].picture


def prize(prize: Prize) -> str:
    return _PRIZES.get(prize, f"The prize for the {prize.value.lower()}.")


def tile(tile: Tile) -> str:
    if tile.seat:
        return f"The {name(tile.seat)}."
    return f"{tile.figure} {tile.spoken or _LABELS.get(tile.label, tile.label)}.".strip()


def question(tile: Tile) -> str:
    return f"{tile.question}?"
