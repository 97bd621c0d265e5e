/** Picks by a hash of `id`, so a unit or an area with no art of its own always borrows the same picture. */
export function pickFor<Choice>(id: string, choices: Choice[]): Choice {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return choices[hash % choices.length] as Choice;
}
