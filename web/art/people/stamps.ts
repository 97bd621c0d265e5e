import type { Gear } from "./cast.ts";

/**
 * A layer of a walker: its top row, then its rows seen from the front, the left and the back, side by side.
 * Letters: s skin, h hair, c coat, t trim, a hat, p trousers, b leather (capitals are their shade);
 * l and m are lit hair and hat; k ink, w white, r blush, x red.
 */
export type Layer = readonly [top: number, rows: string];

export const HEAD: Layer = [
  4,
  `
....hhhhhhhh.... .....hhhhhhh.... ....hhhhhhhh....
...hhllhhhhhh... ...hhllhhhhhh... ...hhllhhhhhh...
..hhlhhhhhhhhH.. ..hhlhhhhhhhhH.. ..hhlhhhhhhhhH..
..hhhhhhhhhhhH.. ..hhhhhhhhhhhH.. ..hhhhhhhhhhhH..
..hhHsshHsshHH.. ..hHsshHhhhhHH.. ..hhhhhhhhhhHH..
..hHssssssssHH.. ...sssssHhhhHH.. ..hhhhhhhhhhHH..
..HsskssssksSH.. ...skssssShHHH.. ..HhhhhhhhhHHH..
..SsskssssksSS.. ...skssssSHHH... ..SHHhHhhHHHHS..
...srssssssrS... ...ssrsssSHH.... ...HHHHHHHHHH...
....SSSSSSSS.... ....SSSSSS...... .....SSSSSS.....`,
];

export const STANDING: Layer = [
  14,
  `
....cttttttc.... .....tttttt..... ....cttttttc....
...ccccttcccC... .....tcccCC..... ...ccccccccCC...
...cCccctcCCC... .....cCccCC..... ...cCcccccCCC...
...cCcccccCCC... .....cCccCC..... ...cCcccccCCC...
...sbbbttbbbS... .....bbssbb..... ...sbbbbbbbbS...
....pppppppP.... .....pppppP..... ....pppppppP....
....ppP..ppP.... ......pppP...... ....ppP..ppP....
....bbB..bbB.... ......bbbB...... ....bbB..bbB....
....bbB..bbB.... .....bbbbB...... ....BBB..BBB....`,
];

/** The two strides start a row lower than standing, which makes the walk bob. */
export const STRIDES: readonly [Layer, Layer] = [
  [
    15,
    `
....cttttttc.... .....tttttt..... ....cttttttc....
...ccccttcccC... .....tcccCC..... ...ccccccccCC...
...sCccctcCCC... .....ccCccC..... ...sCcccccCCC...
....bbbttbbCC... .....bbbCcss.... ....bbbbbbbCC...
....pppppppss... .....pppppP..... ....pppppppss...
....ppP..BBB.... ....ppp..PPB.... ....ppP..BBB....
....bbB......... ...bbbB..BBB.... ....bbB.........
....bbB......... ....bbB...BB.... ....BBB.........`,
  ],
  [
    15,
    `
....cttttttc.... .....tttttt..... ....cttttttc....
...ccccttcccC... .....ccccCC..... ...ccccccccCC...
...cCccctcCCS... ...sscCccCC..... ...cCcccccCCS...
...ccbbttbbb.... .....bbbbbb..... ...ccbbbbbbb....
...sspppppPP.... .....PPpppp..... ...sspppppPP....
....BBB..ppP.... ....PPP..ppb.... ....BBB..ppP....
.........bbB.... ...BBBB..bbb.... .........bbB....
.........bbB.... ....BBB...bb.... .........BBB....`,
  ],
];

