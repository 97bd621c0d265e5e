import type { Colour } from "../paint/colour.ts";
import { C } from "../paint/palette.ts";

export type Gear =
  | "cap"
  | "turban"
  | "spikes"
  | "glasses"
  | "board"
  | "brim"
  | "long"
  | "coif"
  | "helmet"
  | "hood"
  | "bald"
  | "beard"
  | "moustache"
  | "robe"
  | "pack";

/** One description serves the walking sprite and the portrait, so that they agree. */
export interface Person {
  skin: Colour;
  hair: Colour;
  coat: Colour;
  trim: Colour;
  hat: Colour;
  /** Worn in this order, each over the last. */
  gear: Gear[];
}

const [FAIR, WARM, DEEP] = [0xfcd8b4, 0xecb488, 0xb87c54];

/** In the order of their blocks on the sheet. */
export const PEOPLE: Record<string, Person> = {
  merchant: {
    skin: WARM,
    hair: 0x5c3c30,
    coat: C.orange,
    trim: C.cream,
    hat: C.cream,
    gear: ["pack", "turban", "moustache"],
  },
  rival: { skin: FAIR, hair: 0xe8702c, coat: C.dusk, trim: C.aqua, hat: C.aqua, gear: ["spikes"] },
  scholar: { skin: FAIR, hair: C.slate, coat: C.navy, trim: C.gold, hat: C.navy, gear: ["robe", "glasses", "board"] },
  ranger: { skin: DEEP, hair: 0x40303c, coat: C.pine, trim: C.tan, hat: C.leaf, gear: ["long", "brim"] },
  healer: { skin: FAIR, hair: 0xec84a0, coat: C.snow, trim: C.teal, hat: C.snow, gear: ["robe", "long", "coif"] },
  miner: { skin: WARM, hair: C.bark, coat: C.slate, trim: C.clay, hat: C.gold, gear: ["beard", "helmet"] },
  keeper: { skin: DEEP, hair: C.cream, coat: C.wine, trim: C.gold, hat: C.wine, gear: ["robe", "hood"] },
  elder: { skin: WARM, hair: C.snow, coat: C.violet, trim: C.gold, hat: C.violet, gear: ["robe", "bald", "beard"] },
};

export const PLAYER: Person = {
  skin: FAIR,
  hair: 0x6c4434,
  coat: C.red,
  trim: C.yellow,
  hat: C.teal,
  gear: ["pack", "cap"],
};
