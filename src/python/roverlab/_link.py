"""Opens the lab's socket from a sign-in link."""

import hashlib
import json
import os
import ssl
from contextlib import AbstractContextManager, ExitStack
from typing import Any
from urllib.parse import parse_qs, urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

_SHORTEST_PIN = 32


class LabError(Exception):
    """The lab refused something, ended the run, or could not be reached."""

    def __init__(self, message: str, status: int | None = None, field: str | None = None):
        super().__init__(message)
        self.status = status
        """The HTTP status that fits, such as 400 for bad input."""
        self.field = field
        """The setting at fault, if one is."""


class Link:
    """A lab's address, and the token that signs someone in there."""

    def __init__(self, link: str | None):
        parts = urlsplit((link or os.environ.get("ROVERLAB_LINK", "")).strip())
        token = parse_qs(parts.query).get("token")
        if parts.scheme not in ("http", "https") or not parts.hostname or not token:
            raise LabError(
                "Pass link=, or set ROVERLAB_LINK, to your sign-in link. "
                "The lab's Python page shows it."
            )
        self.origin = f"{parts.scheme}://{parts.netloc}"
        self._address = (parts.hostname, parts.port or 443)
        self._token = token[0]

    def connect(self, closing: ExitStack) -> ClientConnection:
        try:
            try:
                return closing.enter_context(self._connect())
            except ssl.SSLCertVerificationError:
                if "." not in self._token:
                    raise
                # A lab's own certificate always names localhost, while its address can change.
                return closing.enter_context(
                    self._connect(ssl=self._own_certificate(), server_hostname="localhost")
                )
        except InvalidStatus as refused:
            raise LabError(_detail(refused), refused.response.status_code) from None
        except (OSError, WebSocketException) as failure:
            raise LabError(f"The lab at {self.origin} cannot be reached: {failure}") from failure

    def _connect(self, **tls: Any) -> AbstractContextManager[ClientConnection]:
        opening: AbstractContextManager[ClientConnection] = connect(
            "ws" + self.origin.removeprefix("http") + "/api/environment",
            additional_headers={"Authorization": f"Bearer {self._token}"},
            compression=None,
            proxy=None,
            **tls,
        )
        return opening

    def _own_certificate(self) -> ssl.SSLContext:
        """Trusts the one certificate whose hash ends the token."""
        pin = self._token.partition(".")[2]
        offered = ssl.get_server_certificate(self._address, timeout=10)
        digest = hashlib.sha256(ssl.PEM_cert_to_DER_cert(offered)).hexdigest()
        if len(pin) < _SHORTEST_PIN or not digest.startswith(pin):
            raise LabError(
                f"The certificate of {self.origin} is not the one in your link. "
                "If the lab has renewed it, copy your link again from the Python page."
            )
        return ssl.create_default_context(cadata=offered)


def _detail(refused: InvalidStatus) -> str:
    try:
        return str(json.loads(refused.response.body)["detail"])
    except (ValueError, KeyError, TypeError):
        return str(refused)
