import { element, setChoices, setShown, setText } from "./dom.ts";
import type { KeptRun } from "./logbook.ts";
import type { Parcel } from "./parcel.ts";
import type { Session } from "./session.ts";
import { adviceText, headline, secondsText, starsText } from "./wording.ts";

export type Remarks = Pick<KeptRun, "note" | "rating">;

/** How the run ended, what would have saved it, and what the tester thought of it. */
export class EndCard {
  readonly #note = element("note", HTMLInputElement);
  readonly #remark: (remarks: Remarks) => void;

  constructor(remark: (remarks: Remarks) => void) {
    this.#remark = remark;
    this.#note.addEventListener("input", () => remark({ note: this.#note.value.trim() }));
  }

  show(session: Session, { offers, deaths }: Parcel, hasNextLevel: boolean): void {
    const { run, level, chance, entry } = session;
    const { player, tick, score, coins } = run.state();
    const finished = player.ending === "finished";
    const solversBest =
      finished && entry.solvers_best ? `The solver’s best is ${secondsText(entry.solvers_best)}.` : "";
    setShown("record", session.isNewBest);
    setText(
      "outcome",
      finished ? `Finished in ${secondsText(tick)}` : headline(player.ending, run.killer(), deaths),
    );
    setText("stars", finished && level ? starsText(level, session.result().stars) : "");
    setText("figures", `Score ${score}   ·   Coins ${coins}   ·   ${secondsText(tick)}`);
    setText("advice", !offers.advice ? "" : chance ? adviceText(chance, tick) : solversBest);
    setShown("next", hasNextLevel);
    setShown("rewind", offers.rewind && chance !== undefined);
    setShown("reseed", !level);
    this.#note.value = "";
    this.#showRating(0);
  }

  #showRating(given: number): void {
    const choiceOf = (rating: number) => ({
      text: rating <= given ? "★" : "☆",
      label: `${rating} of 5`,
      chosen: rating === given,
      choose: () => {
        this.#remark({ rating });
        this.#showRating(rating);
      },
    });
    setChoices("rating", [1, 2, 3, 4, 5].map(choiceOf));
  }
}
