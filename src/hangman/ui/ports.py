"""Takes a port for a front end that serves pages, or says why it cannot."""

import errno
import os
import socket

from hangman.engine.errors import HangmanError, Message

BACKLOG = 2048


def listen(address: str, port: int) -> socket.socket:
    if not 0 < port < 65536:
        raise HangmanError(Message("The port must be a number from 1 to 65535."))
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    # asyncio turns off the delay on small packets only where the protocol is named.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":  # there it would let us take a port that is in use
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen(BACKLOG)
    except (OSError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = Message(
                "Port {port} is already in use. Choose another with --port.", port=port
            )
        else:
            message = Message(
                "Cannot serve on {address}, port {port}: {cause}",
                address=address,
                port=port,
                cause=error,
            )
        raise HangmanError(message) from error
    return listener
