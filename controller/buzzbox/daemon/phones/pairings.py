"""The browsers that may host. Only hashes of their tokens are kept."""

import hmac
import secrets

from buzzbox.core.errors import Refused
from buzzbox.daemon.home import Home

CODES = range(100_000, 1_000_000)


class Pairings:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.keys = home.read("pairings.json", list[str], [])
        self.waiting: set[str] = set()  # unpaired browsers that are showing their code
        self.link_secret = secrets.token_urlsafe(16)
        self._salt = secrets.token_bytes()

    def code_for(self, key: str) -> int:
        """It names one browser and is no use to another, so it does not matter who sees it."""
        return CODES[int.from_bytes(hmac.digest(self._salt, key.encode(), "sha256")) % len(CODES)]

    def pair_by_code(self, code: int) -> None:
        keys = [key for key in self.waiting if self.code_for(key) == code]
        if len(keys) != 1:
            raise Refused("No phone is showing that code")
        self._keep([*self.keys, *keys])

    def pair_by_link(self, key: str, secret: str) -> bool:
        """A link works once."""
        if not hmac.compare_digest(secret.encode(), self.link_secret.encode()):
            return False
        self.link_secret = secrets.token_urlsafe(16)
        self._keep([*self.keys, key])
        return True

    def revoke(self, key: str | None = None) -> None:
        """One browser, or all."""
        self._keep([other for other in self.keys if key not in (None, other)])

    def _keep(self, keys: list[str]) -> None:
        self.keys = list(dict.fromkeys(keys))
        self._home.write("pairings.json", self.keys)
