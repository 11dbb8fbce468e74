"""A game as it is played in time. `round.py` is the seam between the games and the rest."""
