// Quiet sounds, made on the spot. Python names one only while the player has them switched on.

const WIN_NOTES_HZ = [523.25, 659.25, 783.99, 1046.5];

/** @type {AudioContext | undefined} */
let audio;

/** @type {Record<string, (audio: AudioContext, at: number) => void>} */
const SOUNDS = {
  card(audio, at) {
    rustle(audio, at, 1800, 0.05, 0.16);
    tone(audio, at, 170, 0.07, 0.1);
  },
  draw(audio, at) {
    rustle(audio, at, 3200, 0.07, 0.09);
    rustle(audio, at + 0.045, 2400, 0.06, 0.09);
  },
  win(audio, at) {
    WIN_NOTES_HZ.forEach((pitch, index) => {
      tone(audio, at + 0.2 + 0.11 * index, pitch, 0.9, 0.07);
    });
  },
};

/** @param {string} name */
export function playSound(name) {
  // Opening the audio device is slow, so the cards move first.
  setTimeout(() => {
    audio ??= openAudio();
    if (audio) SOUNDS[name](audio, audio.currentTime);
  });
}

function openAudio() {
  if (typeof AudioContext !== "function") return undefined;
  const opened = new AudioContext();
  // Browsers allow sound only once a finger has lifted, and iOS suspends it after every call.
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => opened.state !== "running" && opened.resume());
  }
  return opened;
}

/** @typedef {(audio: AudioContext, at: number, hz: number, seconds: number, volume: number) => void} Voice */

/** @type {Voice} Noise around a pitch, as of paper. */
function rustle(audio, at, hz, seconds, volume) {
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hz, Q: 0.8 });
  source.connect(filter).connect(fading(audio, at, seconds, volume));
  source.start(at);
}

/** @type {Voice} */
function tone(audio, at, hz, seconds, volume) {
  const source = new OscillatorNode(audio, { frequency: hz });
  source.connect(fading(audio, at, seconds, volume));
  source.start(at);
  source.stop(at + seconds);
}

/** @type {(audio: AudioContext, at: number, seconds: number, volume: number) => AudioNode} */
function fading(audio, at, seconds, volume) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + 0.004); // A sudden start would click.
  node.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
  node.connect(audio.destination);
  return node;
}
