// Keeps each long form on this device until it is sent, since iOS gives no warning before a page goes.

import { CHOICE, choose, chosenIn } from "./choices.js";
import { redraw } from "./live.js";
import { addTick } from "./editor.js";
import { all, parsed, servedOption } from "./page.js";

const KEPT_FOR = 30 * 24 * 3600 * 1000; // ms
const person = document.querySelector("[data-person]")?.dataset.person;
const adopted = new WeakMap();

const stored = (key) => JSON.parse(localStorage.getItem(key));
const keysFrom = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
const fields = (form) =>
  all("[name]:is(input, select, textarea):not([type=hidden], [type=password], [type=file], .menu-search)", form);
const marks = (root) => all("[data-row] > [type=hidden]:first-child", root);
const now = (field) => (field.matches(CHOICE) ? chosenIn(field) : [field.value]);

function served(field) {
  if (field.options) return [servedOption(field)?.value];
  if (field.matches(CHOICE)) return field.defaultChecked ? [field.value] : [];
  return [field.defaultValue];
}

// What a form says, without the names of its rows, which are new on every visit.
const gist = (form, read) =>
  JSON.stringify([marks(form).map((mark) => mark.value.split(".")[0]), fields(form).flatMap(read)]);

function contents(form) {
  const values = {};
  for (const field of fields(form)) (values[field.name] ??= []).push(...now(field));
  const rows = all("[data-rows]", form).map((list) => [
    list.id,
    marks(list).filter((mark) => mark.closest("[data-rows]") === list).map((mark) => mark.value),
  ]);
  // A long menu starts without what was found in it, so the draft keeps those words too.
  const found = all(".menu-search + select", form).map((menu) => [menu.name, menu.selectedOptions[0]?.text, menu.value]);
  const ticks = all("[data-adds-ticks]", form).flatMap((menu) =>
    all(":checked", menu.previousElementSibling).map((box) => [box.name, box.parentElement.textContent.trim(), box.value]),
  );
  return { values, rows, found: [...found, ...ticks] };
}

// A row is fetched from the button that adds one of its kind, so it offers what is there today.
async function fetchRow(list, mark) {
  const [slug, token] = mark.split(".");
  const adder = list.nextElementSibling.querySelector(`[hx-get*="/${slug}/?"]`);
  const response = await fetch(`${adder.getAttribute("hx-get")}&token=${token}`, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  return parsed(await response.text());
}

async function fill(form, { values, rows, found = [] }) {
  try {
    for (const [id, wanted] of rows) {
      const list = form.querySelector(`#${CSS.escape(id)}`);
      if (!list) continue;
      form.inert = true;
      list.replaceChildren(...(await Promise.all(wanted.map((mark) => fetchRow(list, mark)))));
      htmx.process(list);
    }
  } finally {
    form.inert = false;
  }
  for (const [name, text, value] of found) {
    const ticks = form.querySelector(`[data-adds-ticks="${CSS.escape(name)}"]`);
    if (ticks) addTick(ticks, text, value);
    const menu = form.elements.namedItem(name);
    if (value && menu?.options && ![...menu.options].some((one) => one.value === value)) menu.add(new Option(text, value));
  }
  const left = structuredClone(values);
  for (const field of fields(form).filter((one) => one.name in left)) {
    if (field.matches(CHOICE)) choose(field, left[field.name]);
    else field.value = left[field.name].shift() ?? "";
  }
  for (const one of [...all(".power-row", form), form]) one.dispatchEvent(new Event("input", { bubbles: true }));
}

function note(form, kind) {
  form.querySelector("draft-note")?.remove();
  if (!kind || (kind === "restored" && form.matches("[data-draft=quiet]"))) return;
  const fresh = document.getElementById("draft-note").content.firstElementChild.cloneNode(true);
  for (const part of all("[data-when]", fresh)) part.hidden = part.dataset.when !== kind;
  form.prepend(fresh);
}

function save(form) {
  const state = adopted.get(form);
  const said = gist(form, now);
  state.begun = said !== state.base;
  if (!state.begun) return localStorage.removeItem(state.key);
  localStorage.setItem(state.key, JSON.stringify({ ...contents(form), base: state.base, said, at: Date.now() }));
}

function forget(form) {
  const state = adopted.get(form);
  localStorage.removeItem(state.key);
  Object.assign(state, { base: gist(form, served), begun: false });
  note(form);
}

// The offer stays if the rows cannot be fetched.
async function restore(form) {
  let outcome = "offered";
  try {
    await fill(form, adopted.get(form).draft);
    outcome = "restored";
  } finally {
    note(form, outcome);
  }
}

async function discard(form) {
  const { first } = adopted.get(form);
  form.reset();
  await fill(form, first.rows.length ? first : contents(form));
  forget(form);
  const region = form.closest("[data-region]");
  if (region) redraw([region]);
}

function adopt(form) {
  // Forms of one address differ by their hidden fields, or by what their page was asked for.
  const hidden = all("[type=hidden]:not([name=seen], [data-row] *)", form).map((one) => one.value);
  const asked = form.closest("dialog, [data-region], [data-draft]") ? "" : location.search;
  const key = ["draft", person, form.getAttribute("hx-post"), asked, ...hidden].join(" ");
  const [draft, base] = [stored(key), gist(form, served)];
  adopted.set(form, { key, base, draft, first: contents(form) });
  // On a slow network they may have begun to type before this script arrived.
  const typedOver = ![base, draft?.said].includes(gist(form, now));
  if (!draft || draft.said === base) save(form);
  else if (draft.base === base && !typedOver) restore(form);
  else note(form, "offered");
}

function adoptAll() {
  for (const form of person ? all("form[hx-post]:is([data-draft], :has(textarea, [data-rows]))") : []) {
    const state = adopted.get(form);
    if (!state) adopt(form);
    else if (!state.begun && form.closest("[data-region]")) state.base = gist(form, served);
  }
}

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form");
  if (adopted.has(form)) save(form);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-restore-draft]")) restore(target.closest("form"));
  if (target.closest("[data-discard-draft]")) discard(target.closest("form"));
});

document.addEventListener("hearthside:sent", ({ detail: { elt, form, stays } }) => {
  if (elt.dataset.signsOut) for (const key of keysFrom(`draft ${elt.dataset.signsOut} `)) localStorage.removeItem(key);
  if (!adopted.has(form)) return;
  forget(form);
  if (stays && form.isConnected) save(form); // they may have typed on
});

for (const key of keysFrom("draft ")) if (Date.now() - stored(key).at > KEPT_FOR) localStorage.removeItem(key);
for (const event of ["htmx:afterSwap", "hearthside:updated"]) document.addEventListener(event, adoptAll);
adoptAll();
