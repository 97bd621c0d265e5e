import Phaser from "phaser";
import type { Content, Direction, Position, WorldMap } from "sonmat";
import { TimedScene } from "../timed-scene.ts";
import { Walker } from "./walker.ts";

const STEP_TIME = 190;
/** The tiles that fit across the screen. */
const TILES_ACROSS = 20;
const OPPOSITE = { down: "up", up: "down", left: "right", right: "left" } as const;

/** A map, the people on it, and the player. */
export class WorldScene extends TimedScene {
  private player: Walker | null = null;
  private people = new Map<string, Walker>();
  private tiles: Phaser.Tilemaps.Tilemap | null = null;

  constructor() {
    super("world");
  }

  enter(content: Content, position: Position): void {
    const map = content.maps[position.map];
    this.tiles?.destroy();
    for (const child of [...this.children.list]) child.destroy();
    if (!map) return;
    this.tiles = this.lay(map);
    const walker = ({ id, is_trainer, tile, facing }: WorldMap["people"][number]): [string, Walker] => {
      const sprite = (is_trainer ? content.trainers : content.npcs)[id]?.sprite ?? id;
      return [id, new Walker(this, sprite, map.tile_size, tile, facing)];
    };
    this.people = new Map(map.people.map(walker));
    this.player = new Walker(this, "player", map.tile_size, position.tile, position.facing);
    const { widthInPixels, heightInPixels, tileWidth } = this.tiles;
    this.cameras.main
      .setZoom(Math.round(this.scale.width / TILES_ACROSS / tileWidth) || 1)
      .setBounds(0, 0, widthInPixels, heightInPixels)
      .startFollow(this.player.sprite, true);
  }

  face(facing: Direction): void {
    this.player?.face(facing);
  }

  async walk({ tile, facing }: Position): Promise<void> {
    const { player } = this;
    if (!player) return;
    player.face(facing);
    player.halfStep();
    const arrived = this.tween(player.sprite, STEP_TIME, player.feetAt(tile));
    await this.wait(STEP_TIME / 2);
    player.halfStep();
    await arrived;
    player.face(facing);
  }

  turnToPlayer(person: string, playerFacing: Direction): void {
    this.people.get(person)?.face(OPPOSITE[playerFacing]);
  }

  private lay(map: WorldMap): Phaser.Tilemaps.Tilemap {
    const [[width, height], [tileWidth, tileHeight]] = [map.size, map.tile_size];
    const tiles = this.make.tilemap({ width, height, tileWidth, tileHeight });
    const sets = map.tile_sets.flatMap(
      ({ image, first, margin, spacing }) =>
        (image && tiles.addTilesetImage(image, image, tileWidth, tileHeight, margin, spacing, first)) || [],
    );
    map.layers.forEach((cells, number) => {
      const layer = tiles.createBlankLayer(String(number), sets)?.setDepth(number - map.layers.length);
      cells.forEach((cell, place) => {
        const { gid, rotation, flipped } = Phaser.Tilemaps.Parsers.Tiled.ParseGID(cell);
        if (!layer || !sets.some((set) => set.containsTileIndex(gid))) return;
        const tile = layer.putTileAt(gid, place % width, Math.floor(place / width), false);
        if (tile) [tile.rotation, tile.flipX] = [rotation, flipped];
      });
    });
    return tiles;
  }
}
