import Phaser from "phaser";

/** A scene whose tweens and waits can be awaited. */
export class TimedScene extends Phaser.Scene {
  /** Scales every duration. */
  pace = 1;
  private announce = (): void => {};
  readonly created = new Promise<void>((resolve) => {
    this.announce = resolve;
  });

  constructor(key: string) {
    super({ key, active: true });
  }

  create(): void {
    this.announce();
  }

  wait(milliseconds: number): Promise<void> {
    return new Promise((done) => this.time.delayedCall(milliseconds * this.pace, () => done()));
  }

  protected tween(targets: object, milliseconds: number, more: object): Promise<void> {
    return new Promise((done) => {
      this.tweens.add({ targets, duration: milliseconds * this.pace, ...more, onComplete: () => done() });
    });
  }

  async fade(way: "in" | "out", milliseconds = 220): Promise<void> {
    this.cameras.main.fadeEffect.start(way === "out", milliseconds * this.pace, 12, 10, 20, true);
    await this.wait(milliseconds);
  }
}
