// The plain data that goes in and out. Times are in seconds, and later releases may add keys and kinds.

export type * from "./data/battle.js";
export type * from "./data/campaign.js";
export type * from "./data/catalog.js";
export type * from "./data/common.js";
export type * from "./data/events.js";
