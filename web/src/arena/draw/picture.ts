import type Phaser from "phaser";
import type { BattleEvent } from "sonmat";
import type { Look } from "../art/looks.ts";
import type { Actor } from "../play/actor.ts";
import type { Layer, Layers } from "../play/layers.ts";
import type { Match } from "../play/match.ts";
import type { Easel } from "./easel.ts";
import { drawActor, drawGhost, drawHealth, drawPointer, drawShots } from "./figures.ts";
import { FollowCamera } from "./follow-camera.ts";
import { Numbers } from "./numbers.ts";
import { drawRibbon } from "./ribbons.ts";
import { type Box, drawScenery, floorOf } from "./scenery.ts";
import { drawBodies, drawSweep, drawTelegraph, SWEEP_SECONDS, type Sweep } from "./shapes.ts";
import { Sparks } from "./sparks.ts";

const FALL_SECONDS = 1.2;

/** Everything on the canvas for one match. */
export class Picture {
  private readonly sparks = new Sparks();
  private readonly numbers = new Numbers();
  private readonly shooters = new Map<number, Look | undefined>();
  private readonly floor: Box;
  private readonly followCamera: FollowCamera;
  private sweeps: Sweep[] = [];
  private fallen: { actor: Actor; at: number }[] = [];
  private drawnAt = 0;

  constructor(
    private readonly match: Match,
    private readonly layers: Layers,
    private readonly reducesMotion: boolean,
  ) {
    this.floor = floorOf(match);
    this.followCamera = new FollowCamera(match, this.floor);
  }

  hear(event: BattleEvent): void {
    const actor = "unit" in event ? this.match.actors.get(event.unit) : undefined;
    if (event.kind === "launch") this.shooters.set(event.shot, actor?.look);
    else if (event.kind === "projectile_end") this.shooters.delete(event.shot);
    else if (event.kind === "shape") this.sweeps.push({ ...event, isHostile: actor?.unit.side !== "a" });
    else if (event.kind === "fall" && actor) this.fallen.push({ actor, at: event.t });
    else if (event.kind === "revive") this.fallen = this.fallen.filter((own) => own.actor.unit.name !== event.unit);
    if (this.layers.sparks) this.sparks.hear(event, this.match);
    if (this.layers.numbers) this.numbers.hear(event, this.match);
  }

  /** Says which layers had something to show. */
  draw(easel: Easel, camera: Phaser.Cameras.Scene2D.Camera): Partial<Record<Layer, boolean>> {
    const { match, layers } = this;
    const { now } = match;
    const feel = match.battle.feel(now, layers.shake ? 1 : 0);
    const [ribbons, ghosts] = [layers.trails ? feel.ribbons : [], layers.ghosts ? feel.ghosts : []];

    easel.wipe();
    const sight = this.followCamera.aim(camera, match.lens.toScreen(feel.shake), now - this.drawnAt);
    drawScenery(easel, this.floor, sight, this.reducesMotion ? 0 : now);
    this.sweeps = this.sweeps.filter((sweep) => now - sweep.t < SWEEP_SECONDS);
    for (const sweep of this.sweeps) drawSweep(easel, match, sweep, layers.shapes);
    this.drawFallen(easel);
    for (const ghost of ghosts) {
      const actor = match.actors.get(ghost.unit);
      if (actor) drawGhost(easel, actor, ghost);
    }
    for (const ribbon of ribbons) drawRibbon(easel, ribbon);
    for (const actor of match.actors.values()) {
      if (actor.unit.side === "b") {
        drawTelegraph(easel, match, actor);
        drawPointer(easel, actor, sight);
      }
      drawActor(easel, actor, now, layers.sparks);
      if (actor !== match.heroActor) drawHealth(easel, actor);
    }
    drawShots(easel, match, (shot) => this.shooters.get(shot));
    if (layers.shapes) drawBodies(easel, match);
    // The lamp covers the time since the last frame, because a whole hit-stop can fall between two slow frames.
    const since = this.drawnAt;
    this.drawnAt = now;
    return {
      shake: feel.shake.some((offset) => offset !== 0),
      trails: ribbons.length > 0,
      ghosts: ghosts.length > 0,
      hitStop: [...match.actors.values()].some((actor) => actor.stoppedUntil > since),
      sparks: layers.sparks && this.sparks.draw(easel, now),
      numbers: layers.numbers && this.numbers.draw(easel, now, !this.reducesMotion),
      shapes: layers.shapes && this.sweeps.length > 0,
    };
  }

  private drawFallen(easel: Easel): void {
    this.fallen = this.fallen.filter(({ actor, at }) => {
      return actor.unit.name === this.match.hero?.name || this.match.now - at < FALL_SECONDS;
    });
    for (const { actor, at } of this.fallen) {
      const [age, side] = [this.match.now - at, Math.cos(actor.heading) < 0 ? -1 : 1];
      const body = easel.stamp(actor.look.body, actor.spot, actor.spot[1] - actor.look.height, [0.5, 0.8]);
      body.setScale(side, 1).setRotation((-side * Math.min(1, age * 6) * Math.PI) / 2);
      if (actor.unit.name !== this.match.hero?.name) body.setAlpha(Math.min(1, 2 * (1 - age / FALL_SECONDS)));
    }
  }
}
