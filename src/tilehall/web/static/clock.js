// The round timer is worked out from timestamps, so it is right after the laptop has slept.

const two = (number) => String(number).padStart(2, "0");

export function tick() {
  for (const clock of document.querySelectorAll(".clock")) {
    const { seconds, since } = clock.dataset;
    const left = Math.ceil(seconds - (since ? Date.now() / 1000 - since : 0));
    const time = `${Math.floor(left / 3600)}:${two(Math.floor(left / 60) % 60)}:${two(left % 60)}`;
    const text = left > 0 ? time : "Time is up";
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("over", left <= 0);
  }
}

tick();
setInterval(tick, 250);