export const GEAR: Record<Gear, Layer> = {
  robe: [
    18,
    `
.....ccttcC..... .....c....C..... .....cccccC.....
....cccttcCC.... .....ccccCCC.... ....ccccccCC....
...ttttttTTTT... ....tttttTTT.... ...ttttttTTTT...`,
  ],
  pack: [
    15,
    `
.....b....b..... ..........bbb... .....bbbbbb.....
.....b....b..... ..........bbB... .....BBttBB.....
................ ..........bBB... .....bbbbbB.....
................ ...........BB... .....BBBBBB.....`,
  ],
  cap: [
    3,
    `
.....aaaaaa..... ......aaaaa..... .....aaaaaa.....
...aamawwaaaA... ....wammaaaaA... ...aammaaaaaA...
..aamaawwaaaAA.. ...wwaaaaaaaAA.. ..aamaaaaaaaAA..
..aaaaaaaaaaAA.. ...aaaaaaaaAAA.. ..aaaaaaaaaaAA..
..AmmmmmmmmmmA.. .mmmmAAAAAAAA... ..AAAAhhhhAAAA..`,
  ],
  turban: [
    2,
    `
.....aaaaaa..... .....aaaaaa..... .....aaaaaa.....
...aaaaaaAaaa... ...aaaaaaAaaa... ...aaaAaaaaaa...
..aaaaaxxaaaAA.. ..xaaaaAAaaaAA.. ..aaaaaAAaaaAA..
.aaaaAAxxAAaaaA. .axaaAAaaaaaaAA. .aaaaaaaaAAaaAA.
.aaAAaaaaaaAAAA. .aaAAaaaaaaAAAA. .aaaaaaaaaaAAAA.
..AAAAAAAAAAAA.. ..AAAAAAAAAAAA.. ..AAAAAAAAAAAA..`,
  ],
  spikes: [
    2,
    `
....h...h....... ......h...h..... ....h...h.......
....hh.lhh..h... .....hh.hhh..h.. ....hh.lhh..h...
.hh.........h... ..h.........hh.. .hh.........h...
..h..........hH. ..h..........hH. ..h..........hH.
.h............H. .h............H. .h............H.
..aaaaaaaaaaAA.. ..aaaaaaaaaaAAa. ..aaaaaaAaaaAA..`,
  ],
  glasses: [
    10,
    `
...BwkwBBwkwB... ..BwkwBBB....... ................
....wkw..wkw.... ...wkw.......... ................`,
  ],
  board: [
    2,
    `
.....mmmmmm..... .....mmmmmm..... .....mmmmmm.....
.mmaaaaaaaaaaat. .mmaaaaaaaaaaat. .tmaaaaaaaaaaaa.
...AAAAAAAAAA.t. ...AAAAAAAAAA.t. .t.AAAAAAAAAA...
...aaaaaaaaaA.t. ...aaaaaaaaaA.t. .t.aaaaaaaaaA...`,
  ],
  brim: [
    2,
    `
......aaaa..x... ......aaaa..xx.. ...x..aaaa......
.....amaaaAxx... .....amaaaAxx... ...xxamaaaA.....
....amaaaaAx.... ....amaaaaxA.... ....xmaaaaAA....
...bbbbbbbbBB... ...bbbbbbbbBB... ...bbbbbbbbBB...
.mmaaaaaaaaaaaA. .mmaaaaaaaaaaaA. .mmaaaaaaaaaaaA.
..AAAAAAAAAAAA.. ..AAAAAAAAAAAA.. ..AAAAAAAAAAAA..`,
  ],
  long: [
    11,
    `
..h..........H.. ..........hhHH.. ..hhhhhhhhhhHH..
.hh..........HH. ..........hhHH.. ..hhhhhhhhhhHH..
.hhH........hHH. ..........hhHH.. ..hhHhhhhHhhHH..
..hH........hH.. ...........hHH.. ...hHhhhhHhHH...
................ ...........HH... .....HHHHHH.....`,
  ],
  coif: [
    2,
    `
.....aaaaaa..... .....aaaaa...... .....aaaaaa.....
....aaattaaA.... ....taaaaaA..... ....aaaaaaaA....
....aattttaA.... ....ttaaaaAA.... ....aaaaaaaA....
....aaattaAA.... ....taaaaAAA.... ....AAAAAAAA....`,
  ],
  helmet: [
    3,
    `
.....aaaaaa..... .....aaaaaa..... .....aaaaaa.....
...amaBwwBaaA... ..wBmmaaaaaaA... ...ammaaaaaaA...
..amaaBwwBaaAA.. ..wBaaaaaaaaAA.. ..amaaaaaaaaAA..
..aaaaaBBaaaAA.. ..aaaaaaaaaaAA.. ..bbbbbbbbbbBB..
.AAAAAAAAAAAAAA. .AAAAAAAAAAAAAA. .AAAAAAAAAAAAAA.`,
  ],
  hood: [
    2,
    `
.......aa....... ..........aaa... .......aa.......
.....amaaaA..... .....aaaaaaaA... .....amaaaA.....
...aamaaaaaaA... ...aammaaaaaA... ...aamaaaaaaA...
..amaaaaaaaaAA.. ..amaaaaaaaaAA.. ..amaaaaaaaaAA..
..aaattttttaAA.. ..ttttaaaaaaAA.. ..aaaaaaaaaaAA..
.aatt......ttAA. ......ttaaaaAA.. .aaaaaattaaaAAA.
.aat........tAA. ........taaaAA.. .aaaaattttaaAAA.
.aat........tAA. ........taaaAA.. .aaaaattttaaAAA.
.aat........tAA. ........taaAAA.. .aaaaaattaaAAAA.
..at........tA.. ........taaAA... ..aaaaaaaaaAAA..
..at........tA.. ........tAAAA... ..AAAaaaaAAAAA..
...At......tA... ........tAAA.... ....AAAAAAAA....`,
  ],
  bald: [
    4,
    `
....ssssssss.... .....sssssss.... ....ssssssss....
...sswwsssssS... ...sswwsssssS... ...sswwsssssS...
...sssssssssS... ..ssssssssssSS.. ..ssssssssssSS..
...sssssssssS... ..sssssssss..... ....ssssssSS....
...sssssssssS... ..sssssss....... ................
....hhhsshhh.... ...hhh.......... ................`,
  ],
  beard: [
    12,
    `
...hhhhhhhhhH... ..hhhhhhH....... ................
....hhhSShhH.... ...hhhhhH....... ................
.....hhhhhH..... ...hhhhH........ ................
......hhHH...... ....hHH......... ................`,
  ],
  moustache: [
    12,
    `
.....hhhhhh..... ..hhhh.......... ................`,
  ],
};
