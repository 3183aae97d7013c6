// Puts what the Insert menu has written where the caret was, or else at the end of the GM's part.

let last, place;
document.addEventListener("focusin", ({ target }) => target.matches(".writing textarea") && (last = target));

// The text keeps its focus, or its Save button would fold away and move this one from under the finger.
document.addEventListener("mousedown", (event) => event.target.closest("[data-inserts]") && event.preventDefault());

// The place is noted now, since a push may move the caret of a text that has lost the focus.
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-inserts]")) return;
  const text = last?.isConnected ? last : [...document.querySelectorAll(".writing textarea")].pop();
  place = text === last ? [text, text.selectionStart, text.selectionEnd] : [text, text.value.length, text.value.length];
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "written") return;
  target.closest("dialog").close();
  const [text, start, end] = place;
  const space = /\S$/.test(text.value.slice(0, start)) ? " " : "";
  text.setRangeText(space + target.firstElementChild.value, start, end, "end");
  text.focus();
  text.dispatchEvent(new Event("input", { bubbles: true }));
});
