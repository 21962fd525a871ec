// Asks for a review again and again, since the server thinks only while it is being asked.

const REST = 100; // milliseconds between answers that are still deepening
const RETRY = 3000;

/**
 * Keep asking while the page is in view. Returns a function to call when the question changes.
 * @param {() => string} address
 * @param {(answer: any, current: boolean) => void} receive is told whether the question still stands
 */
export function deepen(address, receive) {
  let wake = () => {};
  /** @param {number | null} time */
  const sleep = (time) =>
    new Promise((resolve) => {
      wake = () => resolve(null);
      if (time) setTimeout(wake, time);
    });

  async function keepAsking() {
    for (;;) {
      while (document.hidden) await sleep(null);
      const asked = address();
      const answer = await fetch(asked)
        .then((response) => response.json())
        .catch(() => ({ wait: "The review cannot be reached. Trying again…" }));
      const current = asked === address();
      receive(answer, current);
      if (current) await sleep(answer.wait || answer.closed ? RETRY : answer.done || answer.error ? null : REST);
    }
  }

  document.addEventListener("visibilitychange", () => wake());
  keepAsking();
  return () => wake();
}
