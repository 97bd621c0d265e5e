import { button } from "./controls.ts";

export const TICK_SECONDS = 0.2;
const SPEEDS = [1, 2, 4];
/** A hidden tab's timer may fire once a minute. Longer gaps, as when the computer sleeps, are not made up for. */
const MOST_OWED = 60 / TICK_SECONDS;

/** Calls `step` for each tick that is due, and then `draw` once. */
export class Ticker {
  private speed = 1;
  private last = performance.now();
  private readonly timer = setInterval(() => this.wake(), TICK_SECONDS * 1000);
  private isStopped = false;

  constructor(
    private readonly step: () => void,
    private readonly draw: () => void,
  ) {}

  private wake(): void {
    const now = performance.now();
    const owed = Math.min(MOST_OWED, Math.max(1, Math.round((now - this.last) / 1000 / TICK_SECONDS)));
    this.last = now;
    for (let left = owed * this.speed; left > 0 && !this.isStopped; left--) this.step();
    this.draw();
  }

  speedButtons(): HTMLElement[] {
    const choose = (speed: number): void => {
      this.speed = speed;
      this.draw();
    };
    return SPEEDS.map((speed) =>
      button(`speed-${speed}`, () => choose(speed), { isOn: speed === this.speed }, `×${speed}`),
    );
  }

  stop(): void {
    this.isStopped = true;
    clearInterval(this.timer);
  }
}
