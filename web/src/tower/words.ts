// The sentences that say what the picture shows.
import type { Frame, Score, Stack } from "../engine/frame";
import { counted, grouped, moveText, poleName } from "../ui/parts";

export function sentence({ game, last, briefM, briefTotal, line }: Frame): string {
  if (game?.solved) return finish(game);
  if (game)
    return last ? `Your move ${grouped(game.made)}: ${moveText(last)}` : "Your turn: choose a pole, then another";
  return `Move ${briefM} of ${briefTotal}: ${last ? moveText(last) : "the start"}${line ? ` (line ${grouped(line)})` : ""}`;
}

function finish({ made, wasted, briefBest, proved }: Score): string {
  const best = proved ? "the fewest possible" : "the best known";
  if (made === 0) return "The disks are at the goal already";
  if (wasted) return `Solved in ${counted(made, "move")}; ${best} is ${briefBest}`;
  return `Solved in ${counted(made, "move")}, ${best}`;
}

export function standing({ made, remaining, fewest, wasted, solved }: Score): string {
  const sofar = `Moves made: ${grouped(made)}.`;
  if (solved) return sofar;
  if (remaining === undefined) return `${sofar} The fewest still needed cannot be computed from here.`;
  return `${sofar} ${fewest ? "Fewest still needed" : "Best known from here"}: ${remaining}.${wasted ? ` Detours have cost ${wasted}.` : ""}`;
}

export function goalSentence(frame: Frame): string {
  const { goalPole, goalWord, poles, rules, startPole, proved, briefBest } = frame;
  if (frame.endsOnB && !frame.game) return "Goal: pole B. Disk 1 circles A→B→C, so an odd n ends there.";
  const goal = goalPole ? `Goal: pole ${goalPole}.` : `Goal: ${goalWord || "the state"}, drawn faintly.`;
  if (poles === 3 && rules === "classic" && startPole && goalPole) return goal;
  const allowed = { adjacent: " No move between A and C.", clockwise: " Only A→B, B→C, C→A." }[rules] ?? "";
  return `${goal}${allowed} ${proved ? "Shortest" : "Best known"} solution: ${counted(briefBest, "move")}.`;
}

/** What one pole holds, for those who cannot see it. */
export function holding(index: number, { count, top }: Stack): string {
  const disks = top.map(grouped).reverse().join(", ") + (count > top.length ? " and more" : "");
  return `Pole ${poleName(index)}: ${count === 0 ? "empty" : `${counted(count, "disk")}, from the top ${disks}`}`;
}
