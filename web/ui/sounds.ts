/** Its pitch in Hz, then in seconds when it starts and how long it takes to die away. */
type Tone = readonly [pitch: number, start: number, length: number];

const SOUNDS = {
  move: [[210, 0, 0.09]],
  capture: [
    [280, 0, 0.07],
    [160, 0.055, 0.13],
  ],
  notice: [[740, 0, 0.3]],
  win: [
    [500, 0.2, 0.4],
    [550, 0.42, 0.4],
    [600, 0.64, 0.8],
  ],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;

const VOLUME = 0.14;
const ATTACK_SECONDS = 0.005;
const SILENCE = 0.001;

let audio: AudioContext | undefined;

// Browsers let a page begin to make sound only while it handles a press.
for (const press of ["pointerup", "keydown"]) {
  addEventListener(press, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  });
}

export function playSound(sound: Sound): void {
  if (!audio) return;
  for (const [frequency, start, length] of SOUNDS[sound]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(VOLUME, at + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, at + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
