// Puts new HTML into a region, and keeps what the person was doing in it.

import { all, isDirty, parsed } from "./page.js";

const OURS = new Set(["aria-invalid", "aria-errormessage"]);
const COMMAND = "[hx-post], [hx-get]";
const toggled = new WeakSet();

document.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details) toggled.add(details);
});

export function morph(region, html) {
  const dirty = new Set(all("input, textarea, select", region).filter(isDirty));
  const chosen = [...dirty].filter((one) => one.matches("select")).map((one) => [one, one.name, one.value]);
  const [retired, commands] = [[], []];

  function beforeNodeMorphed(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) return true;
    if (old.isEqualNode(fresh)) return false;
    if (fresh.matches(COMMAND)) commands.push(old);
    else if (old.matches(COMMAND)) retired.push(old);
    if (!old.matches("input, textarea") || old.name !== fresh.name || old.type !== fresh.type) return true;
    // `seen` names the text from which the editing began, so it waits for the editing to end.
    if (old.name === "seen") return ![...dirty].some((control) => control.form === old.form);
    if (!dirty.has(old)) return true;
    if (["checkbox", "radio"].includes(old.type)) {
      if (old.value !== fresh.value) return true;
      const { checked } = old;
      Object.assign(old, { defaultChecked: fresh.defaultChecked, checked, disabled: fresh.disabled });
    } else {
      old.defaultValue = fresh.defaultValue;
    }
    return false;
  }

  function beforeAttributeUpdated(name, element) {
    if (name === "open") return !element.matches("dialog") && !toggled.has(element);
    return !OURS.has(name);
  }

  const beforeNodeRemoved = (node) => node.localName !== "field-error";

  function afterNodeAdded(node) {
    if (node.matches?.(COMMAND) || node.querySelector?.(COMMAND)) commands.push(node);
  }

  Idiomorph.morph(region, parsed(html).childNodes, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed, beforeAttributeUpdated, beforeNodeRemoved, afterNodeAdded },
  });
  for (const [select, name, value] of chosen) {
    const offered = select.name === name && [...select.options].some((one) => one.value === value);
    if (offered) select.value = value;
  }
  // htmx would go on listening to an element that has stopped being a command.
  for (const element of retired) element.replaceWith(element.cloneNode(true));
  for (const element of retired.length ? [region] : commands) htmx.process(element);
}
