import "./ui/arena.css";
import "./ui/hud.css";
import "./ui/skills.css";
import type { Start } from "../shared/game.ts";
import { Arena } from "./arena.ts";

export const start: Start = (launch) => new Arena(launch);
