import type Phaser from "phaser";
import type { Direction, Point, Tile } from "sonmat";
import { character } from "../assets.ts";
import { frameOf } from "./sheet.ts";

/** Someone on the map, whose feet are on the tile that they take up. */
export class Walker {
  readonly sprite: Phaser.GameObjects.Image;
  private readonly index: number;
  private stride = 0;

  constructor(
    scene: Phaser.Scene,
    key: string | null,
    private readonly tileSize: Point,
    tile: Tile,
    private facing: Direction,
  ) {
    const { url, index } = character(key);
    const { x, y } = this.feetAt(tile);
    this.index = index;
    this.sprite = scene.add.image(x, y, url).setDepth(y);
    this.draw();
  }

  feetAt([column, row]: Tile): { x: number; y: number } {
    return { x: (column + 0.5) * this.tileSize[0], y: (row + 1) * this.tileSize[1] };
  }

  face(facing: Direction): void {
    this.facing = facing;
    this.draw();
  }

  halfStep(): void {
    this.stride += 1;
    this.draw();
  }

  private draw(): void {
    const { texture } = this.sprite;
    const { width, height } = texture.getSourceImage();
    const part = frameOf({ url: texture.key, width, height }, this.index, this.facing, this.stride);
    const name = `${part.x},${part.y}`;
    if (!texture.has(name)) texture.add(name, 0, part.x, part.y, part.width, part.height);
    this.sprite.setFrame(name).setOrigin(0.5, 1).setDepth(this.sprite.y);
  }
}
