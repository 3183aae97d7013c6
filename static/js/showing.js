// Brings what a GM pastes or drops on any page into the Show dialog, one tap from the table.

const address = document.querySelector("[data-show-dialog]").dataset.showDialog;
const openForm = () => document.querySelector("dialog[open] [data-show-new]");
let fromThisPage = false;

// A field or another dialog keeps what is meant for it.
function isOurs({ target, defaultPrevented }, hasFile) {
  if (defaultPrevented) return false;
  const inField = target.closest?.("input, textarea");
  return openForm() ? hasFile || !inField : !inField && !document.querySelector("dialog[open]");
}

async function take(event, { files, types }, text) {
  const file = [...files].find(({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name));
  const words = types.includes("Files") ? "" : text.trim();
  if (!(file || words) || !isOurs(event, file)) return;
  event.preventDefault();
  if (!openForm()) await htmx.ajax("get", address, "#dialog");
  const form = openForm();
  if (!form) return;
  const field = form.elements[file ? "picture" : "text"];
  if (file) {
    const chosen = new DataTransfer();
    chosen.items.add(file);
    field.files = chosen.files;
  } else field.value = [field.value, words].filter(Boolean).join("\n\n");
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  form.querySelector(".primary").focus({ preventScroll: true });
}

document.addEventListener("paste", (event) => take(event, event.clipboardData, event.clipboardData.getData("text/plain")));
document.addEventListener("dragstart", () => (fromThisPage = true));
document.addEventListener("dragend", () => (fromThisPage = false));
document.addEventListener("dragover", (event) => {
  if (!fromThisPage && isOurs(event, event.dataTransfer.types.includes("Files"))) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (!fromThisPage) take(event, event.dataTransfer, event.dataTransfer.getData("text/plain"));
});

document.addEventListener("change", ({ target }) => {
  const place = target.closest("[data-show-new] .drop");
  if (!place || !target.files) return;
  place.querySelector("img")?.remove();
  if (!target.files[0]) return;
  // The page's policy allows no blob: address. A HEIC has no preview in most browsers.
  const reader = new FileReader();
  reader.onload = () => {
    const preview = Object.assign(new Image(), { src: reader.result, alt: "" });
    preview.onload = () => place.prepend(preview);
  };
  reader.readAsDataURL(target.files[0]);
});

// A scene's exits lie at the foot of its notes, and the next scene is read from its head.
// A result that comes up may lie far from the button that set it off.
const newest = () => [".running", "[data-region=results] > *"].map((part) => document.querySelector(part));
const known = new Set([newest()[1]?.id]);
let scene = newest()[0]?.id;
document.addEventListener("hearthside:updated", () => {
  const [notes, result] = newest();
  if (notes && notes.id !== scene) scrollTo(0, 0);
  else if (result && !known.has(result.id)) result.scrollIntoView({ block: "center" });
  scene = notes?.id;
  for (const one of document.querySelectorAll("[data-region=results] > *")) known.add(one.id);
});
