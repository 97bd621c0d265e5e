export const EXAMPLES = ["raid", "roster", "sheets", "gacha", "creatures", "editor"] as const;
export type Example = (typeof EXAMPLES)[number];

/** An export with DPS scores, and a pack with encounters. */
export const WARM_UP_EXAMPLES: Example[] = ["roster", "raid"];
