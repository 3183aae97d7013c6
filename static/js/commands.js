// Sends each command once, and acts on its reply. campaigns/core/views/replies.py is the other half.

import { picked } from "./choices.js";
import { clearErrors, showRefusal, toast, toastFrom } from "./feedback.js";
import { connect, reach, redraw } from "./live.js";
import { all, csrfToken, open, parsed, refresh, servedOption } from "./page.js";
import "./unread.js";

const DOUBLE_CLICK = 400; // ms within which the same command again is a slip of the finger
const UNANSWERED = 120000; // ms within which it is a retry, if no answer came

const prompt = document.getElementById("prompt");
const repeats = new Map();
let asking; // the command that a prompt has interrupted

// Plain HTTP has no crypto.randomUUID.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const tell = (outcome, command) =>
  document.dispatchEvent(new CustomEvent(`hearthside:${outcome}`, { detail: command }));

prompt.addEventListener("close", () => prompt.open || asking.settled || tell("failed", asking));

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  detail.headers["X-CSRFToken"] = csrfToken();
  // A field for each creature of a large bestiary would be more than the server takes.
  for (const field of all("[data-sparse]", detail.elt.closest("form") ?? detail.elt)) {
    if (!field.value) detail.formData.delete(field.name);
  }
  const fields = [...detail.formData].map(([name, value]) => [name, value.name ?? value, value.size]);
  const command = JSON.stringify([detail.path, fields]);
  let repeat = repeats.get(command);
  if (detail.elt.matches("[data-dice]")) repeat = asking.repeat;
  else if (detail.repeat) repeat = detail.repeat;
  else if (!(repeat?.until > Date.now()) || detail.elt.closest("[data-repeatable]")) repeat = { key: newKey() };
  repeats.set(command, Object.assign(repeat, { until: Date.now() + UNANSWERED, sent: Date.now() }));
  detail.headers["Idempotency-Key"] = repeat.key;
  detail.repeat = repeat;
});

// The reply is read from the request itself, since a push may have removed its button by then.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig: sent } }) => {
  const form = sent.elt.form ?? sent.elt.closest("form");
  const fields = sent.elt.matches("input, select, textarea") && !form ? [sent.elt] : [...(form?.elements ?? [])];
  const command = {
    ...sent,
    form,
    dialog: sent.elt.closest("[data-stay]") ? null : sent.elt.closest("dialog"),
    typed: fields.map((field) => [field, field.value, field.checked]),
  };
  let aborted = false;
  xhr.addEventListener("abort", () => (aborted = true));
  xhr.addEventListener("loadend", () => aborted || answered(xhr, command));
});

function answered(xhr, command) {
  const kind = xhr.getResponseHeader("Hearthside-Reply");
  const inPrompt = prompt.contains(command.elt);
  const unanswered = !kind && (xhr.status === 0 || xhr.status >= 400);
  if (!inPrompt && (unanswered || kind === "refused")) tell("failed", command);
  if (unanswered) return toastFrom("unanswered");
  if (xhr.getResponseHeader("HX-Redirect")) tell("sent", inPrompt ? asking : command);
  if (command.repeat) command.repeat.until = Math.max(command.repeat.sent + DOUBLE_CLICK, Date.now() + 30);
  if (!kind) return;
  if (command.form) clearErrors(command.form);
  const reply = parsed(xhr.responseText);
  if (kind === "refused") {
    // Not a bad die but the command itself was refused, so its own form says why.
    const atForm = inPrompt && reply.querySelector('[data-field]:not([data-field=""], [data-field="face"])');
    if (atForm && command.elt.matches("[data-dice]")) prompt.close();
    return showRefusal(reply, prompt.open || !inPrompt ? command.form : asking.form);
  }
  if (kind === "prompt") {
    if (!inPrompt) asking = command;
    prompt.lastElementChild.replaceChildren(reply);
    htmx.process(prompt);
    return open(prompt);
  }
  if (inPrompt) {
    asking.settled = true;
    prompt.close();
  }
  if (command.elt.matches("[data-sign-in]")) return resume();
  if (reply.firstElementChild) toast(reply.firstElementChild);
  finish(inPrompt ? asking : command, Number(xhr.getResponseHeader("Hearthside-Number")));
}

function resume() {
  connect();
  const { verb, path, elt, formData, target } = asking;
  htmx.ajax(verb, path, { source: elt, values: formData, target });
}

async function finish(command, number) {
  const { elt, dialog } = command;
  dialog?.close();
  for (const part of all("[data-spent]", elt)) part.replaceChildren();
  const region = elt.closest("[data-region]");
  const arrived = reach(number);
  if (region) await arrived;
  if (!elt.closest("[data-keep]") && (region || command.triggeringEvent?.type !== "change")) reset(command, region);
  tell("sent", { ...command, stays: !dialog });
}

function reset({ typed }, region) {
  for (const [field, value, checked] of typed) {
    if (field.matches("[data-keep]")) continue;
    if (field.value !== value || field.checked !== checked) continue; // they have typed on since
    picked.delete(field);
    if (field.matches("select")) field.value = servedOption(field)?.value;
    else if (["checkbox", "radio"].includes(field.type)) field.checked = field.defaultChecked;
    else if (field.matches("input, textarea")) field.value = field.defaultValue;
  }
  if (region && typed.length) redraw([region]);
  else refresh();
}

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target.matches("textarea")) target.form?.requestSubmit();
});
