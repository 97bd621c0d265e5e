import type { Drawing } from "./pixels.ts";

const flask = `
   ttt
   mmm
   m m
  mrrrm
 mrwrrrm
 mrwrrRm
 mrrrRRm
  mmmmm`;

const sword = `
       ww
      wmM
     wmM
 y  wmM
 yywmM
  yyM
 TTyY
yT  Y`;

const dagger = `
.
      ww
     wmM
  n wmM
  nnmM
  Tnn
 TT`;

const staff = `
     cc
    cwcb
    tcbb
    ttt
   tT
  tT
 tT
tT`;

const shield = `
yyyyyyy
ybbwbbY
ywwwwwY
ybbwbbY
yBbwbBY
 yBwBY
  yBY
   Y`;

const armour = `
 mm  mm
mmmMMmmm
mMmmmmMm
M mwmm M
  mmmM
  YyyY
 mmmmMM
 MMMMMM`;

const coin = `
  yyyy
 ywwyyY
ywyYYyyY
ywyYyyyY
yyyYyyyY
yyyYYyyY
 yyyyyY
  YYYY`;

export const POUCH = `
  t tt
  tttt
   yy
  tttt
 tWtttT
ttttttTT
tttttTTT
 TTTTTT`;

/** By an item's id, or else by its slot. */
export const ITEMS: Record<string, Drawing> = {
  potion: flask,
  weapon: sword,
  dagger,
  oak_staff: staff,
  runed_blade: sword.replaceAll("m", "c").replaceAll("M", "b"),
  shield,
  armour,
  leather_coat: armour.replace(/[mw]/g, "t").replaceAll("M", "T"),
  silk_robe: armour.replaceAll("m", "p").replaceAll("M", "P"),
  charm: coin,
};

export const COIN = coin;
