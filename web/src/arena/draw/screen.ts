import Phaser from "phaser";
import type { Point } from "sonmat";
import { addTextures } from "../art/textures.ts";
import { Easel } from "./easel.ts";

/** About this many pixels of art are in sight. They are zoomed by a whole number, to stay sharp. */
const SIGHT = { width: 360, height: 220 };
/** In seconds. A longer frame slows the game down instead, so the player misses no attack. */
const LONGEST_FRAME = 0.1;

export type Frame = (seconds: number, easel: Easel, camera: Phaser.Cameras.Scene2D.Camera) => void;

/** A Phaser canvas that fills an element. */
export class Screen {
  private readonly game: Phaser.Game;
  private camera: Phaser.Cameras.Scene2D.Camera | null = null;
  private isClosed = false;

  constructor(
    private readonly parent: HTMLElement,
    frame: Frame,
  ) {
    const scene = new Phaser.Scene("arena");
    const create = (): void => {
      addTextures(scene.textures);
      const [easel, camera] = [new Easel(scene), scene.cameras.main];
      this.camera = camera;
      scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
        if (this.isClosed) return;
        this.fit();
        frame(Math.min(LONGEST_FRAME, this.game.loop.rawDelta / 1000), easel, camera);
      });
    };
    this.game = new Phaser.Game({
      type: Phaser.CANVAS,
      parent,
      ...SIGHT,
      pixelArt: true,
      banner: false,
      autoFocus: false,
      backgroundColor: "#14121f",
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scale: { expandParent: false },
      scene: Object.assign(scene, { create }),
    });
  }

  /** The pixel of the scene at these shares of the screen's width and height. */
  pointed([across, down]: Point): Point {
    const { scrollX = 0, scrollY = 0, width = 0, height = 0 } = this.camera ?? {};
    return [scrollX + across * width, scrollY + down * height];
  }

  /** Phaser ends its game only with the next frame. */
  close(): void {
    this.isClosed = true;
    this.game.destroy(true);
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.parent;
    const zoom = Math.max(2, Math.round(Math.min(clientWidth / SIGHT.width, clientHeight / SIGHT.height)));
    const [width, height] = [Math.ceil(clientWidth / zoom) || 1, Math.ceil(clientHeight / zoom) || 1];
    const { scale } = this.game;
    if (width === scale.width && height === scale.height && zoom === scale.zoom) return;
    scale.resize(width, height);
    scale.setZoom(zoom);
  }
}
