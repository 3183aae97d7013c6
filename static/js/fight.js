// The fight's page: shortcuts, the call to one's turn, and the focus as turns go round.

import { all, announce } from "./page.js";
import { sound } from "./sound.js";

const settings = document.getElementById("fight-settings");
const isOn = (name) => settings.querySelector(`[name="${name}"]`).checked;
const myTurn = () => document.querySelector("[data-my-turn]")?.dataset.myTurn;
const latest = () => document.querySelector(".fight-log .entries > li");
let calledFor = myTurn();
let readOut = latest()?.id;

settings.querySelector("[name=vibration]").parentElement.hidden = !navigator.vibrate;
for (const box of all("input", settings)) {
  const stored = localStorage.getItem(`fight-${box.name}`);
  if (stored) box.checked = stored === "on";
  box.addEventListener("change", () => {
    localStorage.setItem(`fight-${box.name}`, box.checked ? "on" : "off");
    if (box.checked && box.name !== "keys") call();
  });
}

function call() {
  if (isOn("vibration")) navigator.vibrate?.([120, 80, 120]);
  if (isOn("sound")) sound("turn");
}

document.addEventListener("hearthside:updated", () => {
  const turn = myTurn();
  if (turn && turn !== calledFor) call();
  // Each turn has a panel of its own, so the focus goes with the one that has ended.
  if (document.activeElement === document.body) {
    document.querySelector(".my-turn h2")?.focus({ preventScroll: turn === calledFor });
  }
  calledFor = turn;
  const entry = latest();
  if (entry && entry.id !== readOut) announce(all(".line", entry).map((line) => line.textContent).join(" "));
  readOut = entry?.id;
});

// By a double click's second half, the button may already belong to the next fighter.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest(".fight button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Keys go by their place on the keyboard, so that a Russian layout has them too.
document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  if (!isOn("keys") || typing || chord || event.repeat || document.querySelector("dialog[open]")) return;
  const [, digit, letter] = event.code.match(/^(?:Digit([1-9])|Key([A-Z]))$/) ?? [];
  const weapons = all("[data-aiming] [name=using]");
  let control;
  if (digit) control = all("[data-aiming] fieldset [name=targets]")[digit - 1];
  else if (letter === "W") control = weapons[(weapons.findIndex((one) => one.checked) + 1) % weapons.length];
  else if (letter) control = document.querySelector(`[aria-keyshortcuts="${letter}"]`);
  if (!control) return;
  event.preventDefault();
  control.focus();
  control.click();
});
