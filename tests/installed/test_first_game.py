"""What a builder sees after installing and restarting. CI runs this file."""

from tests.installed import players
from tests.installed.booted import BootedBox


def test_a_new_box_shows_its_lobby_and_plays_a_game_to_its_winner(card):
    card.write(players.SETTINGS)
    with BootedBox(card) as box:
        players.wait_for(box, players.LOBBY).save("1-lobby")
        players.deal(box)
        players.play_to_a_plain_card(box).save("2-card")
        players.play_to_a_jack(box).save("3-jack")
        result = players.play_to_a_winner(box)
        result.save("4-winner")

        assert result.words & {"Ann", "Bob"} == {"Bob"}
        assert box.winners() == ["Bob"]
        assert box.has_made_a_sound()
        assert box.service("NRestarts") == "0"
        assert box.run(f"stat --format=%U /proc/{box.service('MainPID')}") == "slapjack"
