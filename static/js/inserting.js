// Puts what the Insert menu has written at the caret of the text that was last being typed.

let last;
document.addEventListener("focusin", ({ target }) => target.matches(".writing textarea") && (last = target));

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "written") return;
  target.closest("dialog").close();
  const text = last?.isConnected ? last : [...document.querySelectorAll(".writing textarea")].pop();
  if (text !== last) text.selectionStart = text.value.length;
  const space = /\S$/.test(text.value.slice(0, text.selectionStart)) ? " " : "";
  text.setRangeText(space + target.firstElementChild.value, text.selectionStart, text.selectionEnd, "end");
  text.focus();
  text.dispatchEvent(new Event("input", { bubbles: true }));
});

// The text keeps its focus, or its Save button would fold away and move this one from under the finger.
document.addEventListener("mousedown", (event) => event.target.closest("[data-inserts]") && event.preventDefault());
