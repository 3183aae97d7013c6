// Every sound, made of a few tones. A device is silent until its person asks otherwise.

// Each tone is its start and length in seconds, its pitch in Hz, its wave, and the pitch it slides to.
const chord = (step, ...pitches) => pitches.map((pitch, n) => [step * n, 0.55, pitch]);
const SOUNDS = {
  turn: chord(0.16, 659, 880),
  roll: [0, 0.07, 0.16, 0.22].map((at, n) => [at, 0.04, 1500 - 230 * n, "triangle", 500]),
  miss: [[0.25, 0.18, 700, "sine", 250]],
  blow: [[0.25, 0.22, 260, "triangle", 50], [0.25, 0.06, 140, "square", 60]],
  healing: chord(0.1, 523, 784),
  fall: [[0.35, 0.6, 220, "triangle", 55]],
  triumph: chord(0.1, 523, 659, 784, 1047),
};

const isOn = (setting) => localStorage.getItem(setting) === "on";
let audio;

function wake() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or an iPhone on silent is mute
  (audio ??= new AudioContext()).resume();
}

export function sound(name) {
  wake();
  for (const [start, length, frequency, type, to = frequency] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(frequency, at).exponentialRampToValueAtTime(to, at + length);
    volume.gain.setValueAtTime(0.22, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

// Tones given to a sleeping device would all sound together at its next touch.
export function soundMoment(name) {
  if (isOn("moments-sound") && audio?.state === "running") sound(name);
}

// A browser lets a page make sound only once it has been touched, or opened by a touch.
function wakeIfWanted() {
  if (isOn("moments-sound") || isOn("fight-sound")) wake();
}
for (const touch of ["pointerup", "keyup"]) document.addEventListener(touch, wakeIfWanted);
if (isOn("moments-sound")) wake();

for (const box of document.querySelectorAll("[data-sound]")) {
  box.checked = isOn("moments-sound");
  box.addEventListener("change", () => {
    localStorage.setItem("moments-sound", box.checked ? "on" : "off");
    if (box.checked) sound("roll");
  });
}
