// Short cues, synthesised so that nothing is downloaded. Off until the player asks.

import { rememberedToggle } from "./toggle.js";

const KEY = "tabuleiro.minas.sound.v1";
const PENTATONIC = [0, 2, 4, 7, 9];

const isOn = rememberedToggle("#sound", KEY, () => sounds.gem(3));
/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number} semitones from the C above middle C
 * @param {{ delay?: number, seconds?: number, wave?: OscillatorType, fallTo?: number }} [shape]
 */
function tone(semitones, { delay = 0, seconds = 0.25, wave = "triangle", fallTo } = {}) {
  if (!isOn()) return;
  audio ??= new AudioContext();
  audio.resume();
  const [from, to] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
  const voice = new OscillatorNode(audio, { type: wave });
  const volume = new GainNode(audio, { gain: 0 });
  voice.frequency.setValueAtTime(523.25 * 2 ** (semitones / 12), from);
  if (fallTo) voice.frequency.exponentialRampToValueAtTime(fallTo, to);
  volume.gain.setValueAtTime(0, from);
  volume.gain.linearRampToValueAtTime(0.14, from + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, to);
  voice.connect(volume).connect(audio.destination);
  voice.start(from);
  voice.stop(to);
}

export const sounds = {
  /** @param {number} found each gem rings a step higher than the last */
  gem(found) {
    tone(12 * Math.floor(found / 5) + PENTATONIC[found % 5] - 7);
  },
  mine() {
    tone(-17, { seconds: 0.5, wave: "sawtooth", fallTo: 40 });
  },
  win() {
    for (const [beat, semitones] of [0, 4, 7, 12].entries()) tone(semitones, { delay: beat / 14 });
  },
};
