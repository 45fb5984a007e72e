// How the board's messages travel: over a websocket, which reconnects by itself.

const RETRY_MS = 1000;

/**
 * `hello` says which board is open. `onOpen` is called each time the line comes up, `onClose`
 * each time it goes down, and `onMessage` with each reply. A message sent while it is down is lost.
 */
export function connect({ hello, onOpen, onClose, onMessage }) {
  const address = new URL("board/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, timer;

  function open() {
    socket = new WebSocket(address);
    socket.onopen = () => {
      socket.send(JSON.stringify(hello));
      onOpen();
    };
    socket.onmessage = (event) => onMessage(JSON.parse(event.data));
    socket.onclose = reconnect;
  }

  function reconnect() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    onClose();
    clearTimeout(timer);
    // At different moments, so that a whole school does not come back at once.
    timer = setTimeout(open, RETRY_MS * (0.5 + Math.random()));
  }

  open();
  return { send: (message) => socket.send(JSON.stringify(message)), reconnect };
}
