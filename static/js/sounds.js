// Soft sounds, made on the spot, and the button that mutes them.

import { post, room, table } from "./table.js";

let audio = null; // Made at the first tap or key, so that nothing can sound before it.

function note(pitch, { after = 0, lasts, loud, shape = "sine", fallsTo = pitch }) {
  const start = audio.currentTime + after;
  const tone = new OscillatorNode(audio, { type: shape });
  const volume = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(fallsTo, start + lasts);
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + 0.004);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + lasts);
}

function chime(pitches, loud) {
  pitches.forEach((pitch, n) => note(pitch, { after: 0.18 + n * 0.11, lasts: 0.45, loud }));
}

function sound(before, now) {
  if (Number(now.laid) > Number(before.laid)) {
    note(1500, { lasts: 0.04, loud: 0.12, shape: "triangle", fallsTo: 700 });
    note(240, { lasts: 0.09, loud: 0.22, fallsTo: 130 });
  } else if (Number(now.boneyard) < Number(before.boneyard)) {
    note(330, { lasts: 0.12, loud: 0.08, shape: "triangle", fallsTo: 480 });
  }
  if ("won" in now && !("won" in before)) chime([523, 659, 784, 1047], 0.09);
  else if (now.state === "turn" && before.state === "waiting") chime([659, 880], 0.04);
}

function showMute() {
  for (const mute of room.querySelectorAll(".mute")) mute.setAttribute("aria-pressed", room.dataset.sound === "off");
}

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume(), { capture: true });
}

room.addEventListener("click", ({ target }) => {
  if (!target.closest(".mute")) return;
  room.dataset.sound = room.dataset.sound === "on" ? "off" : "on";
  showMute();
  post(room.dataset.settings, { sound: room.dataset.sound }).catch(() => {});
});

document.addEventListener("table:drawn", ({ detail: { before } }) => {
  showMute();
  if (audio && before && room.dataset.sound === "on") sound(before, table().dataset);
});
