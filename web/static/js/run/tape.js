/** A stored run's steps, found by number or by robot time, fetched in chunks as they are needed. */
import { request } from "../api.js";
import { TRAIL_STEPS } from "./steps.js";
/** @import { Step } from "./records.js" */

const CHUNK_STEPS = 500;
const MOST_CHUNKS_KEPT = 12;

export class Tape {
  /** @type {Map<number, Promise<Step[]>>} least recently used first */
  #chunks = new Map();
  /** @type {Map<number, number>} robot time at the end of each chunk seen so far */
  #ends = new Map();
  #id;

  /**
   * @param {string} id
   * @param {{steps: number, seconds: number}} summary
   */
  constructor(id, { steps, seconds }) {
    this.#id = id;
    this.steps = steps;
    this.seconds = seconds;
  }

  /** @param {number} n */
  async step(n) {
    const index = Math.min(Math.max(n, 1), this.steps) - 1;
    return (await this.#chunk(Math.floor(index / CHUNK_STEPS)))[index % CHUNK_STEPS];
  }

  /**
   * The step under way at that time, after those that its trail covers.
   * @param {number} seconds
   */
  async upTo(seconds) {
    const index = await this.#chunkAt(seconds);
    const chunk = await this.#chunk(index);
    const count = chunk.findIndex((step) => step.t >= seconds) + 1 || chunk.length;
    const earlier = index > 0 && count < TRAIL_STEPS ? await this.#chunk(index - 1) : [];
    return earlier.concat(chunk.slice(0, count)).slice(-TRAIL_STEPS);
  }

  /**
   * Steps differ in length, so it guesses from the times that it knows, and looks.
   * @param {number} seconds
   */
  async #chunkAt(seconds) {
    let before = { index: -1, end: 0 };
    let atOrAfter = { index: Math.ceil(this.steps / CHUNK_STEPS) - 1, end: this.seconds };
    for (;;) {
      for (const [index, end] of this.#ends) {
        if (index <= before.index || index >= atOrAfter.index) continue;
        if (end < seconds) before = { index, end };
        else atOrAfter = { index, end };
      }
      const between = atOrAfter.index - before.index - 1;
      if (between === 0) return atOrAfter.index;
      const share = (seconds - before.end) / (atOrAfter.end - before.end) || 0;
      await this.#chunk(before.index + Math.min(between, Math.floor(share * (between + 1)) + 1));
    }
  }

  /** @param {number} index */
  #chunk(index) {
    const chunk = this.#chunks.get(index) ?? this.#fetch(index);
    this.#chunks.delete(index);
    this.#chunks.set(index, chunk);
    const [oldest] = this.#chunks.keys();
    if (this.#chunks.size > MOST_CHUNKS_KEPT) this.#chunks.delete(oldest);
    return chunk;
  }

  /**
   * @param {number} index
   * @returns {Promise<Step[]>}
   */
  async #fetch(index) {
    try {
      const range = `after=${index * CHUNK_STEPS}&limit=${CHUNK_STEPS}`;
      const { steps } = await request("GET", `/api/runs/${this.#id}/steps?${range}`);
      this.#ends.set(index, steps.at(-1).t);
      return steps;
    } catch (error) {
      this.#chunks.delete(index);
      throw error;
    }
  }
}
