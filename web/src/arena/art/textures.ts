import type Phaser from "phaser";
import { DIGITS, INKS } from "./digits.ts";
import { coping, floor, glow, inlay, wall } from "./masonry.ts";
import { paint } from "./pixels.ts";
import { SPRITES } from "./sprites.ts";

/** The canvas renderer cannot tint, so each sprite also comes as a `/flash` and as a `/ghost`. */
export function addTextures(textures: Phaser.Textures.TextureManager): void {
  for (const [name, rows] of Object.entries(SPRITES)) {
    textures.addCanvas(name, paint(rows));
    textures.addCanvas(`${name}/flash`, paint(rows, "#ffffff"));
    textures.addCanvas(`${name}/ghost`, paint(rows, "#4a90ea", "#8ff0ff"));
  }
  for (const [ink, colour] of Object.entries(INKS)) {
    for (const [digit, rows] of DIGITS.entries()) textures.addCanvas(`${ink}/${digit}`, paint(rows, colour));
  }
  for (const [name, make] of Object.entries({ coping, floor, glow, inlay, wall })) textures.addCanvas(name, make());
}
