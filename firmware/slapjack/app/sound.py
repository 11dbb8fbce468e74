"""Joins the sounds that the show chooses to the speaker."""

from slapjack.devices.speaker import Speaker
from slapjack.engine import Engine, Tick
from slapjack.game.events import Event
from slapjack.show.sound.director import Director


class Sound:
    def __init__(self, speaker: Speaker, engine: Engine) -> None:
        self._speaker = speaker
        self._director = Director(speaker.length)
        self._volume = 0
        engine.announce_to(self._answer)

    def __call__(self, tick: Tick) -> None:
        """It is called once the frame is on the screen, so no frame waits for the mixer to open."""
        settings = tick.view.settings
        self._volume = 0 if settings.mute else settings.volume
        if not tick.view.winnable:
            self._speaker.connect(tick.shown_at)
        self._speaker.play(self._director.cues(tick), self._volume)

    def _answer(self, event: Event) -> None:
        if cues := self._director.answer(event):
            self._speaker.play(cues, self._volume)
