/** Talks to the server. A failure becomes an Error whose message is a sentence for the user. */

import { storedKey } from "./key.js";

/**
 * @param {string} question
 * @param {Record<string, string | number>} parameters
 */
export function address(question, parameters = {}) {
  const pairs = Object.entries(parameters).map(([name, value]) => [name, String(value)]);
  return `api/${question}?${new URLSearchParams(pairs)}`;
}

/** The server's no. */
class Refusal extends Error {
  /** @param {{error: string, field?: string}} reply with the id of the field that can mend it, if there is one */
  constructor({ error, field }) {
    super(error);
    this.field = field;
  }
}

/**
 * @param {string} url
 * @param {string} [body]
 * @returns {Promise<any>}
 */
export async function ask(url, body, key = storedKey()) {
  const headers = { "Explorer-Key": encodeURIComponent(key) };
  let response, reply;
  try {
    response = await fetch(url, { method: body === undefined ? "GET" : "POST", headers, body });
    reply = await response.json();
  } catch {
    throw new Error("The explorer does not answer. Is “aoc life explore” still running?");
  }
  if (!response.ok) throw new Refusal(reply);
  return reply;
}

/** The streams whose newest question is still open. @type {Set<Latest>} */
const open = new Set();

/** @type {(busy: boolean) => void} */
let onActivity = () => {};

/** @param {(busy: boolean) => void} listener is told whether any reply is awaited */
export function watchActivity(listener) {
  onActivity = listener;
}

/** Two, so that one slow reply does not hold up the next. */
const MAX_IN_FLIGHT = 2;

/**
 * A stream of questions of which the newest matters. A reply is dropped if a newer one has been delivered, and a
 * question is dropped if a newer one comes before it could be sent. So a slider redraws as it moves, and never
 * builds a queue.
 */
export class Latest {
  #asked = 0;
  #delivered = 0;
  #inFlight = 0;
  /** @type {(() => void) | undefined} */
  #waiting;

  /** Whether the newest question is still open. */
  get busy() {
    return this.#delivered < this.#asked;
  }

  /**
   * @param {string} url
   * @param {(reply: any) => void} onReply
   * @param {(sentence: string, field?: string) => void} onRefusal
   * @param {string} [body]
   */
  ask(url, onReply, onRefusal, body) {
    const ticket = ++this.#asked;
    this.#waiting = async () => {
      this.#waiting = undefined;
      this.#inFlight++;
      const deliver = await ask(url, body).then(
        (reply) => () => onReply(reply),
        (error) => () => onRefusal(error.message, error.field),
      );
      this.#inFlight--;
      this.#sendWaiting();
      if (ticket > this.#delivered) {
        this.#delivered = ticket;
        deliver();
        this.#announce();
      }
    };
    this.#sendWaiting();
    this.#announce();
  }

  /** Drops every open question. */
  cancel() {
    this.#delivered = this.#asked;
    this.#waiting = undefined;
    this.#announce();
  }

  #announce() {
    if (this.busy) open.add(this);
    else open.delete(this);
    onActivity(open.size > 0);
  }

  #sendWaiting() {
    if (this.#inFlight < MAX_IN_FLIGHT) this.#waiting?.();
  }
}
