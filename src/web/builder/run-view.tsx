import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { duration, grouped } from "../../common/format.js";
import { renderReport } from "../../report/report.js";
import { resultsJson, VERSION } from "../../study/results/document.js";
import { Button, Markup, Problem } from "../parts/controls.js";
import { save } from "../parts/save.js";
import { downloadScenario, fileName } from "./downloads.js";
import type { Replayed } from "./replay-view.js";
import type { Run } from "./use-run.js";

interface Props {
  run: Run;
  isStale: boolean;
  onReplay(replayed: Replayed): void;
  onDismiss(): void;
}

export function RunView({
  run: { title, progress, problem, answer },
  isStale,
  onReplay,
  onDismiss,
}: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const isRunning = progress !== undefined;
  useEffect(() => {
    if (!isRunning) return;
    heading.current?.focus();
    heading.current?.scrollIntoView();
  }, [isRunning, title]);
  const [done, total, secondsLeft] = progress ?? [];
  const first = answer?.results.rate ? undefined : answer?.results.cells[0];
  return (
    <section class="run" aria-label={title}>
      <div class="heading">
        <h2 ref={heading} tabindex={-1}>
          {title}
        </h2>
        <Button onPress={onDismiss}>{isRunning ? "Cancel" : "Close"}</Button>
      </div>
      {isRunning && (
        <p class="aside">
          {total ? (
            <progress aria-label="Trials played" max={total} value={done} />
          ) : (
            <progress aria-label="Trials played" />
          )}{" "}
          {total ? `${grouped(done ?? 0)} of ${grouped(total)} trials` : "Starting…"}
          {secondsLeft !== undefined && `, about ${duration(Math.max(1, secondsLeft))} left`}
        </p>
      )}
      <Problem>
        {problem ?? (isStale && "The fight has changed since this was asked, so this is not its answer. Ask again.")}
      </Problem>
      {answer && (
        <div class={isStale ? "outdated" : ""}>
          <div class="row">
            {answer.offer && !isStale && (
              <Button
                kind="main"
                onPress={() => {
                  answer.offer?.take();
                  onDismiss();
                }}
              >
                {answer.offer.words}
              </Button>
            )}
          </div>
          <Markup of={answer.report} />
          <div class="row">
            {first && (
              <Button onPress={() => onReplay({ text: answer.text, trial: first.examples.typical, cell: 0 })}>
                Replay one of these
              </Button>
            )}
            <Button
              onPress={async () =>
                save(fileName(answer.results.name, "html"), await renderReport(answer.results, VERSION))
              }
            >
              Download report
            </Button>
            <Button onPress={() => save(fileName(answer.results.name, "json"), resultsJson([answer.results]))}>
              Download results
            </Button>
            <Button onPress={() => downloadScenario(answer.text)}>Download scenario</Button>
          </div>
        </div>
      )}
    </section>
  );
}
