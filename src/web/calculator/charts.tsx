import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Html } from "../../report/page/html.js";
import { Button, Markup } from "../parts/controls.js";
import { save } from "../parts/save.js";
import type { Answer } from "./use-answer.js";

/** Names each fold by its heading's first words and its place among its like, which a redraw seldom changes. */
function foldsIn(charts: HTMLElement): [key: string, fold: HTMLDetailsElement][] {
  const folds = [...charts.querySelectorAll("details")];
  const headings = folds.map((fold) => fold.querySelector("summary")?.textContent?.split(/\.| \(/)[0]);
  return folds.map((fold, i) => [
    `${headings[i]} ${headings.slice(0, i).filter((one) => one === headings[i]).length}`,
    fold,
  ]);
}

/** An answer's basis, charts and tables. A table that the user opened or closed stays so in later answers. */
export function Charts({ answer }: { answer: Answer }): JSX.Element {
  const { words, drawing } = answer.drawing || answer.refusal ? answer : answer.last;
  const isStale = drawing && !answer.drawing;
  const basis = (words ?? answer.words)?.basis;
  const box = useRef<HTMLDivElement>(null);
  const chosen = useRef(new Map<string, boolean>());

  useLayoutEffect(() => {
    for (const [key, fold] of foldsIn(box.current as HTMLElement)) {
      fold.open = chosen.current.get(key) ?? fold.open;
      fold.querySelector("summary")?.addEventListener("click", () => chosen.current.set(key, !fold.open));
    }
  }, [drawing?.markup]);

  return (
    <div id="odds-charts" ref={box} class={isStale ? "stale" : undefined} aria-busy={answer.isBusy}>
      {basis && <p class="aside">{basis}</p>}
      {drawing && <Markup of={new Html(drawing.markup)} />}
      {drawing && (
        <div class="row">
          <Button onPress={() => save("odds.csv", drawing.csv)}>Download the numbers (CSV)</Button>
        </div>
      )}
    </div>
  );
}
