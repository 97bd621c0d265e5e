// Animations, by the `asset` of a pack's `animation` rows. They are timed by the skill's blows, so they fit any pack.

/** Degrees inward from straight ahead, the hand's distance in girths, and the degrees that the weapon points up. */
export type Arm = [swing: number, reach: number, lift: number];

export interface Pose {
  left: Arm;
  right: Arm;
  /** Pixels forward, and off the ground. */
  lunge: number;
  hop: number;
  /** Degrees that the whole figure has turned. */
  twirl: number;
}

/** The phase runs from -1 at the start to 0 at the first blow, and reaches 1 at `FOLLOW_THROUGH` after it. */
type Key = [phase: number, pose: Partial<Pose>];

export const FOLLOW_THROUGH = 0.35;

const both = (arm: Arm): Partial<Pose> => ({ left: arm, right: arm });

export const REST: Pose = { left: [-50, 1, 35], right: [-50, 1, 35], lunge: 0, hop: 0, twirl: 0 };
export const RUN: Pose = { ...REST, ...both([-145, 1, 12]) };
export const ONE_HANDED_REST: Pose = { ...REST, right: [-12, 1.3, 52] };
export const BOW_REST: Pose = { ...REST, right: [-10, 1.2, 0] };

function swing(hand: "left" | "right"): Key[] {
  return [
    [-0.65, { [hand]: [-115, 1.4, 15], lunge: -1 }],
    [0, { [hand]: [35, 2.2, 0], lunge: 3 }],
    [0.25, { [hand]: [100, 1.7, 0], lunge: 3 }],
    [0.55, { [hand]: [105, 1.3, 10], lunge: 1 }],
  ];
}

const ANIMATIONS: Record<string, Key[]> = {
  swing_left: swing("left"),
  swing_right: swing("right"),
  swing_both: [
    [-0.55, { ...both([-135, 1.4, 40]), lunge: -2, hop: 5 }],
    [-0.3, { ...both([-105, 1.9, 25]), hop: 7 }],
    [0, { ...both([15, 2.3, 0]), lunge: 4 }],
    [0.25, { ...both([65, 1.8, 0]), lunge: 4 }],
    [0.7, { ...both([70, 1.4, 0]), lunge: 2 }],
  ],
  throw: [
    [-0.35, { left: [100, 1, 30], lunge: -2 }],
    [0, { left: [-10, 1.9, 0], lunge: 2 }],
    [0.4, { left: [-70, 1.5, 0], lunge: 2 }],
  ],
  thrust: [
    [-0.5, { right: [-45, 0.1, 10], left: [-140, 1, 20], lunge: -3 }],
    [0, { right: [8, 2.2, 0], left: [-160, 1.3, 10], lunge: 5 }],
    [0.6, { right: [12, 2, 0], left: [-160, 1.3, 10], lunge: 4 }],
  ],
  spin: [
    [-0.8, { ...both([-90, 2.4, 0]), twirl: 30 }],
    [0, { ...both([-90, 2.8, 0]), twirl: 250, hop: 3 }],
    [0.85, { ...both([-90, 2.8, 0]), twirl: 690, hop: 2 }],
    [1, { twirl: 720 }],
  ],
  guard: [
    [-0.6, { left: [40, 0.9, 50], right: [40, 0.9, 65], lunge: -1 }],
    [0.7, { left: [40, 0.9, 50], right: [40, 0.9, 65], lunge: -1 }],
  ],
  wind_up: [
    [-0.5, { right: [-130, 1, 55], lunge: -2 }],
    [-0.15, { right: [-150, 1.1, 50], lunge: -3, hop: 2 }],
    [0, { right: [10, 1.4, -8], lunge: 5 }],
    [0.2, { right: [45, 1.3, -12], lunge: 5 }],
    [0.7, { right: [45, 1.2, -12], lunge: 3 }],
  ],
};

export const DRAW_BOW: Key[] = [
  [-0.6, { right: [0, 1.7, 0] }],
  [-0.05, { right: [0, 1.4, 0], lunge: -2 }],
  [0.1, { right: [0, 2, 0], lunge: 1 }],
];

export function animationOf(asset: string): Key[] {
  return ANIMATIONS[asset] ?? swing("right");
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  const mix = (x: number, y: number): number => x + (y - x) * share;
  const arm = (x: Arm, y: Arm): Arm => [mix(x[0], y[0]), mix(x[1], y[1]), mix(x[2], y[2])];
  return {
    left: arm(from.left, to.left),
    right: arm(from.right, to.right),
    lunge: mix(from.lunge, to.lunge),
    hop: mix(from.hop, to.hop),
    twirl: mix(from.twirl, to.twirl),
  };
}

/** An animation's pose at `phase`. It starts from `first`, the pose that the figure was in, and ends at `rest`. */
export function poseAt(keys: Key[], phase: number, first: Pose, rest: Pose): Pose {
  let [since, from] = [-1, first];
  for (const [until, part] of [...keys, [1, {}] satisfies Key]) {
    const to = { ...rest, ...part };
    if (phase < until) return blend(from, to, Math.max(0, phase - since) / (until - since));
    [since, from] = [until, to];
  }
  return rest;
}
