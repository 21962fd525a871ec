// The line to the server, which holds the only truth.

const SILENCE = 8000; // the server speaks every 3 seconds
const offline = document.getElementById("offline");
offline.textContent = "The connection is lost. Trying again…";

export function connect(address, onState) {
  let stream;
  let heard;

  function open() {
    stream?.close();
    if (document.hidden) return;
    heard = Date.now();
    stream = new EventSource(`${address}/stream`);
    stream.onerror = () => (offline.hidden = false);
    stream.onmessage = ({ data }) => {
      heard = Date.now();
      offline.hidden = true;
      onState(JSON.parse(data));
    };
  }

  // A connection that dies silently reports no error.
  setInterval(() => {
    if (document.hidden || Date.now() - heard < SILENCE) return;
    offline.hidden = false;
    open();
  }, 1000);
  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("pagehide", () => stream?.close());
  open();
}

export async function call(address, body = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), 5000);
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: giveUp.signal,
    });
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Sent until it is answered. Its token makes it count once, however often it arrives.
export async function deliver(address, move) {
  const token = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (;;) {
    const reply = await call(address, { ...move, token });
    if (reply) return reply;
    offline.hidden = false;
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}
