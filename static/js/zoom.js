// A picture on the whole screen, moved by dragging and zoomed by pinch, wheel, buttons or keys.

const MOST = 3; // times the picture's own size

export function zoom(link) {
  const dialog = document.getElementById("zoom-tools").content.firstElementChild.cloneNode(true);
  const view = dialog.firstElementChild;
  const picture = Object.assign(new Image(), { src: link.href, alt: link.querySelector("img").alt });
  const fingers = new Map();

  const fitted = () => Math.min(view.clientWidth, (view.clientHeight * picture.naturalWidth) / picture.naturalHeight);

  // Whatever is at the given point of the screen stays there.
  function scale(by, x = view.clientWidth / 2, y = view.clientHeight / 2) {
    const old = picture.getBoundingClientRect();
    if (!picture.naturalWidth) return;
    const most = Math.max(picture.naturalWidth, fitted()) * MOST;
    picture.style.width = `${Math.max(fitted(), Math.min(most, old.width * by))}px`;
    const now = picture.getBoundingClientRect();
    const grown = now.width / old.width;
    view.scrollBy(now.left + (x - old.left) * grown - x, now.top + (y - old.top) * grown - y);
  }

  function grip() {
    const [one, other = one] = fingers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
  }

  view.onpointerdown = ({ pointerId, clientX: x, clientY: y }) => {
    fingers.set(pointerId, { x, y });
    view.setPointerCapture(pointerId);
  };
  view.onpointermove = ({ pointerId, clientX: x, clientY: y }) => {
    if (!fingers.has(pointerId)) return;
    const before = grip();
    fingers.set(pointerId, { x, y });
    const after = grip();
    if (before.span) scale(after.span / before.span, before.x, before.y);
    view.scrollBy(before.x - after.x, before.y - after.y);
  };
  view.onpointerup = view.onpointercancel = ({ pointerId }) => fingers.delete(pointerId);
  view.ondblclick = ({ clientX, clientY }) => scale(picture.width > fitted() * 1.1 ? 0 : 2.5, clientX, clientY);
  view.onwheel = (event) => {
    event.preventDefault();
    const step = event.deltaY * (event.ctrlKey || event.deltaMode ? 10 : 1); // a trackpad's pinch is finer
    scale(2 ** (-Math.max(-200, Math.min(200, step)) / 400), event.clientX, event.clientY);
  };
  dialog.onclick = ({ target }) => {
    const by = target.closest("button")?.value;
    if (by) scale(by);
  };
  dialog.onkeydown = ({ key }) => {
    const by = { "+": 1.6, "=": 1.6, "-": 0.625 }[key];
    if (by) scale(by);
  };
  dialog.onclose = () => dialog.remove();
  picture.onload = () => scale(0);

  view.append(picture);
  document.body.append(dialog);
  dialog.showModal();
}
