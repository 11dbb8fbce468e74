"""A locked menu changes nothing that matters, and never keeps a grown-up out."""

from slapjack.modes.lobby import LobbyView
from slapjack.modes.menu.mode import MenuView
from slapjack.referee.inputs import BUTTON
from slapjack_sim.testing import Table, route
from tests.evenings.monkey import choices


def locked_menu(*hands, **settings):
    table = Table(*hands, seats=2, **settings)
    table.button()
    table.choose("More", "Child lock")
    return table


def test_a_locked_menu_can_only_mute_or_be_unlocked_so_the_volume_cannot_rise():
    for table in (locked_menu(), locked_menu("...", "...")):
        tiles = [tile for _, tile in choices(table.scene.page)]
        changes = [event.values for tile in tiles for event in tile.events]
        assert changes == [{"mute": True}, {"child_lock": False}]
        assert not any(tile.opens for tile in tiles)


def test_only_the_numbers_that_are_spelt_out_unlock_it():
    table = locked_menu()
    for first, second in ("27", "77", "22", "72"):
        assert table.evening.settings.child_lock
        table.choose("Unlock", first)
        assert table.scene.page.tiles[0].facts[0].words.endswith("seven and then two")
        table.choose(second)
    assert not table.evening.settings.child_lock
    assert route(table.scene.page, "Ways to play")


def test_the_lock_outlasts_a_restart():
    locked_menu(store=True)
    assert Table(store=True).settings.child_lock


def test_a_locked_box_still_pauses_ends_a_game_and_switches_off():
    table = Table("...", "...", child_lock=True)
    table.button()
    assert isinstance(table.scene, MenuView)
    table.choose("End game")
    table.button()
    assert isinstance(table.scene, LobbyView)
    table.tap(BUTTON, held_ms=5100)
    assert table.evening.switched_off
