// Tells the server which lines of talk have been on the screen, so that the bell lets them go.

import { all, csrfToken } from "./page.js";

const url = document.querySelector("[data-read]")?.dataset.read;
const told = new Set();
const watched = new Map(); // the numbers that each element stands for

const observer = new IntersectionObserver((seen) => {
  const inSight = seen.filter((one) => one.isIntersecting).flatMap((one) => watched.get(one.target) ?? []);
  const numbers = inSight.filter((number) => !told.has(number));
  if (!numbers.length) return;
  for (const number of numbers) told.add(number);
  const body = new URLSearchParams(numbers.map((number) => ["numbers", number]));
  fetch(url, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() }, keepalive: true }).catch(() => told.clear());
});

function watch() {
  observer.disconnect();
  watched.clear();
  const unread = (!document.hidden && document.querySelector("[data-unread]")?.dataset.unread.split(" ")) || [];
  for (const list of unread.length ? all("[data-reads-all]") : []) watched.set(list, unread);
  for (const number of unread) for (const line of all(`#entry-${number}`)) watched.set(line, [number]);
  for (const element of watched.keys()) observer.observe(element);
}

for (const event of ["hearthside:updated", "htmx:afterSettle", "visibilitychange"]) document.addEventListener(event, watch);
watch();
