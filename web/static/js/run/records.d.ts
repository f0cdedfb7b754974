// What the server sends about a run, as far as the page reads it.
import type { Figure } from "../figure-chart.js";

export interface Pose {
  x: number;
  y: number;
  heading: number;
}

export interface Wheels {
  left: number;
  right: number;
}

export interface Step {
  n: number;
  t: number;
  seconds: number;
  episode: number;
  sensors: Record<string, number | null>;
  levels?: Record<string, number>;
  action: string;
  performed?: string;
  wheels?: Wheels;
  reward?: number | null;
  rewardRate?: number;
  contact: boolean;
  importance: Record<string, number | null>;
  states: Record<string, number>;
  pose?: Pose;
}

export interface Sensor {
  name: string;
  levels: number;
  low: number;
  high: number;
}

export interface ArenaScene {
  kind: "arena";
  width: number;
  depth: number;
  outline: [number, number][];
  boxes: { x: number; y: number; width: number; depth: number }[];
  posts: { x: number; y: number; radius: number }[];
  radius: number;
  line?: [number, number][];
  lineWidth?: number;
  beams?: { sensor: string; kind?: "distance" | "obstacle"; angle: number; range: number }[];
  spots?: { sensor: string; ahead: number; left: number }[];
  goal?: { wall: "A" | "B"; nearMetres: number; farMetres: number };
}

export interface GridScene {
  kind: "grid";
  size: number;
  wall: "A" | "B";
  target: number;
}

export interface Run {
  id: string;
  status: string;
  on: "simulator" | "robot";
  speed: number | "max";
  task: { minutes?: number; episodes?: number; chassis?: { speed: number; track: number } };
  learner: { type: string; method?: string | null; levels?: number | null };
  shape: {
    sensors: Sensor[];
    actions: string[];
    driving?: { wheels: Wheels[]; stepSeconds: number | null } | null;
  };
  scene: ArenaScene | GridScene;
  summary: { steps: number; seconds: number } | null;
}

export interface Words {
  actions: Record<string, string>;
  sensors: Record<string, string>;
}

export interface Policy {
  sensors: string[];
  cells: { levels: number[]; chances: number[] }[];
}

export interface Charts {
  totals: {
    steps: number;
    seconds: number;
    episode: number;
    total: number;
    contacts: number;
    forwardMetres: number;
  };
  figures: Figure[];
  stepAt: Record<string, number[]>;
  policy: Policy | null;
  notices: string[];
}
