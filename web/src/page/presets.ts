import type { ViewName } from "../engine/frame";
import type { Settings } from "../tower/settings";
import { monksNow } from "../views/time";

export interface Preset {
  label: string;
  settings(): Settings;
  views?: ViewName[];
  plays?: true;
}

export const PRESETS: Preset[] = [
  { label: "Three disks", settings: () => ({ n: "3", goal: "C" }), plays: true },
  { label: "The judge’s sample", settings: () => ({ n: "8", m: "45" }) },
  { label: "The legend", settings: monksNow, views: ["time"], plays: true },
  { label: "A million disks", settings: () => ({ n: "1000000", m: "end*3/7" }) },
  { label: "Four poles", settings: () => ({ n: "10", poles: "4" }), plays: true },
];
