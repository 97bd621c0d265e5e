import type { Point } from "sonmat";
import { COPING, FLOOR_TILE, WALL_TILE } from "../art/masonry.ts";
import type { Match } from "../play/match.ts";
import { DEPTH, type Easel } from "./easel.ts";

/** In pixels. Where the arena has no wall, its edge is infinitely far. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const CORNER: Point = [0, 0];
/** A unit's middle can reach the arena's edge, so the walls stand back by about half a body. */
const ELBOW_ROOM: Point = [10, 6];
const NIGHT = 0x14121f;

export function floorOf({ catalog, lens }: Match): Box {
  const [x, y] = lens.toScreen([(catalog.space?.width ?? Infinity) / 2, (catalog.space?.height ?? Infinity) / 2]);
  const [right, bottom] = [Math.round(x) + ELBOW_ROOM[0], Math.round(-y) + ELBOW_ROOM[1]];
  return { left: -right, top: -bottom, right, bottom };
}

/** The starts of the tiles of a row that cover a stretch. */
function tiles(from: number, to: number, size: number, offset = 0): number[] {
  const first = Math.floor((from - offset) / size) * size + offset;
  return Array.from({ length: Math.max(0, Math.ceil((to - first) / size)) }, (_, index) => first + index * size);
}

/** Draws only what is in sight, since an arena can be of any size. */
export function drawScenery(easel: Easel, floor: Box, sight: Box, now: number): void {
  for (const y of tiles(sight.top, sight.bottom, FLOOR_TILE.height)) {
    for (const x of tiles(sight.left, sight.right, FLOOR_TILE.width)) easel.stamp("floor", [x, y], DEPTH.floor, CORNER);
  }
  easel.stamp("inlay", [0, 0], DEPTH.floor + 1);

  const crest = floor.top - WALL_TILE.height;
  const [left, right] = [Math.max(floor.left, sight.left), Math.min(floor.right, sight.right)];
  if (floor.top > sight.top - WALL_TILE.height) {
    for (const x of tiles(left - WALL_TILE.width / 2, right, WALL_TILE.width, -7)) drawBay(easel, [x, crest], now);
    easel.ground.fillStyle(NIGHT, 0.3).fillRect(left, floor.top, right - left, 5);
  }

  // The tiles run on past the walls, where the night covers them.
  const cover = (x: number, y: number, toX: number, toY: number): void => {
    if (toX > x && toY > y) easel.ground.fillStyle(NIGHT).fillRect(x, y, toX - x, toY - y);
  };
  cover(sight.left, sight.top, sight.right, crest);
  cover(sight.left, floor.bottom, sight.right, sight.bottom);
  cover(sight.left, sight.top, floor.left, sight.bottom);
  cover(floor.right, sight.top, sight.right, sight.bottom);

  const cap = (x: number, y: number): unknown => easel.stamp("coping", [x, y], DEPTH.ground + 1, CORNER);
  for (const y of [crest - COPING, floor.bottom].filter(Number.isFinite)) {
    for (const x of tiles(left, right, COPING)) cap(x, y);
  }
  const [top, bottom] = [Math.max(crest - COPING, sight.top), Math.min(floor.bottom + COPING, sight.bottom)];
  for (const x of [floor.left - COPING, floor.right].filter(Number.isFinite)) {
    for (const y of tiles(top, bottom, COPING, Number.isFinite(floor.bottom) ? floor.bottom : 0)) cap(x, y);
  }
}

/** A stretch of the far wall, with a banner between two torches. */
function drawBay(easel: Easel, [x, y]: Point, now: number): void {
  easel.stamp("wall", [x, y], DEPTH.walls, CORNER);
  easel.stamp("banner", [x + 71, y + 17], DEPTH.walls + 1);
  for (const across of [x + 39, x + 103]) {
    const flicker = Math.sin(now * 11 + across);
    easel.stamp("sconce", [across, y + 22], DEPTH.walls + 1);
    easel.stamp("flame", [across, y + 20], DEPTH.walls + 2, [0.5, 1]).setScale(1, 1.1 + 0.2 * flicker);
    easel.stamp("glow", [across, y + 24], DEPTH.walls + 3).setAlpha(0.9 + 0.1 * flicker);
  }
}
