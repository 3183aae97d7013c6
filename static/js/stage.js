// Tells a player of what the GM has just shown, and opens pictures to zoom.

import { all, announce } from "./page.js";

const STORE = `seen ${document.body.dataset.live} ${document.querySelector("[data-person]").dataset.person}`;
const news = () => document.querySelector("[data-news]");
let last = news()?.dataset.news;
let seen = [];

// The device remembers what was seen, since to tell the server would be a write for each glance.
function mark() {
  const key = news()?.dataset.news;
  const inSight = !document.hidden && all(`[data-shown="${key}"]`).some((one) => one.getBoundingClientRect().top > 0);
  try {
    seen = localStorage.getItem(STORE)?.split(",") ?? seen;
    if (inSight && !seen.includes(key)) localStorage.setItem(STORE, (seen = [key, ...seen.slice(0, 40)]));
  } catch {
    if (inSight) seen.push(key); // storage is switched off, or full
  }
  news()?.classList.toggle("unseen", !seen.includes(key));
  return key && !seen.includes(key);
}

document.addEventListener("hearthside:updated", async () => {
  const [unseen, button] = [mark(), news()];
  if (last === button?.dataset.news) return;
  last = button?.dataset.news;
  const looking = document.querySelector("dialog[open] [data-handout]");
  const busy = document.querySelector("dialog[open]") || document.activeElement.matches("input, textarea, select");
  if (button) announce(button.getAttribute("aria-label"));
  // It opens by itself, unless that would interrupt. The button then waits in the top bar.
  if (unseen && (looking || !busy)) return button.click();
  const answer = looking && (await fetch(looking.dataset.handout, { method: "HEAD" }).catch(() => null));
  if (answer?.status === 404) for (const dialog of all("dialog[open]")) dialog.close(); // it was taken back
});
document.addEventListener("htmx:afterSettle", mark);
document.addEventListener("visibilitychange", mark);
mark();

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-zoom]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  (await import("./zoom.js")).zoom(link);
});
