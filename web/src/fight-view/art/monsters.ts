import type { Drawing } from "./pixels.ts";

const slime = `
       cc
      cccb
    ccccccbb
   cwwcccccbb
  cwwcccccccbb
  cwccccwkccwkb
 cccccccckccckb
 bccccccccccccbb
bbbcccccckkkccbb
bbbbbcccccccbbbb
BbbbbbbbbbbbbbbB
 BBBBBBBBBBBBBB`;

const bat = `
   pp     p   p     pp
  pPPpp   pp pp   ppPPp
 pPPPPPp  ppppp  pPPPPPp
pPPpPPPPpppyppyppPPPpPPPp
pPpPPPpPPpppppppPPpPPpPPp
pPp  PpPPPppwkwpPPpP  pPp
p     p  PPppppP  p     p
          PPppP
          P   P
.
.
.
.
.
.`;

const goblin = `
       gggg       tt
gg   ggllggg  g  tttt
 ggggglggggggg   ttwt
  GGgggggykgyk   tttT
    Gggggggggg   wtT
    GGgkwkwkggg   tT
     GGgggg       T
     ttttttg     gT
    gTttttggggggggg
   ggTtttt        T
   gg TTyT
     tttttt
     gG  gG
     gG  gG
     ggg gggg`;

const wolf = `
                 a  a
aa              aa aA
maa            aaaaaaa
 maa        AAaaaaaykaa
 aaaA   AAAAAaaaaaaaaaaak
  aaAAAAaaaaAaaaaammmmmmm
   AAaaaaaaaaaaaammkwkwk
    aaaaaaaaaaaammmmmmm
    aaaaaaaaaaaammmm
    aaaAAmmmmAaaamm
   aaaAA      aaAA
   aa AA      aa AA
  aa  AA      aa  AA
  mmm AAA     mmm AAA`;

const shaman = `
    r  y  c
    rr y cc      w w
     rryyc       www
     wwwwww     wkwkw
 gg wwwwwwww     www
  ggwwwrkwrk     WcW
   GWwwwwwww      t
    WWwrwrw      rt
    EEWwwww      yt
   EEeyeyeye      t
   EEeeweweeee   gg
   EgEeeeeeEEeeggg
   ggEeeeee       t
    ETTTrTT       t
   EEeeeeeee      T
   EEeeeeeee      T
   E Ee ee e      T
    gg   ggg      T`;

const orc = `
        kk
       kkkk         T
      ggkkggg     m Tmmw
    ggglgggggg   mMMnMmmw
     GggggGGgGG  mMMnMmmw
     Gggggrkgrk  m  TMmmw
  w  GGgggggggg     T mw
 mMm  GGgwkkkwg     T
mmMMMMGGGwgggw      T
MMMMnggTgggggggg    T
 nnngggGTgggggGggg  T
 gggGggggTggggGGggggg
 gggGGggggTggg  GGggg
 TTT GGggggTgg      T
 ggg TTTTyyTTT      T
 ggg RrrrrrrrR      T
     RRrrrrRRR
     GgG RR Ggg
     GgG    Ggg
     TTT    TTT
     TTTT   TTTTT`;

const troll = `
          GGGG
       GGgGGGgGG
     eeeGGeeeGGeee
    eeeeeeeeeeeeeeee       tt
   eeeeeeeeEeeeEEeEE      tttt
  eeeeeeeeeEeeeykeyk     ttwttt
  eeeeeeeeeEeeeeeeeee    tttttT
 eeeeEeeeeeEEewkkkweee   ttttwT
 eeeeEeeeeeeEEweeew ee   wtttT
 eeeEEeeeeeeeEEEEEE       tttT
 eeeE EeeeecccceeEee      ttT
 eeeE EeeecccccceEeee     ttT
 eeeE EeeecccccceEEeeee   tT
 eeeE EEeecccccce EEeeeeeeee
 eeeE EEeeecccceE   EEeeeeee
eeeeE TTTTTTwTTTT        TT
eeeeE tttTtttttTt        TT
eEeE  ttTTtttTttt
      EeeE tt EeeE
      EeeE    EeeE
      EeeE    EeeE
     EEeeew   Eeeeew`;

const wyvern = `
      bbbb
    bbccccbb        w
  bbccbccccb       ww w
 bcccbcccccb       bbbbb
bcccbcccbccb      bbbykbbb
bccbccccbccb      bbbbbbbbb
bc bcccbcccb     bbBkwkwkw
b  bc cbcccbb   bbb bbbb
   b   bccbbbb bbbW
       b bbbbbbbbWW
yy      bbbbbbbbWW
yyb    bbbbbbbWWW
  bb  bbBbbbWWWW
  BbbbbB BbbBWW
   BBBB   Bb Bb
          Bb  Bb
          www www
.
.
.`;

const dragon = `
         RR
       RRooRR           w   w
     RRooooRR           ww  ww
   RRoooRoooRR           WwrrWr
  RooooRooooRR           rrrrrrrr
 RooooRoooRooRR         RrrrRykrrrrr
RooooRooooRooRR        yRrrrrrrrrrrkr
RoooRoooooRoooRR        Rrrrrrrrrrrrr
RooRooooooRoooRR       yRrrrkwkwkwkw
Ro RoooooRooooRR        RrrrRkooy
R  Roo ooRoooooRR      yRrryRrrwrrw
   Ro   oRoooooRR      RrrryyRRRRR
   R     RoooooRRR   yRRrrrYY
         Ro  ooRRRyRRRrrrryyy
         R   yRRRrrrrrrrrrYYY
            RRrrrrrrrrrrryyyy
y         yRrrrrrrrrrrrrrYYYY
yy        RrrrrrrrrrRrrryyyyrr
yrr     yRrrrrRRrrrrRrrrYYYRrrrw
 Rrr  yRRrrrrRrrrrrrRRrrryy  Rw
 RrrrrrrrrrrRrrrrrrrYRrrrrw
  RRrrrrrrRRRrrrrrryyyRRrw
    RRRRRR   RrrrrYYYYRR
             RRrrr   RRRR
             Rrrr    RRR
             Rrrrrww RRRRww`;

export const MONSTERS = { slime, bat, goblin, wolf, shaman, orc, troll, wyvern, dragon } satisfies Record<
  string,
  Drawing
>;
