import type Phaser from "phaser";
import type { Point } from "sonmat";

/** The drawing order. Figures and shots come between `ground` and `air`: their depth is the screen's y at their feet. */
export const DEPTH = { floor: -3e6, walls: -2e6, ground: -1e6, air: 1e6, labels: 2e6 };

/** Breaks ties of depth, which would otherwise go by an image's place in earlier frames. */
const LATER_ON_TOP = 1e-6;

/** Draws each frame afresh, from a pool of images, so no image stays behind when its unit or shot has gone. */
export class Easel {
  /** Beneath every figure, and above them all. */
  readonly ground: Phaser.GameObjects.Graphics;
  readonly air: Phaser.GameObjects.Graphics;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(private readonly scene: Phaser.Scene) {
    this.ground = scene.add.graphics().setDepth(DEPTH.ground);
    this.air = scene.add.graphics().setDepth(DEPTH.air);
  }

  wipe(): void {
    for (const image of this.images) image.setVisible(false);
    this.used = 0;
    this.ground.clear();
    this.air.clear();
  }

  /** `origin` is the point of the texture that goes at the place, in shares of its size. */
  stamp(texture: string, [x, y]: Point, depth: number, origin: Point = [0.5, 0.5]): Phaser.GameObjects.Image {
    const image = this.images[this.used] ?? this.scene.add.image(0, 0, texture);
    this.images[this.used++] = image;
    image.setTexture(texture).setPosition(Math.round(x), Math.round(y));
    image.setDepth(depth + this.used * LATER_ON_TOP);
    image.setDisplayOrigin(Math.round(image.width * origin[0]), Math.round(image.height * origin[1]));
    return image.setVisible(true).setAlpha(1).setScale(1).setRotation(0);
  }
}

/** Makes a closed path, to be filled or stroked. */
export function trace(pen: Phaser.GameObjects.Graphics, points: Point[]): Phaser.GameObjects.Graphics {
  pen.beginPath();
  for (const [index, [x, y]] of points.entries()) index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y);
  return pen.closePath();
}
