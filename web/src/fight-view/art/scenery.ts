import { blankCanvas } from "../../shared/pixel-art.ts";
import { type Scene, sceneOf } from "./scenes.ts";

const [WIDTH, HEIGHT, HORIZON] = [192, 64, 47];

/** Fills a rectangle, by default one pixel. */
type Dab = (colour: string, x: number, y: number, width?: number, height?: number) => void;

const painted = new Map<Scene, string>();

/** The URL of a picture that repeats from left to right. */
export function backdrop(area: string | null): string {
  const scene = sceneOf(area);
  const url = painted.get(scene) ?? paint(scene);
  painted.set(scene, url);
  return url;
}

function paint(scene: Scene): string {
  const pen = blankCanvas(WIDTH, HEIGHT);
  const dab: Dab = (colour, x, y, width = 1, height = 1) => {
    pen.fillStyle = colour;
    // What runs off one edge comes in at the other.
    for (const shift of [-WIDTH, 0, WIDTH]) pen.fillRect(Math.round(x + shift), Math.round(y), width, height);
  };
  for (const layer of [drawSky, drawOverhead, drawRidges, drawPines, drawGround, drawCampsite]) layer(dab, scene);
  return pen.canvas.toDataURL();
}

/** A number from 0 to 1 that looks random, and is the same each time. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 127.1 + salt * 311.7) * 9631.3) % 1;
}

function drawSky(dab: Dab, { sky, orb }: Scene): void {
  sky.forEach((colour, band) => {
    const top = band * 8;
    dab(colour, 0, top, WIDTH, HEIGHT);
    for (let x = 0; x < WIDTH; x += 2) dab(colour, x, top - 1);
  });
  for (let y = -4; orb && y <= 4; y++) {
    const half = Math.round(Math.sqrt(20 - y * y));
    dab(orb, WIDTH / 2 - half, 12 + y, half * 2);
  }
}

function drawOverhead(dab: Dab, { overhead }: Scene): void {
  const count = { clouds: 6, stars: 50, stalactites: 30 }[overhead];
  for (let index = 0; index < count; index++) {
    const [x, size] = [((index + scatter(index, 1)) / count) * WIDTH, scatter(index, 2)];
    if (overhead === "stars") dab(index % 4 ? "#8d88c4" : "#f4efd0", x, size * 28);
    else if (overhead === "stalactites") {
      for (let half = 1; half <= 3; half++)
        dab("#120a17", x - half, 0, half * 2 - 1, Math.round((5 + size * 14) / half));
    } else {
      const y = 6 + size * 18;
      dab("#ffffff70", x, y, 19, 2);
      dab("#ffffff90", x + 3, y - 2, 12, 2);
      dab("#ffffff90", x + 6, y - 3, 5, 1);
    }
  }
}

function drawRidges(dab: Dab, { ridges }: Scene): void {
  ridges.forEach(({ colour, height, isJagged, cap }, depth) => {
    const wave = (angle: number): number => (isJagged ? Math.asin(Math.sin(angle)) / 1.57 : Math.sin(angle));
    for (let x = 0; x < WIDTH; x++) {
      const turn = (x / WIDTH) * 2 * Math.PI;
      const rise = Math.round(height * (0.62 + 0.26 * wave(turn * 4 + depth * 2) + 0.14 * wave(turn * 7 + depth)));
      dab(colour, x, HORIZON - rise, 1, rise);
      const snow = rise - Math.round(height * 0.68) + (x % 3);
      if (cap && snow > 1) dab(cap, x, HORIZON - rise, 1, snow);
    }
  });
}

function drawPines(dab: Dab, { pines }: Scene): void {
  for (let index = 0; pines && index < pines.count; index++) {
    const x = Math.round(((index + scatter(index, 3)) / pines.count) * WIDTH);
    const height = Math.round(pines.height * (0.6 + 0.4 * scatter(index, 4)));
    dab("#3a2a2c", x - 1, HORIZON - 2, 2, 2);
    for (let row = 0; row < height; row++) {
      const [half, y] = [1 + Math.floor(row / 6 + (row % 4) * 0.7), HORIZON - 2 - height + row];
      dab(pines.lit, x - half, y, half);
      dab(pines.shaded, x, y, half);
    }
  }
}

function drawGround(dab: Dab, { ground: [grass, path, speck] }: Scene): void {
  dab(grass, 0, HORIZON, WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x += 3) {
    dab(path, x, HORIZON + 5 + scatter(x, 5) * 1.4, 3, 8);
    dab(scatter(x, 6) < 0.35 ? speck : "#00000020", x, HORIZON + 1 + scatter(x, 7) * 15, x % 2 ? 1 : 2);
  }
}

function drawCampsite(dab: Dab, { hasCampsite }: Scene): void {
  if (!hasCampsite) return;
  const [tent, fire, floor] = [WIDTH / 2 + 32, WIDTH / 2 + 2, HORIZON + 10];
  for (let row = 0; row < 20; row++) {
    const [y, door] = [floor - 23 + row, Math.floor((row - 5) / 3)];
    dab("#d9a566", tent - row - 1, y, row + 1);
    dab("#96643f", tent, y, row + 1);
    if (door > 0) dab("#2a1a26", tent - door, y, door * 2);
  }
  for (const half of [14, 11, 7]) dab("#f7924526", fire - half, floor - half / 4, half * 2, Math.round(half / 2));
  dab("#69422f", fire - 4, floor - 1, 9, 2);
  for (const [colour, height] of [
    ["#e2504a", 10],
    ["#f79245", 7],
    ["#ffd35c", 4],
  ] as const) {
    for (let x = -3; x <= 3; x++) {
      const flame = height - Math.abs(x) * 2 - (x > 0 ? 1 : 0);
      if (flame > 0) dab(colour, fire + x, floor - 1 - flame, 1, flame);
    }
  }
}
