"""How long a game has been played, and how long it has left (rule 14)."""

from slapjack.units import NEVER, SECOND

WARNING = 30 * SECOND


class GameClock:
    def __init__(self, starts_at: int, played: int, limit: int) -> None:
        """A limit of 0 is none."""
        self.began = starts_at - played
        """When the game would have begun, had it never been paused."""
        self.limit = limit
        self.warned = limit < 2 * WARNING or limit < played + WARNING
        self._played_before = played
        self._stopped_at: int | None = None

    @property
    def ends_at(self) -> int | None:
        return self.began + self.limit if self.limit else None

    @property
    def warns_at(self) -> int:
        return NEVER if self.warned else self.began + self.limit - WARNING

    def played(self, now: int) -> int:
        until = now if self._stopped_at is None else self._stopped_at
        return max(self._played_before, until - self.began)

    def is_up(self, now: int) -> bool:
        return 0 < self.limit <= self.played(now)

    def allow(self, more: int, now: int) -> None:
        self.limit, self.warned = max(1, self.played(now) + more), more < 2 * WARNING

    def stop(self, now: int) -> None:
        self._stopped_at = now if self._stopped_at is None else self._stopped_at

    def restart(self, now: int) -> None:
        self.began, self._stopped_at = now - self.played(now), None
