// The message box. A line leaves it at once with its listener, and the lines are sent one by one.

import { choose } from "./choices.js";
import { newKey } from "./commands.js";
import "./drafts.js";
import { all } from "./page.js";

const form = document.querySelector(".talk");
const { text: box, unsent: record } = form.elements;
const listener = () => form.querySelector("[name=to]:checked");
const voice = () => form.querySelector("#voice")?.value.trim() ?? "";
const typed = () => ({ text: box.value, to: listener()?.value, name: listener()?.dataset.name, voice: voice() });

let queue = []; // the first is on its way
let unsent = JSON.parse(record.value || "[]");
let returned; // the line that is back in the box, whose repeat must not be said twice

function draw() {
  const { name, to } = typed();
  form.querySelector("[data-listener]").textContent = name ?? "";
  form.querySelector("[data-nobody]").hidden = to !== undefined;
  form.querySelector("[data-voice]").textContent = voice();
  form.querySelector(".voice").hidden = !voice();
  const rows = [...unsent, ...queue].map((line) => {
    const row = form.querySelector("template").content.firstElementChild.cloneNode(true);
    row.querySelector(".grow").textContent = line.text;
    row.querySelector(".secret").append(line.name ?? "");
    row.querySelector(".secret").hidden = line.to === "";
    row.disabled = row.querySelector(".bad").hidden = queue.includes(line);
    row.hidden = !line.text;
    row.addEventListener("click", () => takeBack(line));
    return row;
  });
  form.querySelector(".unsent").replaceChildren(...rows);
}

// The lines are a field of the form, so that its draft keeps them.
function changed() {
  const lines = [...unsent, ...queue].filter((line) => line.text);
  record.value = lines.length ? JSON.stringify(lines) : "";
  record.dispatchEvent(new Event("input", { bubbles: true }));
}

function takeBack(line) {
  unsent = unsent.filter((one) => one !== line);
  if (box.value.trim()) unsent.push(typed());
  [box.value, returned] = [line.text, line];
  for (const radio of all("[name=to]", form)) choose(radio, [line.to]);
  box.focus();
  changed();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const line = { ...typed(), die: event.submitter?.value ?? "" };
  if (queue.length && !line.text && !line.die) return;
  const again = returned && ["text", "to", "die", "voice"].every((part) => returned[part] === line[part]);
  queue.push({ ...line, key: (again && returned.key) || newKey() });
  [box.value, returned] = ["", undefined];
  changed();
  if (queue.length === 1) htmx.trigger(form, "send");
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt !== form) return;
  const [line] = queue;
  for (const name of ["text", "to", "die", "voice", "unsent"]) {
    if (line[name] === undefined) detail.formData.delete(name);
    else detail.formData.set(name, line[name]);
  }
  detail.repeat = line;
});

document.addEventListener("hearthside:sent", ({ detail: { repeat } }) => {
  if (repeat !== queue[0]) return;
  queue.shift();
  changed();
  if (queue.length) htmx.trigger(form, "send");
});

// The lines behind a failed one wait too, or they would overtake it.
document.addEventListener("hearthside:failed", ({ detail: { repeat: line } }) => {
  if (!line || line !== queue[0]) return;
  unsent.push(...queue.filter((one) => one.text));
  queue = [];
  if (!box.value && line.to === typed().to) takeBack(line);
  else changed();
});

box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

// A phone has no Shift+Enter.
form.querySelector("[data-new-line]").addEventListener("click", () => {
  box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
  box.focus();
});

// A double click throws one die.
form.addEventListener("click", (event) => event.detail > 1 && event.target.name === "die" && event.preventDefault());

form.addEventListener("input", ({ target }) => {
  if (target === form) unsent = JSON.parse(record.value || "[]"); // a draft is restored
  draw();
});
document.addEventListener("hearthside:updated", ({ detail: regions }) => {
  if (regions.some((region) => form.contains(region))) changed();
});
draw();
