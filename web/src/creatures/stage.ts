// Phaser, its images and its two scenes.

import Phaser from "phaser";
import type { Content } from "sonmat";
import { allImages, EFFECT_SIZE } from "./assets.ts";
import { BattleScene } from "./battle/scene.ts";
import { WorldScene } from "./world/scene.ts";

export interface Scenes {
  world: WorldScene;
  battleScene: BattleScene;
}

export function openStage(
  parent: HTMLElement,
  content: Content,
  files: Record<string, Uint8Array>,
): { game: Phaser.Game; ready: Promise<Scenes> } {
  const [world, battleScene] = [new WorldScene(), new BattleScene()];
  // The pictures are few and small, and a plain canvas needs no GPU.
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    parent,
    width: 480,
    height: 320,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    input: { keyboard: false, mouse: false, touch: false },
    scene: [world, battleScene],
  });

  const load = async (key: string, source: string, isStrip = false): Promise<void> => {
    const image = new Image();
    image.src = source;
    await image.decode().catch(() => Promise.reject(new Error(`The image ${key} is missing or damaged.`)));
    if (isStrip) game.textures.addSpriteSheet(key, image, { frameWidth: EFFECT_SIZE });
    else game.textures.addImage(key, image);
  };
  const loadTiles = async (name: string): Promise<void> => {
    const source = URL.createObjectURL(new Blob([new Uint8Array(files[name] ?? [])]));
    await load(name, source).finally(() => URL.revokeObjectURL(source));
  };
  const tileImages = Object.values(content.maps).flatMap((map) => map.tile_sets.flatMap((set) => set.image ?? []));

  const ready = Promise.all([world.created, battleScene.created]).then(async () => {
    const own = allImages().map(({ url, isStrip }) => load(url, url, isStrip));
    await Promise.all([...own, ...[...new Set(tileImages)].map(loadTiles)]);
    return { world, battleScene };
  });
  return { game, ready };
}
