// What markup asks for by its data attributes, applied again whenever the page changes.

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const parsed = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

const fold = (text) => text.toLowerCase().replaceAll("ё", "е").replace(/\s+/g, " ").trim();
const title = document.title;
const announced = new Set();

export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcer").append(line);
  setTimeout(() => line.remove(), 10000);
}

export function isDirty(control) {
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  if (control.type === "radio") {
    const group = all(`input[name="${CSS.escape(control.name)}"]`, control.form ?? document);
    return group.some((radio) => radio.checked !== radio.defaultChecked);
  }
  if (control.matches("select")) return control.value !== servedOption(control)?.value;
  return control.matches("input, textarea") && control.value !== control.defaultValue;
}

export const servedOption = (select) =>
  [...select.options].find((option) => option.defaultSelected) ?? select.options[0];

// A part that is hidden is also disabled, so that it is neither checked nor sent.
function showWhen(part) {
  const [name, wanted] = part.dataset.showWhen.split("=");
  const controls = all(`[name="${CSS.escape(name)}"]`, part.closest("form") ?? document);
  const chosen = controls
    .filter((control) => !control.disabled)
    .filter((control) => !["radio", "checkbox"].includes(control.type) || control.checked)
    .map((control) => control.value);
  part.hidden = !wanted.split(",").some((value) => (chosen.length ? chosen : [""]).includes(value));
  for (const control of [part, ...all("input, select, textarea", part)]) {
    if (!control.matches("input, select, textarea")) continue;
    const hidden = control.closest("[data-show-when][hidden]") !== null;
    if (hidden && !control.disabled) control.disabled = control.offStage = true;
    else if (!hidden && control.offStage) control.disabled = control.offStage = false;
  }
}

function filter(input) {
  const words = fold(input.value).split(" ");
  for (const item of all(`:is(${input.dataset.filter}) > *`)) {
    const text = fold(item.textContent);
    item.hidden = !words.every((word) => text.includes(word));
  }
}

function followFields() {
  all("[data-show-when]").forEach(showWhen);
  // Parts that take turns may share a group of radios, each with a first choice of its own.
  for (const radio of all("form [data-show-when] [type=radio][checked]:enabled")) {
    radio.checked ||= !new FormData(radio.form).has(radio.name);
  }
  all("[data-filter]").forEach(filter);
  for (const form of all(".in-place")) {
    form.toggleAttribute("data-dirty", [...form.elements].some(isDirty));
  }
}

const TIME = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short" });

// Its text is in a shadow root, so that a pushed copy of the element equals it, and is left alone.
class LocalTime extends HTMLElement {
  static observedAttributes = ["datetime"];

  attributeChangedCallback(name, old, value) {
    const at = new Date(value);
    const recent = Date.now() - at < 20 * 3600 * 1000 && at - Date.now() < 3600 * 1000;
    const year = at.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).textContent = recent
      ? TIME.format(at)
      : at.toLocaleString(document.documentElement.lang, { day: "numeric", month: "short", year });
  }
}
customElements.define("local-time", LocalTime);

export function refresh({ silently = false } = {}) {
  followFields();
  for (const link of all("a[data-elsewhere]")) link.hidden = link.pathname === location.pathname;
  const mark = document.querySelector("[data-title]")?.dataset.title;
  const count = document.querySelector(".bell")?.dataset.count;
  document.title = mark ? `● ${mark} · ${title}` : count ? `(${count}) ${title}` : title;

  const news = all("[data-announce]").map((part) => [part.id, part.textContent.trim()]);
  for (const [id, text] of news) if (!silently && text && !announced.has(id + text)) announce(text);
  announced.clear();
  for (const [id, text] of news) announced.add(id + text);
}

export function open(dialog) {
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[autofocus]")?.focus();
}

document.addEventListener("input", followFields);
document.addEventListener("change", followFields);

document.addEventListener("htmx:afterSwap", ({ target }) => {
  refresh();
  if (target.id !== "dialog") return;
  for (const other of all("dialog[open]")) if (!other.contains(target)) other.close();
  open(target.closest("dialog"));
});

// A search is written into the page's address, so that a reload finds it again.
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target.matches("form[role=search]")) history.replaceState(null, "", `?${new URLSearchParams(new FormData(target))}`);
});

let pressed;
document.addEventListener("pointerdown", ({ target }) => (pressed = target));
document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = target.closest("[data-open]");
  if (opener) open(document.getElementById(opener.dataset.open));
  if (target.closest("[data-close]")) target.closest("dialog")?.close();
  if (opener || target.closest("button[data-close]:not([hx-post])")) event.preventDefault();
  if (target.matches("input[readonly]")) target.select();
  const copier = target.closest("[data-copy]");
  if (copier) {
    copier.previousElementSibling.select();
    // Plain HTTP has no navigator.clipboard.
    if (document.execCommand("copy")) copier.lastElementChild.textContent = copier.dataset.copy;
  }
  const ticker = target.closest("[data-tick-all]");
  if (ticker) {
    const boxes = all(`${ticker.dataset.tickAll} [type=checkbox]`);
    const ticked = boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = !ticked;
  }
  for (const menu of all("details.bell[open]")) if (!menu.contains(target)) menu.open = false;

  // A tap beside a dialog closes it, unless that would lose what was typed.
  if (target.matches("dialog") && pressed === target && !all("input, textarea", target).some(isDirty)) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < left || x > right || y < top || y > bottom) target.close();
  }
});

refresh({ silently: true });
document.querySelector(".tabs > [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
