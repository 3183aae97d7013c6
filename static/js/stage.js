// Tells a player of what the GM has just shown, and opens pictures to zoom.

import { all, announce } from "./page.js";

const STORE = `seen ${document.body.dataset.live} ${document.querySelector("[data-person]").dataset.person}`;
const news = () => document.querySelector("[data-news]");
const known = new Set([news()?.dataset.news]);
let seen = [];

// The device remembers what was seen, since to tell the server would be a write for each glance.
function mark() {
  const key = news()?.dataset.news;
  const inSight = all(`[data-shown="${key}"]`).some((one) => one.getBoundingClientRect().top > 0);
  try {
    seen = localStorage.getItem(STORE)?.split(",") ?? seen;
    if (inSight && !seen.includes(key)) localStorage.setItem(STORE, (seen = [key, ...seen.slice(0, 40)]));
  } catch {
    if (inSight) seen.push(key); // storage is switched off, or full
  }
  news()?.classList.toggle("unseen", !seen.includes(key));
  return key && !seen.includes(key);
}

document.addEventListener("hearthside:updated", () => {
  const [unseen, button] = [mark(), news()];
  if (known.has(button?.dataset.news)) return;
  known.add(button?.dataset.news);
  const open = document.querySelector("dialog[open]");
  const looking = open?.querySelector("[data-handout]");
  if (looking && !unseen) open.close(); // what it shows has been taken back, or replaced
  if (!button) return;
  announce(button.ariaLabel);
  // It opens by itself, unless that would interrupt. The button then waits in the top bar.
  if (unseen && (looking || !(open || document.activeElement.matches("input, textarea, select")))) button.click();
});
document.addEventListener("htmx:afterSettle", mark);
mark();

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-zoom]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  (await import("./zoom.js")).zoom(link);
});
