// Plays the cues of campaigns/live/moments.py over the page, which has already changed.

import { all } from "./page.js";
import { soundMoment } from "./sound.js";

const MOST_DICE = 8;
const LANDED = 250; // ms for which a blow waits for its die

const layer = document.getElementById("moments");
const still = matchMedia("(prefers-reduced-motion: reduce)");

// How a face answers. These are not classes, which the next push would take away.
const GESTURES = {
  miss: { translate: ["0", "18% -6%", "0"] },
  blow: { translate: ["0", "-14%", "10%", "-5%", "0"], filter: ["none", "sepia(1) saturate(6) hue-rotate(-45deg)", "none"] },
  healing: { filter: ["none", "brightness(1.5)", "none"] },
  fall: { rotate: ["0deg", "-40deg", "0deg"], translate: ["0", "0 25%", "0"] },
  triumph: { scale: [1, 1.25, 1] },
};

function made(className, ...content) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...content);
  return element;
}

// Those that are on the screen, and not under a dialog or a bar. One's own panel has HP for a face.
function facesOf(who) {
  return all(`#fighter-${who}, #own-${who}, #party-${who}, #card-${who}, .target:has([value="${who}"])`).flatMap((holder) => {
    const face = holder.querySelector(".face, .figure");
    if (!face) return [];
    const { x, y, width, height } = face.getBoundingClientRect();
    return holder.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? face : [];
  });
}

function float(face, kind, text) {
  const { x, y, width, height } = face.getBoundingClientRect();
  const number = made(`floats ${kind}`, text);
  number.style.cssText = `left:${x + width / 2}px;top:${y + height / 2}px;--face:${Math.min(width, height)}px`;
  layer.append(number);
}

// Several blows on one fighter float off as their sum, and a miss only if nothing else befell them.
function touch(who, cues) {
  const sum = (kind) => cues.reduce((total, cue) => total + (cue.kind === kind && cue.amount || 0), 0);
  const first = (...kinds) => kinds.map((kind) => cues.find((cue) => cue.kind === kind)).find(Boolean);
  const gesture = first("fall", "blow", "healing", "triumph", "miss");
  const shown = first("blow", "healing", "miss");
  for (const face of who && gesture ? facesOf(who) : []) {
    if (shown) float(face, shown.kind, shown.text ?? (shown.kind === "blow" ? "−" : "+") + sum(shown.kind));
    face.animate(GESTURES[gesture.kind], { delay: LANDED, duration: 500, easing: "ease-out" });
  }
}

function banner(cues) {
  const rolls = cues.filter((cue) => cue.dice);
  const dice = rolls.flatMap(({ dice, tone = "" }) => dice.map(([sides, face]) => made(`lands d${sides} ${tone}`, face)));
  const grand = cues.find((cue) => cue.kind === "triumph") ?? cues.find((cue) => cue.kind === "fall");
  if (!grand && !dice.length) return;
  const words = made("words", grand?.text ?? (rolls.length > 1 ? "" : rolls[0].text));
  if (grand?.title) words.prepend(made("title", grand.title));
  layer.append(made(`proclaims ${grand?.kind ?? ""}`, ...dice.slice(0, grand ? 2 : MOST_DICE), words));
}

export function play(cues) {
  if (document.hidden) return;
  new Set(cues.map((cue) => cue.kind)).forEach(soundMoment);
  if (still.matches) return;
  layer.replaceChildren();
  for (const who of new Set(cues.map((cue) => cue.who))) touch(who, cues.filter((cue) => cue.who === who));
  banner(cues);
  if (layer.showPopover) {
    layer.popover = null; // shown anew, so that it lies over a dialog opened since
    layer.popover = "manual";
    layer.showPopover();
  }
}

layer.addEventListener("animationend", ({ target }) => target.parentElement === layer && target.remove());
