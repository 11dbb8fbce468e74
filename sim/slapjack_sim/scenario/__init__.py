"""One game, told by its deal and its presses. `docs/table.md` gives the format."""
