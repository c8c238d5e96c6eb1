import { TICKS_PER_SECOND } from "lanesmith";
import { element, setShown, setText } from "./dom.ts";
import type { Parcel } from "./parcel.ts";
import type { Session } from "./session.ts";
import { headline, recordText, rescueText, secondsText } from "./wording.ts";

const WARNING_ROWS = 1.6;
const touches = matchMedia("(pointer: coarse)");

export function showHud(session: Session, parcel: Parcel): void {
  const { run, record, isFinite } = session;
  const { score, coins, tick, player, scrollLine } = run.state();
  setText("score", isFinite ? secondsText(tick) : String(score));
  setText("coins", String(coins));
  setText("best", record ? `Best ${recordText(record, isFinite)}` : "");
  setText("trip", tripText(session));
  setText("prompt", promptText(session, parcel));
  setShown("practice", run.usage().rewound);
  const isChased = run.rules().scrollLine && session.hasHopped && !session.isOver;
  element("danger", HTMLElement).style.opacity = String(
    isChased ? Math.max(1 - (player.row - scrollLine) / WARNING_ROWS, 0) : 0,
  );
}

function tripText({ run, level }: Session): string {
  const { checkpoints, checkpointCount } = run.state();
  const progress = run.progress();
  return [
    progress && `♥ ${progress.lives}`,
    progress && level?.goalCount && `Slots ${progress.goals} / ${level.goalCount}`,
    checkpointCount > 0 && `Checkpoints ${checkpoints} / ${checkpointCount}`,
    progress && progress.timeLeft >= 0 && `${Math.ceil(progress.timeLeft / TICKS_PER_SECOND)} s left`,
  ]
    .filter(Boolean)
    .join("   ·   ");
}

function promptText({ run, isOver, hasHopped, held, chance }: Session, { offers, deaths }: Parcel): string {
  if (isOver) {
    return "";
  }
  if (hasHopped) {
    const death = run.progress()?.death ?? "playing";
    return death === "playing" ? "" : headline(death, run.killer(), deaths);
  }
  const how = touches.matches ? "Tap to hop up, and swipe to hop any way" : "Arrows or W A S D to hop";
  const wait = held ? (touches.matches ? "\nTap here to let time run" : "   ·   Space to let time run") : "";
  const isAtChance = held && offers.advice && chance?.tick === run.state().tick;
  return (isAtChance ? `Last chance: ${rescueText(chance)}\n` : "") + how + wait;
}
