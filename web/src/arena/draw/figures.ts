import type { FeelFrame, Point } from "sonmat";
import type { Look } from "../art/looks.ts";
import { SPRITES } from "../art/sprites.ts";
import { type Actor, WEAPON_LENGTH } from "../play/actor.ts";
import { SLANT } from "../play/lens.ts";
import type { Match } from "../play/match.ts";
import { DEPTH, type Easel } from "./easel.ts";
import type { Box } from "./scenery.ts";

const FLASH = 0.07;
const FADE_IN = 0.3;
const FEET: Point = [0.5, 1];

/** A figure without its weapons. */
interface Body {
  look: Look;
  at: Point;
  depth: number;
  /** 1 to face right, and -1 left. */
  side: number;
  stride: number | null;
  skin: "" | "/flash" | "/ghost";
  alpha: number;
}

function drawBody(easel: Easel, { look, at: [x, y], depth, side, stride, skin, alpha }: Body, now: number): void {
  for (const leg of [-1, 1]) {
    const [step, lift] = stride === null ? [0, 0] : [Math.sin(stride) * leg, Math.max(0, Math.cos(stride) * leg)];
    const across = side * look.girth * (leg * (stride === null ? 0.4 : 0.15) + step * 0.5);
    const foot = easel.stamp(look.foot + skin, [x + across, y + 2 - lift * 2], depth, FEET);
    foot.setScale(side, 1).setAlpha(alpha);
  }
  const bob = Math.round(stride === null ? 0.5 + 0.5 * Math.sin(now * 4) : Math.abs(Math.sin(stride)));
  const crown = y - look.height + bob - 1;
  if (look.tail) {
    const droop = stride === null ? 0.9 + 0.1 * Math.sin(now * 3) : 0.25 * Math.sin(stride * 2);
    const tail = easel.stamp(look.tail + skin, [x - side * 3, crown + 11], depth, [0, 0.5]);
    tail.setScale(-side, 1).setAlpha(alpha);
    tail.setRotation(-side * droop);
  }
  const trunk = easel.stamp(look.body + skin, [x, crown], depth + 0.01, [0.5, 0]);
  trunk.setScale(side, 1).setAlpha(alpha);
}

export function drawActor(easel: Easel, actor: Actor, now: number, flashes: boolean): void {
  const { look, spot, stride } = actor;
  const skin = flashes && now - actor.struckAt < FLASH ? "/flash" : "";
  const alpha = actor.enteredAt > 0 ? Math.min(1, (now - actor.enteredAt) / FADE_IN) : 1;
  const side = Math.cos(actor.bearing) < -0.01 ? -1 : 1;
  const [x, y] = [Math.round(spot[0]), Math.round(spot[1])];
  easel.ground.fillStyle(0x14121f, 0.4 * alpha).fillEllipse(x, y + 1, look.girth * 2.4, look.girth * 1.1, 12);
  drawBody(easel, { look, at: actor.stance, depth: spot[1], side, stride, skin, alpha }, now);

  for (const hand of ["left", "right"] as const) {
    const weapon = look[hand];
    if (!weapon) continue;
    const { base, tip, isBehind } = actor.grip(hand);
    const [across, down] = [tip[0] - base[0], tip[1] - base[1]];
    const image = easel.stamp(weapon + skin, base, spot[1] + (isBehind ? -0.02 : 0.02), [0.12, 0.5]);
    image.setRotation(Math.atan2(down, across)).setAlpha(alpha);
    image.setScale(Math.max(0.7, Math.hypot(across, down) / WEAPON_LENGTH), across < 0 ? -1 : 1);
  }

  if (actor.windows.has("parry")) {
    const size = look.height * 1.5;
    easel.air.lineStyle(1, 0xffd76a, 0.9).strokeEllipse(x, y - look.height / 2, size, size);
    easel.air.fillStyle(0xffd76a, 0.15).fillEllipse(x, y - look.height / 2, size, size);
  }
}

export function drawGhost(easel: Easel, { look }: Actor, ghost: FeelFrame["ghosts"][number]): void {
  const { position: at, facing, time, alpha } = ghost;
  const side = facing[0] < 0 ? -1 : 1;
  drawBody(easel, { look, at, depth: at[1] - 1, side, stride: time * 17, skin: "/ghost", alpha: alpha * 0.8 }, time);
}

export function drawHealth(easel: Easel, { look, spot, unit }: Actor): void {
  const { value, max } = unit.resources.hp;
  if (value >= max) return;
  const [x, y, width] = [Math.round(spot[0]) - look.girth, Math.round(spot[1]) - look.height - 6, look.girth * 2];
  easel.air.fillStyle(0x1a1423).fillRect(x - 1, y - 1, width + 2, 4);
  easel.air.fillStyle(unit.side === "a" ? 0x6fd37a : 0xff6b6b).fillRect(x, y, Math.ceil((width * value) / max), 2);
}

const POINTER_INSET = 6;

/** An arrow at the edge of the screen, toward an enemy that is out of sight. */
export function drawPointer(easel: Easel, { spot, look }: Actor, sight: Box): void {
  const [x, y] = [spot[0], spot[1] - look.height / 2];
  const within = (value: number, least: number, most: number): number =>
    Math.min(Math.max(value, least + POINTER_INSET), most - POINTER_INSET);
  const at: Point = [within(x, sight.left, sight.right), within(y, sight.top, sight.bottom)];
  if (Math.hypot(x - at[0], y - at[1]) < POINTER_INSET + look.girth) return;
  easel.stamp("pointer", at, DEPTH.labels).setRotation(Math.atan2(y - at[1], x - at[0]));
}

const SHOT_HEIGHT = 9;

/** `lookOf` gives the look of whoever launched a shot. */
export function drawShots(easel: Easel, match: Match, lookOf: (shot: number) => Look | undefined): void {
  for (const { shot, drawn, facing } of match.view.is_over ? [] : match.view.projectiles) {
    const [x, y] = match.lens.toScreen(drawn);
    const sprite = lookOf(shot)?.shot ?? "orb";
    const [across, down] = [facing[0], -facing[1] * SLANT];
    const girth = SPRITES[sprite].length;
    easel.ground.fillStyle(0x14121f, 0.35).fillEllipse(x, y, 8, 3, 8);
    for (const behind of [1, 2, 3]) {
      const [atX, atY] = [x - across * (3 + behind * 4), y - SHOT_HEIGHT - down * (3 + behind * 4)];
      easel.air.fillStyle(sprite === "orb" ? 0xa56be0 : 0xf8f4ea, 0.6 - behind * 0.15);
      easel.air.fillCircle(atX, atY, girth / (2 + behind * 0.6));
    }
    easel.stamp(sprite, [x, y - SHOT_HEIGHT], y).setRotation(Math.atan2(down, across));
  }
}
