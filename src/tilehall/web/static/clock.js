// The round timer is worked out from timestamps, so it is right after the laptop has slept.

// Timestamps are the laptop's, and a phone's own clock may be minutes out.
const ahead = Date.now() / 1000 - document.body.dataset.now;
const two = (number) => String(number).padStart(2, "0");

export function tick() {
  for (const clock of document.querySelectorAll(".clock")) {
    const { seconds, since } = clock.dataset;
    const left = Math.ceil(seconds - (since ? Date.now() / 1000 - ahead - since : 0));
    const time = `${Math.floor(left / 3600)}:${two(Math.floor(left / 60) % 60)}:${two(left % 60)}`;
    const text = left > 0 ? time : "Time is up";
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("over", left <= 0);
  }
}

tick();
setInterval(tick, 250);
