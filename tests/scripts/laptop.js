// The server as a phone meets it through `fetch`, with the ways in which a request can end.

// A real Response is read in real time, which the page's fake clock would not wait for.
const response = (status, text) => ({ status, json: async () => JSON.parse(text) });
const json = (status, body) => response(status, JSON.stringify(body));

export const stored = (reply = {}) => () => json(200, reply);
export const declined = (error, field = null) => () => json(422, { error, field, declined: true });
export const notFound = () => json(404, { error: "There is no such page.", field: null, declined: false });
export const tooBusy = () => json(429, {});
export const crashed = () => response(500, "Internal Server Error");
export const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));
export const silent = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

export class Laptop {
  /** How requests end from now on: one of the functions above. */
  reply = stored();
  /** Every request that the phone has made. */
  requests = [];
  /** The requests that were answered with success. */
  taken = [];

  async answer(address, { body, signal }) {
    const { token, kept_for, ...fields } = body.startsWith("{") ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body));
    this.requests.push({ address, token, keptFor: kept_for, fields });
    const answer = await this.reply({ address, signal });
    if (answer.status === 200) this.taken.push([address, fields]);
    return answer;
  }
}
