import type Phaser from "phaser";
import type { Side } from "sonmat";
import { prefersReducedMotion } from "../../shared/game.ts";
import { image } from "../assets.ts";
import { TimedScene } from "../timed-scene.ts";

type Picture = Phaser.GameObjects.Image;

/** Where each side stands: on the platforms in the pictures of the ground. */
const FEET = { a: { x: 128, y: 224 }, b: { x: 352, y: 140 } };
const SCALE = 2;
const CHEST = 50;

/** Two creatures on a terrain's two layers. */
export class BattleScene extends TimedScene {
  private fighters: Partial<Record<Side, Picture>> = {};

  constructor() {
    super("battle");
  }

  setTerrain(terrain: string | null): void {
    this.clear();
    for (const role of ["backdrops", "grounds"] as const) this.add.image(0, 0, image(role, terrain)).setOrigin(0);
  }

  clear(): void {
    for (const child of [...this.children.list]) child.destroy();
    this.fighters = {};
    this.cameras.main.resetFX();
  }

  async sendIn(side: Side, species: string): Promise<void> {
    this.fighters[side]?.destroy();
    const { x, y } = FEET[side];
    const fighter = this.add.image(x + (side === "a" ? -90 : 90), y, image("battlers", species));
    this.fighters[side] = fighter
      .setOrigin(0.5, 1)
      .setScale(SCALE)
      .setAlpha(0)
      .setFlipX(side === "a");
    await this.tween(fighter, 320, { x, alpha: 1, ease: "Quad.easeOut" });
    if (prefersReducedMotion()) return;
    this.tweens.add({
      targets: fighter,
      scaleY: SCALE * 1.03,
      duration: side === "a" ? 760 : 880,
      yoyo: true,
      repeat: -1,
    });
  }

  withdraw(side: Side): Promise<void> {
    return this.move(side, 260, { x: side === "a" ? "-=90" : "+=90", alpha: 0 });
  }

  fall(side: Side): Promise<void> {
    return this.move(side, 380, { y: "+=26", alpha: 0, ease: "Quad.easeIn" });
  }

  lunge(side: Side): Promise<void> {
    const [x, y] = side === "a" ? ["+=30", "-=12"] : ["-=30", "+=12"];
    return this.move(side, 110, { x, y, yoyo: true, ease: "Quad.easeOut" });
  }

  hop(side: Side): Promise<void> {
    return this.move(side, 110, { y: "-=10", yoyo: true });
  }

  flinch(side: Side, isHard: boolean): Promise<void> {
    if (prefersReducedMotion()) return this.wait(240);
    if (isHard) this.cameras.main.shake(200 * this.pace, 0.012);
    return this.move(side, 60, { alpha: 0.25, x: side === "a" ? "-=6" : "+=6", yoyo: true, repeat: 1 });
  }

  async animate(side: Side, key: string): Promise<void> {
    const effect = this.add.image(FEET[side].x, FEET[side].y - CHEST, image("animations", key), 0).setScale(SCALE);
    const last = effect.texture.getFrameNames().length - 1;
    const progress = { frame: 0 };
    await this.tween(progress, 480, { frame: last, onUpdate: () => effect.setFrame(Math.round(progress.frame)) });
    effect.destroy();
  }

  /** A number that floats up from a creature. */
  float(side: Side, text: string, color: string): void {
    const style = { fontFamily: "Galmuri11", fontSize: 24, color, stroke: "#14121f", strokeThickness: 5 };
    const figure = this.add.text(FEET[side].x, FEET[side].y - CHEST * 1.4, text, style).setOrigin(0.5);
    void this.tween(figure, 800, { y: "-=26", ease: "Cubic.easeOut" }).then(() => figure.destroy());
  }

  async throwOrb(at: Side, isCaught: boolean): Promise<void> {
    const { x, y } = FEET[at];
    const orb = this.add.graphics({ x: FEET.a.x, y: FEET.a.y - CHEST });
    orb.fillStyle(0x3a2438).fillCircle(0, 0, 11).fillStyle(0xffb03a).fillCircle(0, 0, 9);
    orb.fillStyle(0xfff3c4).fillCircle(-2, -2, 4).fillStyle(0x3a2438).fillRect(-4, -14, 8, 5);
    await this.tween(orb, 420, { x, y: { value: y - CHEST * 1.6, ease: "Back.easeOut" }, angle: 720 });
    await this.move(at, 200, { scaleX: 0, alpha: 0 });
    await this.tween(orb, 320, { y: y - 16, ease: "Bounce.easeOut" });
    await this.tween(orb, 170, { angle: { from: -20, to: 20 }, yoyo: true, repeat: isCaught ? 2 : 1 });
    if (isCaught) return this.tween(orb, 160, { angle: 0, scale: 1.3, yoyo: true });
    orb.destroy();
    await this.move(at, 160, { scaleX: SCALE, alpha: 1 });
  }

  private async move(side: Side, milliseconds: number, change: object): Promise<void> {
    const fighter = this.fighters[side];
    if (fighter) await this.tween(fighter, milliseconds, change);
  }
}
