import type { Campaign, Creature, CreatureSheet, Journal } from "sonmat";

export type Member = Creature & CreatureSheet;

/** All that the player has. It changes far less often than the screen is drawn. */
export interface Holdings {
  journal: Journal;
  party: Member[];
  shop: { item: string; price: number }[];
}

export function holdingsOf(campaign: Campaign): Holdings {
  const journal = campaign.journal();
  const party = journal.party.map((creature) => ({ ...creature, ...campaign.sheet(creature.id) }));
  return { journal, party, shop: campaign.shop() };
}
