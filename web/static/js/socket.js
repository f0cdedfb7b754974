/** A WebSocket that keeps coming back, and says when what it last gave is out of date. */

const STALE_MILLISECONDS = 4500;
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;

/** The server must send something at least every two seconds or so. */
export class LiveSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #retry = FIRST_RETRY_MILLISECONDS;
  #stale = false;
  #path;
  #onMessage;
  #onStale;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {(stale: boolean) => void} onStale
   */
  constructor(path, onMessage, onStale) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onStale = onStale;
    this.#open();
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #open() {
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.#path);
    this.#socket.onclose = () => this.#reconnect();
    this.#socket.onmessage = (event) => {
      this.#retry = FIRST_RETRY_MILLISECONDS;
      this.#expectMessage();
      this.#setStale(false);
      this.#onMessage(JSON.parse(event.data));
    };
    this.#expectMessage();
  }

  /** Wi-Fi that drops leaves a socket open but silent, so silence counts as a break. */
  #expectMessage() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reconnect(), STALE_MILLISECONDS);
  }

  #reconnect() {
    this.close();
    // The random share keeps a whole class from returning at the same instant.
    this.#timer = setTimeout(() => this.#open(), this.#retry * (0.5 + Math.random() / 2));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MILLISECONDS);
    this.#setStale(true);
  }

  /** @param {boolean} stale */
  #setStale(stale) {
    if (stale === this.#stale) return;
    this.#stale = stale;
    this.#onStale(stale);
  }
}
