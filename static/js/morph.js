// Puts new HTML into a region, and keeps what the person was doing in it.

import { CHOICE, choose, chosenIn, picked } from "./choices.js";
import { all, isDirty, parsed } from "./page.js";

const OURS = new Set(["aria-invalid", "aria-errormessage"]);
const COMMAND = "[hx-post], [hx-get]";
const toggled = new WeakSet();
const madeIds = new WeakMap();
let serial = 0;

document.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details) toggled.add(details);
});

// Idiomorph pairs elements by id, and else by place. So whatever holds a person's work gets an id
// for what it names: a form's address, or a field's name and option, within the nearest id around it.
function identify(root, region) {
  const ids = madeIds.get(region) ?? madeIds.set(region, new Map()).get(region);
  const counts = {};
  for (const one of all("form, details, input, select, textarea", root)) {
    const around = one.parentElement?.closest("[id], [data-region]");
    const name = one.getAttribute("name") ?? one.getAttribute("hx-post") ?? one.className;
    const option = one.matches(CHOICE) && one.getAttribute("value");
    const kind = [around !== root && root.contains(around) ? around.id : "", one.tagName, name, option].join();
    const key = kind + (counts[kind] = (counts[kind] ?? 0) + 1);
    if (!ids.has(key)) ids.set(key, `live-${++serial}`);
    if (!one.hasAttribute("id")) one.setAttribute("id", ids.get(key));
  }
}

function groups(region) {
  const found = {};
  for (const one of all(CHOICE, region)) {
    (found[one.type === "radio" ? [one.form?.getAttribute("id"), one.name] : one.id] ??= []).push(one);
  }
  return found;
}

// Returns what puts the choices back. One that has gone leaves nothing chosen, even if it was only
// the default, or the next tap would act on something that the person never looked at.
function holdChoices(region) {
  const held = Object.entries(groups(region)).map(([key, group]) => [
    key,
    group.flatMap(chosenIn),
    group.some((one) => picked.has(one) || isDirty(one)),
  ]);
  return () => {
    const now = groups(region);
    for (const [key, values, theirs] of held) {
      const group = now[key] ?? [];
      const offered = group.flatMap((one) => [...(one.options ?? [one])]).map((one) => one.value);
      const gone = !values.every((value) => offered.includes(value));
      for (const one of group) {
        if (gone) picked.add(one);
        if (gone || theirs) choose(one, values);
      }
    }
  };
}

export function morph(region, html) {
  const content = parsed(html);
  for (const root of [region, content]) identify(root, region);
  const restoreChoices = holdChoices(region);
  const dirty = new Set(all("input, textarea, select", region).filter(isDirty));
  const [retired, commands] = [[], []];

  function beforeNodeMorphed(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) return true;
    if (old.isEqualNode(fresh)) return false;
    if (fresh.matches(COMMAND)) commands.push(old);
    else if (old.matches(COMMAND)) retired.push(old);
    if (!old.matches("input, textarea") || old.name !== fresh.name || old.type !== fresh.type) return true;
    // `seen` names the text from which the editing began, so it waits for the editing to end.
    if (old.name === "seen") return ![...dirty].some((control) => control.form === old.form);
    if (!dirty.has(old) || old.matches(CHOICE)) return true;
    old.defaultValue = fresh.defaultValue;
    return false;
  }

  function beforeAttributeUpdated(name, element) {
    if (name === "open") return !element.matches("dialog") && !toggled.has(element);
    return !OURS.has(name);
  }

  const beforeNodeRemoved = (node) => !["field-error", "draft-note"].includes(node.localName);

  function afterNodeAdded(node) {
    if (node.matches?.(COMMAND) || node.querySelector?.(COMMAND)) commands.push(node);
  }

  Idiomorph.morph(region, content.childNodes, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed, beforeAttributeUpdated, beforeNodeRemoved, afterNodeAdded },
  });
  restoreChoices();
  // htmx would go on listening to an element that has stopped being a command.
  for (const element of retired) element.replaceWith(element.cloneNode(true));
  for (const element of retired.length ? [region] : commands) htmx.process(element);
}
