/** A colour as 0xRRGGBB. */
export type Colour = number;

/** Outlines lean to violet, as the map tiles' do; black looks like a hole beside them. */
export const INK: Colour = 0x241c33;
export const WHITE: Colour = 0xffffff;

export function mix(from: Colour, to: Colour, amount: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return channel(16) | channel(8) | channel(0);
}

function multiply(colour: Colour, by: Colour): Colour {
  const channel = (shift: number): number =>
    Math.round((((colour >> shift) & 255) * ((by >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/**
 * One step of a colour's ramp: 1 is lit, 0 the colour, -1 and -2 shade, and -3 a line.
 * Light turns warm and shade cool, since a ramp that only darkens looks muddy.
 */
export function tone(colour: Colour, step: number): Colour {
  if (step > 0) return mix(colour, 0xfffbe0, 0.36);
  if (step === 0) return colour;
  const warm = colour >> 16 > (colour & 255) + 40;
  if (step === -1) return multiply(colour, warm ? 0xdcbcb8 : 0xbcc2dc);
  if (step === -2) return multiply(colour, warm ? 0xb48890 : 0x8c90bc);
  return mix(multiply(colour, warm ? 0x886068 : 0x646898), INK, 0.3);
}
