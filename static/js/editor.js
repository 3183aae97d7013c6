// Editors: removing and adding the rows of a list, and stepping a number.

const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

// A long shelf lists only what is ticked, in the element just before its menu.
export function addTick(menu, text, value) {
  const list = menu.previousElementSibling;
  let box = list.querySelector(`[value="${CSS.escape(value)}"]`);
  if (!box) {
    box = Object.assign(document.createElement("input"), { type: "checkbox", name: menu.dataset.addsTicks, value });
    list.appendChild(document.createElement("label")).append(box, ` ${text}`);
  }
  box.checked = true;
  return box;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const row = target.closest("[data-remove-row]")?.closest("[data-row]");
  if (row) {
    const list = row.parentElement;
    row.remove();
    list.nextElementSibling.querySelector("summary, button").focus();
    changed(list);
  }
  const piece = target.closest("[data-opens]");
  if (piece) {
    event.preventDefault();
    const part = document.getElementById(piece.hash.slice(1));
    part.open = true;
    part.firstElementChild.focus();
    part.firstElementChild.scrollIntoView({ block: "center" });
  }
  const menu = target.closest("[data-adds-ticks] > button")?.parentElement;
  const chosen = menu?.querySelector("option:checked");
  if (chosen?.value) changed(addTick(menu, chosen.text, chosen.value));
  const step = target.closest("[data-step]");
  if (step) {
    const input = step.parentElement.querySelector("input");
    input.stepUp(Number(step.dataset.step));
    changed(input);
  }
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter") target.closest?.("[data-adds-ticks] > input")?.parentElement.lastElementChild.click();
});

document.addEventListener("htmx:afterSwap", ({ detail: { target: list } }) => {
  if (!list.matches("[data-rows]")) return;
  list.nextElementSibling.removeAttribute("open");
  const row = list.lastElementChild;
  (row.querySelector(":scope > .row-fields :is(input, select, textarea), .sentence a") ?? row.querySelector("button")).focus();
  changed(list);
});

// A power shows one of its parts at a time.
document.addEventListener("toggle", ({ target }) => {
  if (!target.open || !target.matches(".power-parts > *")) return;
  for (const part of target.parentElement.children) part.open = part === target;
}, true);

// Only a page that has a long form pays for the script of drafts.
for (const event of ["DOMContentLoaded", "htmx:afterSwap", "hearthside:updated"]) {
  document.addEventListener(event, () => document.querySelector("textarea, [data-rows], [data-draft]") && import("./drafts.js"));
}

// A push may put another version, or another proposal, under a finger that is already coming down.
const SETTLING = 900; // ms
const decisions = () => [...document.querySelectorAll("[data-decision]")];
let versions = decisions().map((button) => button.value);

document.addEventListener("hearthside:updated", () => {
  for (const [place, button] of decisions().entries()) {
    if (place >= versions.length || versions[place] === button.value) continue;
    button.disabled = true;
    setTimeout(() => (button.disabled = false), SETTLING);
  }
  versions = decisions().map((button) => button.value);
});
