// Moving points between stats. The server checks the same limits.

import { all } from "./page.js";

function count() {
  const form = document.getElementById("points");
  if (!form) return;
  const inputs = all("[data-rolled]", form);
  const shift = (input) => input.value - input.dataset.rolled;
  const inHand = -inputs.reduce((sum, input) => sum + shift(input), 0);
  const taken = inputs.reduce((sum, input) => sum - Math.min(shift(input), 0), 0);
  for (const input of inputs) {
    const [less, more] = all("[data-by]", input.parentElement);
    const bonus = Math.floor((input.value - 11) / 3);
    input.parentElement.querySelector("output").value = bonus < 0 ? `−${-bonus}` : `+${bonus || 0}`;
    if (!less) continue;
    less.disabled = input.value <= 3 || (shift(input) <= 0 && taken >= form.dataset.most);
    more.disabled = input.value >= 18 || inHand <= 0;
  }
  const note = document.getElementById("in-hand");
  note.hidden = !(inHand > 0);
  note.lastElementChild.textContent = inHand;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#points [data-by]");
  if (!button) return;
  const input = button.parentElement.querySelector("input");
  input.value = Number(input.value) + Number(button.dataset.by);
  count();
  if (button.disabled) input.closest("form").querySelector("[data-by]:enabled")?.focus();
});
document.addEventListener("input", count);
document.addEventListener("hearthside:updated", count);
count();
