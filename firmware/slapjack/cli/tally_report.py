"""The match table, for a terminal or a spreadsheet."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from slapjack.show.palette import recorded_name
from slapjack.storage.tally import Contents, Row

COLUMNS = "match game players winner_seat winner seconds fastest_ms fastest_seat counts places part"
HEADINGS = ("#", "Game", "Players", "Winner", "Length", "Fastest slap")


def as_csv(rows: Sequence[Row]) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS.split())
    for _, match, game in rows:
        players = " / ".join(f"{recorded_name(player)} ({player.seat})" for player in game.players)
        cells = [
            match,
            game.game,
            players,
            game.winner.seat,
            recorded_name(game.winner),
            game.seconds,
        ]
        fastest = game.fastest_ms, game.fastest and game.fastest.seat
        places = " / ".join(" ".join(str(each.seat) for each in place) for place in game.places)
        writer.writerow(
            map(_escape_formula, [*cells, *fastest, int(game.counts), places, game.part.value])
        )
    return sheet.getvalue()


def print_match(tally: Contents) -> None:
    console, match, played = Console(highlight=False), tally.match, tally.score
    if not played.games:
        console.print(f"No games yet in match {match}.")
        return
    table = Table(*HEADINGS, title=f"Match {match}")
    for number, game in enumerate(played.games, start=1):
        players = ", ".join(map(recorded_name, game.players))
        length = "{}:{:02}".format(*divmod(round(game.seconds), 60))
        fastest = f"{game.fastest_ms} ms, {recorded_name(game.fastest)}" if game.fastest else ""
        table.add_row(
            *map(
                Text, (str(number), game.game, players, recorded_name(game.winner), length, fastest)
            )
        )
    console.print(table)
    if played.is_a_mix:
        for player, _, points in played.places:
            console.print(Text(f"{recorded_name(player)} (seat {player.seat}): {points} points"))
        return
    names = {(winner.seat, winner.robot): recorded_name(winner) for winner in played.winners}
    for who, wins in Counter((w.seat, w.robot) for w in played.winners).most_common():
        console.print(Text(f"{names[who]} (seat {who[0]}): {wins} {'wins' if wins > 1 else 'win'}"))


def _escape_formula(cell: object) -> object:
    """A spreadsheet would take these for the start of a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
