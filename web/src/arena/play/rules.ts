import { Pack } from "sonmat";
import type { Launch } from "../../shared/game.ts";

/** Hit-stop changes the fight, so turning it off needs a second pack, loaded with every hit-stop set to 0. */
export class Rules {
  private withoutHitStop: Pack | null = null;

  constructor(private readonly launch: Launch) {}

  pack(hasHitStop: boolean): Pack {
    const { pack, files } = this.launch;
    if (hasHitStop) return pack;
    this.withoutHitStop ??= Pack.load(files, Object.fromEntries(pack.addressesOf("hit_stop").map((at) => [at, "0"])));
    return this.withoutHitStop;
  }

  free(): void {
    this.withoutHitStop?.free();
  }
}
