import { pickFor } from "../../shared/pick.ts";

export interface Scene {
  /** From the top down. */
  sky: string[];
  /** The sun or the moon. */
  orb?: string;
  overhead: "clouds" | "stars" | "stalactites";
  /** From the farthest. A `cap` is the colour of its summits. */
  ridges: { colour: string; height: number; isJagged?: boolean; cap?: string }[];
  pines?: { lit: string; shaded: string; count: number; height: number };
  ground: [grass: string, path: string, speck: string];
  hasCampsite?: boolean;
}

const camp: Scene = {
  sky: ["#191a3d", "#242455", "#35306b", "#55407d", "#8a5585"],
  orb: "#f4efd0",
  overhead: "stars",
  ridges: [
    { colour: "#3b3468", height: 20, isJagged: true },
    { colour: "#2a2c55", height: 9 },
  ],
  pines: { lit: "#24485a", shaded: "#1a3048", count: 9, height: 17 },
  ground: ["#2c5251", "#4e4a5a", "#3f7064"],
  hasCampsite: true,
};

const meadow: Scene = {
  sky: ["#4f9be8", "#68b1f0", "#88c8f5", "#aedcf7", "#d6eff5"],
  orb: "#fff3b8",
  overhead: "clouds",
  ridges: [
    { colour: "#8fb4d9", height: 22, isJagged: true, cap: "#eef6fb" },
    { colour: "#79bd88", height: 12 },
    { colour: "#5ba762", height: 6 },
  ],
  pines: { lit: "#3f8f55", shaded: "#2c6c4b", count: 6, height: 12 },
  ground: ["#6fbb57", "#c9ab72", "#e6f0a0"],
};

const woods: Scene = {
  sky: ["#2c5f66", "#3c7a72", "#5c9b80", "#8dbd8c", "#c4dc9e"],
  overhead: "clouds",
  ridges: [{ colour: "#4a8672", height: 18 }],
  pines: { lit: "#2b6650", shaded: "#1c473f", count: 22, height: 34 },
  ground: ["#37714a", "#77603f", "#6ea85a"],
};

const peaks: Scene = {
  sky: ["#4b4c93", "#7560a6", "#b278ad", "#e79ba3", "#fbc9a2"],
  orb: "#ffe9c4",
  overhead: "clouds",
  ridges: [
    { colour: "#7e72ab", height: 34, isJagged: true, cap: "#fbe6ea" },
    { colour: "#575588", height: 17, isJagged: true },
  ],
  ground: ["#d6ddf0", "#9598b8", "#ffffff"],
};

const lair: Scene = {
  sky: ["#1d1020", "#2c1425", "#481a2a", "#77262c", "#bd482e"],
  overhead: "stalactites",
  ridges: [
    { colour: "#42192a", height: 24, isJagged: true },
    { colour: "#f79245", height: 4 },
    { colour: "#2a1524", height: 3, isJagged: true },
  ],
  ground: ["#38222f", "#573439", "#f0a23f"],
};

const SCENES = new Map(Object.entries({ meadow, woods, peaks, lair }));

/** With no area it is the camp. */
export function sceneOf(area: string | null): Scene {
  return area === null ? camp : (SCENES.get(area) ?? pickFor(area, [meadow, woods, peaks]));
}
