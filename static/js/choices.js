// What a radio button, a checkbox or a select has chosen, by value and never by place.

export const CHOICE = "select, [type=radio], [type=checkbox]";

// A tap on what was already chosen changes nothing in the control, yet it is a choice too.
export const picked = new WeakSet();

document.addEventListener("click", ({ target }) => {
  if (target.matches(CHOICE) && !target.form?.matches("[hx-trigger]")) picked.add(target);
});

export const chosenIn = (control) =>
  [...(control.selectedOptions ?? (control.checked ? [control] : []))].map((one) => one.value);

// Where none of the values is on offer, nothing is chosen.
export function choose(control, values) {
  if (control.options) control.selectedIndex = [...control.options].findIndex((one) => values.includes(one.value));
  else control.checked = values.includes(control.value);
}
