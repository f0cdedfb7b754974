"""A socket straight to the simulator, which a lab offers to scripts on its own computer."""

import socket

# The lab hangs up at each run's end, and some scripts let SIGPIPE kill them.
_NO_SIGNAL = getattr(socket, "MSG_NOSIGNAL", 0)


class Shortcut:
    def __init__(self) -> None:
        self._socket: socket.socket | None = None

    def enter(self, path: str) -> None:
        if not hasattr(socket, "AF_UNIX"):
            return
        try:
            self._socket = socket.socket(socket.AF_UNIX)
            self._socket.settimeout(None)
            self._socket.connect(path)
        except OSError:
            self.close()  # The lab is another user's, or is behind a tunnel.

    def ask(self, request: str) -> str | None:
        """None if the request must go to the lab's WebSocket instead."""
        if self._socket is None:
            return None
        answer = b""
        try:
            self._socket.sendall(request.encode() + b"\n", _NO_SIGNAL)
            while part := self._socket.recv(1 << 16):
                answer += part
                if part.endswith(b"\n"):
                    return answer.decode()
        except ConnectionError:
            pass
        self.close()
        return None

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None
