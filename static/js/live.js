// Follows the page's regions by socket, and by polling whenever there is none.

import { play } from "./moments.js";
import { morph } from "./morph.js";
import { all, parsed, refresh } from "./page.js";

const SILENCE = 8000; // ms without a heartbeat, after which a socket counts as dead
const POLL = 2000;
const LATE = 500; // ms for which one's own action may wait for its push

const url = document.body.dataset.live;
const role = document.querySelector("[data-region=role]")?.textContent;
const applied = new WeakMap();
let latest = {};
let shown = 0;
let following = "";
let socket, watchdog, retry, poller;
let failures = 0;
let ended = false;
let waiters = [];

const addresses = () => [...new Set(all("[data-region]").map((one) => one.dataset.region))].join();
const query = () => `?${new URLSearchParams({ regions: following, language: document.documentElement.lang })}`;

function say(state) {
  const sign = document.getElementById("connection");
  if (!sign || sign.dataset.state === state) return;
  sign.dataset.state = state;
  for (const words of sign.children) words.hidden = words.dataset.when !== state;
}

function show(number, regions) {
  if (number < shown) return;
  // What is not live on the page, its buttons and search results, was drawn for the old role or release.
  if (regions.role && regions.role !== role) {
    end("connecting");
    return location.reload();
  }
  [shown, latest] = [number, regions];
  const due = all("[data-region]").filter(
    (region) => region.dataset.region in regions && applied.get(region) !== regions[region.dataset.region],
  );
  if (due.length) {
    redraw(due);
    all("dialog[open] [data-follows]").forEach(follow);
  }
  waiters = waiters.filter((waiter) => waiter.number > number || waiter.resolve());
}

export function redraw(regions) {
  for (const region of regions) {
    const html = latest[region.dataset.region];
    if (html === undefined) continue;
    applied.set(region, html);
    morph(region, html);
  }
  refresh();
  document.dispatchEvent(new CustomEvent("hearthside:updated", { detail: regions }));
}

// A part of an open dialog, such as its targets, is fetched again whenever a push changes the page.
async function follow(part) {
  const response = await fetch(part.dataset.follows).catch(() => null);
  const fresh = response?.ok && parsed(await response.text()).querySelector("[data-follows]");
  if (!fresh) return;
  morph(part, fresh.innerHTML);
  refresh();
}

function end(why) {
  ended = true;
  hangUp();
  clearTimeout(poller);
  say(why);
}

async function fetchState() {
  const patience = new AbortController(); // iOS 15 has no AbortSignal.timeout
  setTimeout(() => patience.abort(), SILENCE);
  const response = await fetch(url + query(), { signal: patience.signal });
  const state = await response.json();
  if (state.ended) end(state.ended);
  else show(state.number, state.regions);
}

async function poll() {
  const stays = () => poller === turn && !ended;
  const turn = poller;
  try {
    await fetchState();
    if (stays()) say(failures > 2 ? "polling" : "connecting");
  } catch {
    if (stays()) say("offline");
  }
  if (stays()) poller = setTimeout(poll, POLL);
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
}

function lost() {
  hangUp();
  poller ??= setTimeout(poll);
  const most = document.getElementById("connection")?.dataset.state === "polling" ? 30000 : 4000;
  retry = setTimeout(connect, Math.min(250 * 2 ** failures++, most) * (0.75 + Math.random() / 2));
}

export function connect() {
  if (!url) return;
  hangUp();
  ended = false;
  following = addresses();
  let stream = { number: 0, regions: {} };
  socket = new WebSocket(location.origin.replace("http", "ws") + url + query());
  socket.onclose = lost;
  watchdog = setTimeout(lost, SILENCE);
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.ended) return end(frame.ended);
    if (frame.since > stream.number) return lost(); // a frame is missing
    if (frame.since < stream.number) return; // a repeat, or one that was overtaken
    if (!frame.since) shown = 0; // a restored backup may have turned the numbers back
    stream = { number: frame.number, regions: { ...stream.regions, ...frame.regions } };
    clearTimeout(watchdog);
    clearTimeout(poller);
    [watchdog, poller, failures] = [setTimeout(lost, SILENCE), undefined, 0];
    say("live");
    show(stream.number, stream.regions);
    if (frame.moments) play(frame.moments.flat());
  };
}

// Settles once the page shows the entry of this number, or has tried to.
export function reach(number) {
  if (!url || ended || number <= shown) return Promise.resolve();
  return new Promise((resolve) => {
    waiters.push({ number, resolve });
    setTimeout(() => number > shown && fetchState().then(resolve, resolve), poller ? 0 : LATE);
  });
}

// A socket that died while the phone slept, or changed its network, still says that it is open.
function wake() {
  if (!ended && !document.hidden) connect();
}

document.addEventListener("htmx:afterSettle", () => !ended && addresses() !== following && connect());
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("offline", () => url && !ended && lost());
addEventListener("pagehide", hangUp);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
connect();
