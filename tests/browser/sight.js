// What a person can and cannot see on a page. tests/browser/sight.py calls these.
(() => {
  const CONTROLS = "a[href], button, summary, select, textarea, input:not([type=hidden])";
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const named = (node) => (node.outerHTML ?? node.textContent).replace(/\s+/g, " ").slice(0, 160);
  const view = () => all("dialog[open]").at(-1) ?? document.body;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.9 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.9;

  function* ancestors(element) {
    while ((element = element.parentElement)) yield element;
  }

  function visible(element) {
    const own = box(element);
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    const clips = (one) => /hidden|clip/.test(getComputedStyle(one).overflow) && !meet(own, box(one));
    return own.width > 0 && own.height > 0 && own.right > 0 && ![...ancestors(element)].some(clips);
  }

  // A transparent input is seen by its label, as a file's is by its button and a target's by its face.
  const seen = (one) => visible(one) || (one.matches("label input") && one.checkVisibility() && visible(one.closest("label")));

  let unseen = [];

  // Notes every heading and control of the page or the open dialog. It leaves out what only the
  // server can call up (its two dialogs, a lost connection, a new handout, an empty tab), a
  // link to this very page, and a field in which a script keeps its notes.
  function note() {
    const waits = (one) =>
      one.closest("#connection, dialog:not([open]):is(#prompt, :has(> #dialog))") ||
      one.matches("[data-elsewhere][hidden], [data-news]:not(.unseen), input[hidden]:not([data-show-when])") ||
      (one.matches("a[href^='#']") && document.querySelector(one.hash)?.textContent.trim() === "");
    unseen = all(`h1, h2, h3, h4, legend, ${CONTROLS}`, view()).filter((one) => !waits(one));
  }

  // Each way of showing more is a list of steps, which are taken only while their control is visible.
  function stepsOf(control) {
    const set = (property, value) => () => {
      control[property] = value;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    };
    if (control.matches("summary")) return [() => control.parentElement.open || control.click()];
    if (control.matches("a[href^='#'], [data-open]")) return [() => control.click()];
    if (control.matches("select")) return [...control.options].map(({ value }) => set("value", value));
    if (control.type === "radio") return [set("checked", true)];
    if (control.type === "checkbox") return [set("checked", true), set("checked", false)];
    if (control.matches(".in-place :is(input, textarea)")) return [() => control.focus()];
    return [];
  }

  // Unfolds, opens and chooses all that it can, and returns what has not yet been seen.
  function explore() {
    const tried = new Set();
    const offline = (event) => event.preventDefault();
    // Folds open first, since a choice may show something that lies in another fold.
    const unfolded = new Set();
    const unfold = () => {
      const folds = all("details:not([open]) > summary", view()).filter((one) => !unfolded.has(one) && visible(one));
      for (const summary of folds) unfolded.add(summary), summary.click();
      if (folds.length) unfold();
    };
    const wander = () => {
      unfold();
      unseen = unseen.filter((one) => !seen(one));
      const here = view();
      const found = all(CONTROLS, here).filter((one) => !tried.has(one) && !one.disabled && visible(one));
      for (const control of found) tried.add(control);
      for (const control of found) {
        for (const step of unseen.length ? stepsOf(control) : []) {
          if (!visible(control)) tried.delete(control);
          else step();
          if (tried.has(control)) wander();
          if (view() !== here) view().close();
        }
      }
    };
    document.addEventListener("htmx:confirm", offline);
    wander();
    document.removeEventListener("htmx:confirm", offline);
    return unseen.map(named);
  }

  // Each line of text and each control, with the part of it that no scrolling box cuts off.
  function* content(root) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const pieces = all(CONTROLS, root).map((control) => [control, control, [box(control)]]);
    for (let text; (text = texts.nextNode()); ) {
      const range = new Range();
      range.selectNode(text);
      if (text.data.trim()) pieces.push([text, text.parentElement, [...range.getClientRects()]]);
    }
    for (const [node, element, lines] of pieces) {
      const shown = lines.filter((line) => line.bottom > 0 && line.top < innerHeight);
      if (!shown.length || !visible(element) || element.closest(".visually-hidden")) continue;
      const cuts = [element, ...ancestors(element)].filter((one) => getComputedStyle(one).overflow !== "visible");
      for (let { left, right, top, bottom } of shown) {
        for (const cut of cuts.map(box)) {
          [left, right] = [Math.max(left, cut.left), Math.min(right, cut.right)];
          [top, bottom] = [Math.max(top, cut.top), Math.min(bottom, cut.bottom)];
        }
        yield [node, { left, right, top, bottom }];
      }
    }
  }

  // Only a bar may have content pass beneath it. It is opaque, as wide as that content, and set
  // against an edge or another bar, so it merely shortens the view, and scrolling clears it.
  function covered() {
    const root = view();
    const scroller = root.matches("dialog") ? root : document.scrollingElement;
    const end = scroller.scrollHeight - scroller.clientHeight;
    const floats = all("*", root).filter(
      (one) => /fixed|sticky/.test(getComputedStyle(one).position) && visible(one) && !one.closest("#toasts"),
    );
    const faults = new Map();
    for (const at of new Set([0, Math.round(end / 3), Math.round((2 * end) / 3), end])) {
      scroller.scrollTop = at;
      const edges = root.matches("dialog") ? box(root) : { top: 0, bottom: innerHeight };
      const touches = (bar, side, other) =>
        [edges[side], ...floats.map((one) => box(one)[other])].some((edge) => Math.abs(edge - bar[side]) < 2);
      for (const [node, line] of content(root)) {
        for (const float of floats) {
          const bar = box(float);
          if (floats.some((one) => one.contains(node) && (one === float || !one.contains(float))) || !meet(bar, line)) continue;
          const clears = (at > 0 && touches(bar, "top", "bottom")) || (at < end && touches(bar, "bottom", "top"));
          const opaque = getComputedStyle(float).backgroundColor.startsWith("rgb(");
          const spans = bar.left <= line.left + 1 && bar.right >= line.right - 1;
          if (!(clears && opaque && spans)) faults.set(float, `${named(float)} covers ${named(node)}`);
        }
      }
    }
    scroller.scrollTop = 0;
    return [...faults.values()];
  }

  // `owners` lists, for each class that no shared stylesheet has, the pages whose stylesheets do.
  function unstyled(owners) {
    const linked = (page) => document.querySelector(`link[href$="/pages/${page}.css"]`);
    return Object.keys(owners).filter((name) => view().querySelector(`.${name}`) && !owners[name].some(linked));
  }

  // An iPhone zooms in on a field whose text is under 16 px, and stays zoomed in.
  function tiny() {
    const fields = all("select, textarea, input:not([type=hidden], [type=radio], [type=checkbox])", view());
    return fields.filter((one) => parseFloat(getComputedStyle(one).fontSize) < 16).map(named);
  }

  return { note, explore, covered, unstyled, tiny };
})();
