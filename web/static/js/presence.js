/**
 * Shows a student at once that their sign-in has ended. The lab then closes this socket, and the
 * page, loaded again, gives way to the sign-in page and its reason.
 */
const ENDED = 1008;
const RETRY_MILLISECONDS = 5000;

/** @type {WebSocket | undefined} */
let socket;
let timer = 0;

function listen() {
  stop();
  if (document.hidden) return;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/presence`);
  socket.onclose = ({ code }) => {
    if (code === ENDED) location.reload();
    else timer = setTimeout(ask, RETRY_MILLISECONDS);
  };
}

function stop() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onclose = null;
  // Closing one that is still connecting would be logged as an error.
  const old = socket;
  if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
  else old.close();
  socket = undefined;
}

/** A socket that is refused does not say why. */
async function ask() {
  const reply = await fetch("/api/me").catch(() => null);
  if (reply?.status === 401 || reply?.status === 403) location.reload();
  else listen();
}

document.addEventListener("visibilitychange", () => (document.hidden ? stop() : ask()));
document.addEventListener("submit", ({ target }) => {
  if (target instanceof Element && target.matches("[action='/sign-out']")) stop();
});
listen();
