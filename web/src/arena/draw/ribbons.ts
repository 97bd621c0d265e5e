import type { FeelFrame, Point } from "sonmat";
import { type Easel, trace } from "./easel.ts";

const COLOURS = { left: 0xffa23c, right: 0x56d8ff };

/** A canvas has no shaded triangles, so each quad of the strip is flat: a band that tapers, and a bright edge. */
export function drawRibbon({ air }: Easel, { hand, vertices }: FeelFrame["ribbons"][number]): void {
  const band = (colour: number, breadth: number, opacity: number): void => {
    let previous: Point[] = [];
    for (let index = 0; index < vertices.length; index += 2) {
      const [base, tip] = [vertices[index], vertices[index + 1]];
      if (!base || !tip) break;
      const [[x, y], [baseX, baseY], share] = [tip.position, base.position, breadth * tip.alpha];
      const inner: Point = [x + (baseX - x) * share, y + (baseY - y) * share];
      if (previous.length > 0) {
        air.fillStyle(colour, tip.alpha ** 1.5 * opacity);
        trace(air, [...previous, tip.position, inner]).fillPath();
      }
      previous = [inner, tip.position];
    }
  };
  band(COLOURS[hand], 0.95, 0.9);
  band(0xffffff, 0.2, 1);
}
