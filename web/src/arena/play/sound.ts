import type { BattleEvent } from "sonmat";
import { isFromStatus } from "../../shared/battle.ts";
import type { Match } from "./match.ts";

/** A wave, or filtered noise, that glides from one pitch to another as it dies away. */
type Voice = [
  wave: OscillatorType | "noise",
  from: number,
  to: number,
  seconds: number,
  volume: number,
  delay?: number,
];

const tune = (...pitches: number[]): Voice[] =>
  pitches.map((pitch, index) => ["triangle", pitch, pitch, 0.3, 0.4, index * 0.12]);

const BLIP: Voice[] = [["triangle", 700, 350, 0.1, 0.3]];

/** By the `asset` of a pack's `sound` and `effect` rows. */
const CUES: Record<string, Voice[]> = {
  swish: [["noise", 900, 4200, 0.13, 0.5]],
  rush: [["noise", 2400, 300, 0.3, 0.6]],
  smoke: [["noise", 500, 1800, 0.2, 0.3]],
  clang: [
    ["square", 1320, 1280, 0.25, 0.15],
    ["triangle", 2090, 2050, 0.45, 0.3],
  ],
  roar: [
    ["sawtooth", 130, 55, 0.8, 0.45],
    ["noise", 500, 150, 0.8, 0.6],
  ],
  shockwave: [
    ["sine", 110, 30, 0.45, 0.9],
    ["noise", 700, 90, 0.4, 0.7],
  ],
};

/** The sounds of events that every pack has. */
const STOCK = {
  hit: [
    ["noise", 2600, 500, 0.08, 0.7],
    ["sine", 190, 60, 0.11, 0.7],
  ],
  critical: [
    ["noise", 4200, 600, 0.14, 0.8],
    ["sine", 170, 40, 0.2, 0.9],
    ["square", 1500, 900, 0.09, 0.1],
  ],
  hurt: [["sawtooth", 220, 70, 0.18, 0.4]],
  launch: [["noise", 3000, 6000, 0.08, 0.3]],
  fall: [["square", 240, 45, 0.28, 0.18]],
  wave: tune(294, 392),
  won: tune(392, 494, 587, 784),
  lost: tune(330, 262, 196),
} satisfies Record<string, Voice[]>;

function voicesOf(event: BattleEvent, match: Match): Voice[] | undefined {
  switch (event.kind) {
    case "sound":
      return CUES[match.asset(event.effect)] ?? BLIP;
    case "effect":
      return CUES[match.asset(event.effect)];
    case "hit":
      if (isFromStatus(event)) return undefined;
      return event.target === match.hero?.name ? STOCK.hurt : STOCK[event.critical ? "critical" : "hit"];
    case "launch":
    case "fall":
    case "wave":
      return STOCK[event.kind];
    case "end":
      return event.winner === "a" ? STOCK.won : STOCK.lost;
    default:
      return undefined;
  }
}

/** The seconds before a sound may play again, so that a blow on five enemies is not five times as loud. */
const LEAST_GAP = 0.04;
const MASTER_VOLUME = 0.3;

export class Sound {
  private audio: { context: AudioContext; noise: AudioBuffer } | null = null;
  private readonly playedAt = new Map<Voice[], number>();

  /** Browsers only let sound start from a click or a key. */
  wake(): void {
    if (typeof AudioContext === "undefined") return;
    if (!this.audio) {
      const context = new AudioContext();
      const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
      this.audio = { context, noise };
    }
    void this.audio.context.resume().catch(() => {});
  }

  /** Says whether the event has a sound. */
  hear(event: BattleEvent, match: Match): boolean {
    const voices = voicesOf(event, match);
    if (voices && this.audio?.context.state === "running") {
      const { context, noise } = this.audio;
      if (context.currentTime - (this.playedAt.get(voices) ?? -1) < LEAST_GAP) return true;
      this.playedAt.set(voices, context.currentTime);
      for (const voice of voices) playVoice(context, noise, voice);
    }
    return voices !== undefined;
  }

  close(): void {
    void this.audio?.context.close();
    this.audio = null;
  }
}

function playVoice(
  context: AudioContext,
  noise: AudioBuffer,
  [wave, from, to, seconds, volume, delay = 0]: Voice,
): void {
  const start = context.currentTime + delay;
  const shaper =
    wave === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type: wave });
  const source = shaper instanceof OscillatorNode ? shaper : new AudioBufferSourceNode(context, { buffer: noise });
  const envelope = new GainNode(context);
  if (source !== shaper) source.connect(shaper);
  shaper.connect(envelope).connect(context.destination);
  shaper.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  envelope.gain.setValueAtTime(volume * MASTER_VOLUME, start).exponentialRampToValueAtTime(0.001, start + seconds);
  source.start(start);
  source.stop(start + seconds);
}
