// The sounds themselves, made on the spot. Each starts `after` so many seconds.

let audio = null;
let hiss = null;

// Browsers allow sound only from a tap or a key onwards, and not every key or touch counts.
export function wake() {
  if (navigator.userActivation?.hasBeenActive === false) return false;
  (audio ??= new AudioContext()).resume();
  return true;
}

function play(source, shaped, { after, lasts, loud }) {
  const start = audio.currentTime + after;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + 0.002);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
  shaped.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + lasts);
}

function note(pitch, { fallsTo = pitch, ...envelope }) {
  const start = audio.currentTime + envelope.after;
  const tone = new OscillatorNode(audio);
  tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(fallsTo, start + envelope.lasts);
  play(tone, tone, envelope);
}

function noise(frequency, envelope) {
  if (!hiss) {
    hiss = new AudioBuffer({ length: 4096, sampleRate: audio.sampleRate });
    hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  play(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2 })), envelope);
}

const varied = (pitch) => pitch * (0.92 + Math.random() * 0.16);

// The sound of a play: a tile on the table, and then against its neighbour.
export function clack(after) {
  noise(varied(2600), { after, lasts: 0.05, loud: 0.7 });
  note(varied(260), { after, lasts: 0.08, loud: 0.2, fallsTo: 140 });
  noise(varied(3800), { after: after + 0.035, lasts: 0.03, loud: 0.3 });
}

// The sound of a round's last tile: a crack, the boom of the table, and the other tiles jumping.
export function slam(after) {
  noise(2000, { after, lasts: 0.09, loud: 1 });
  noise(420, { after, lasts: 0.22, loud: 1 });
  note(200, { after, lasts: 0.32, loud: 0.5, fallsTo: 55 });
  for (const later of [0.08, 0.12, 0.19]) noise(varied(3200), { after: after + later, lasts: 0.04, loud: 0.25 });
}

// The sound of a pass: two knocks, not so low that a phone's speaker would lose them.
export function knock(after) {
  for (const rap of [after, after + 0.15]) {
    note(190, { after: rap, lasts: 0.11, loud: 0.35, fallsTo: 95 });
    noise(650, { after: rap, lasts: 0.06, loud: 0.7 });
  }
}

export function slide(after) {
  noise(varied(1300), { after, lasts: 0.2, loud: 0.22 });
}

export function rattle(lasts) {
  for (let after = 0; after < lasts; after += varied(0.06)) noise(varied(3000), { after, lasts: 0.04, loud: 0.2 });
}

export function chime(pitches, after, loud) {
  pitches.forEach((pitch, n) => note(pitch, { after: after + n * 0.11, lasts: 0.45, loud }));
}
