import type { Pad, Press } from "./pad.ts";

/** Keeps one press that comes during a step, so that a quick tap is not lost. */
export class Presses {
  private kept: Press | undefined;
  private wake = (): void => {};
  readonly stop: () => void;

  constructor(private readonly pad: Pad) {
    this.stop = pad.listen((press, isRepeat) => isRepeat || this.hear(press));
  }

  hear(press: Press): void {
    this.kept = press;
    this.wake();
  }

  forget(): void {
    this.kept = undefined;
  }

  async next(): Promise<Press> {
    const press = this.kept ?? this.pad.direction();
    this.forget();
    if (press) return press;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    return this.next();
  }
}
