// Toasts, and refusals shown at their fields.

import { all } from "./page.js";

const toasts = document.getElementById("toasts");
let fading;
let serial = 0;

function fade() {
  if (toasts.matches(":hover, :focus-within")) fading = setTimeout(fade, 1000);
  else toasts.replaceChildren();
}

export function toast(element) {
  toasts.replaceChildren(element);
  htmx.process(element);
  if (toasts.showPopover) {
    toasts.popover = null; // shown anew, so that it lies over a dialog opened since
    toasts.popover = "manual";
    toasts.showPopover();
  }
  clearTimeout(fading);
  fading = setTimeout(fade, Math.min(4000 + 40 * element.textContent.trim().length, 12000));
}

export function toastFrom(id) {
  toast(document.getElementById(id).content.firstElementChild.cloneNode(true));
}

export function clearErrors(form) {
  for (const error of all("field-error", form)) error.remove();
  for (const control of all("[aria-invalid]", form)) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-errormessage");
  }
}

// Opens the folds and the tab that hide a control.
function bringOut(control) {
  for (let fold = control; (fold = fold.parentElement?.closest("details")); ) {
    if (!fold.open) fold.querySelector("summary").click();
  }
  const tab = control.closest("[data-source]")?.dataset.source;
  if (tab) control.form.elements.source.value = tab.split(" ")[0];
}

document.addEventListener("invalid", ({ target }) => bringOut(target), { capture: true });

export function showRefusal(reply, form) {
  const controls = form?.isConnected ? [...form.elements].filter((one) => one.type !== "hidden") : [];
  const typedInto = controls.some((one) => one.matches("textarea, select, input"));
  const errors = [];
  for (const message of all("[data-field]", reply)) {
    const control = controls.find((one) => one.name && one.name === message.dataset.field && one.type !== "submit");
    // A list that has no row yet has no control, so it names itself.
    const list = message.dataset.field && form?.querySelector(`[data-field="${CSS.escape(message.dataset.field)}"]`);
    if (!control && !list && !(typedInto && form.closest("dialog[open], .door"))) continue;
    const error = Object.assign(document.createElement("field-error"), { id: `error-${++serial}` });
    error.setAttribute("role", "alert");
    error.append(...message.childNodes);
    message.remove();
    errors.push([error, control]);
    if (message.dataset.seen && form.elements.seen) form.elements.seen.value = message.dataset.seen;
    if (!control) {
      (list || form).append(error);
      continue;
    }
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", error.id);
    const field = control.closest(".field, fieldset");
    if (field) field.append(error);
    else (control.closest(".choices, .row, label") ?? control).after(error);
    bringOut(control);
  }
  errors[0]?.[1]?.focus();
  errors[0]?.[0].scrollIntoView({ block: "nearest" });
  if (reply.querySelector("[data-field]")) toast(reply.firstElementChild);
}

toasts.addEventListener("click", ({ target }) => {
  if (target.closest("[data-dismiss]")) toasts.replaceChildren();
});
