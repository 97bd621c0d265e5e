import type { Drawing } from "./pixels.ts";

const knight = `
     rrrr
   rrrrRr         w
  rrR  mmmm       wm
  rR mmwwmmmm     wm
  R  mwmmmmmmm    wm
     mmmmkkkkk    wm
     Mmmmkckck    wm
     MMmmmmmmm    wm
      MMMmnmn     wm
       nMMMMn     wm
 yyyyyyybbbbmm  yyyyYY
 ybbwbbYbbybmmMM mT
 ywwwwwYbyyyb MMMmm
 ybbwbbYbbybB     T
 yBbwbBYTTyTT     y
  yBwBYBbbbbB
   yBY MMBBMM
    Y mMn  mMn
      Mn    Mn
      nnn   nnnn`;

const rogue = `
     GGgggg
   GGgggglgg
  GG Gggggggg
     GggTTTTTg
     GgTskssk
     GgSsssss
 rr  GGrrrrrr
  rrrRRrrrrR        w
 R   GGtttttt      wm
    GGtttTtttt    wm
   GGtsTttTt tt ywm
   GGssTtttT  sssy
  GGG yTTyTT   T
  GG wmtttttt
    wm AA  AAA
    m AAA   AA
     TT     TT
     TTT    TTTT`;

const mage = `
    pp
   Ppppp
  P  pppp         cc
     ppppp       cwcc
     Pppypp      cccb
    PPppppp      tcbt
    YYyyyyyy      tt
  PPPppppppppp    t
    wwssssss      t
    wwsskssk      t
    wwSsssss      t
   wwW Ssss       t
   wWPppyyppp     t
    PPpppypppppp ss
    PPpppyppPPPpsss
    PPssYYYY  PP  T
    PPpppyppp     T
   PPPpppyppp     T
   PPppppypppp    T
  PPPppppypppp    T
  YYyyyyyyyyyy    T
     TT   TTT     T`;

const merchant = `
        w
       wwoooo
       ooooooo
  WWW Yyyyyyyyy
 WwwwW Tssssss     w
 WwwwW Tsskssk     wm
 tTtttTSssssss     wm
tttttTtSsTTTTT     wm
ttyttTt SSsss      wm
TTYTTTToowwwoo     wm
tttttToooowwooo   yyyy
tttttTooooywwoooossT
 TTTT sSoowwwoo  ssT
      ssTTTyyTT
       Yooooooyy
       YYYooYYyY
       BBB  BBB
       TT    TT
       TTT   TTTT`;

export const HEROES = { knight, rogue, mage, merchant } satisfies Record<string, Drawing>;
