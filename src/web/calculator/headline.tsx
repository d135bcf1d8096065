import type { JSX } from "preact";
import { grouped } from "../../common/format.js";
import { Button } from "../parts/controls.js";
import type { Answer } from "./use-answer.js";

function Working({ answer: { progress, words, stop } }: { answer: Answer }): JSX.Element {
  const counted = words ? undefined : progress;
  const count = counted && `${grouped(counted.done)} of ${grouped(counted.total)} ${counted.unit}`;
  const doing = words ? "Drawing the charts…" : (count ?? "Working it out…");
  return (
    <div class="working">
      <div>
        {doing}
        <progress aria-label="Progress" {...(counted && { value: counted.done, max: counted.total })} key={!counted} />
      </div>
      <Button onPress={stop}>Stop</Button>
    </div>
  );
}

interface Props {
  answer: Answer;
  /** What the last change did beside the obvious. */
  notice?: string;
  /** Goes to the control that a refusal is about. */
  onShow(name: string): void;
}

/** The answer in a sentence, or why there is none. */
export function Headline({ answer, notice, onShow }: Props): JSX.Element {
  const isStale = !answer.words && !answer.refusal;
  const { words, refusal } = isStale ? answer.last : answer;
  const [faulty] = refusal?.names ?? [];
  return (
    <div id="odds-words">
      <div class={isStale ? "said stale" : "said"} role="status" aria-busy={isStale && answer.isBusy}>
        {refusal ? <p class="problem">{refusal.message}</p> : words && <p class="headline">{words.headline}</p>}
        {faulty && <Button onPress={() => onShow(faulty)}>Show me</Button>}
      </div>
      <div class="aside" role="status">
        {notice}
      </div>
      {answer.isBusy && answer.isSlow && <Working answer={answer} />}
      {answer.isStopped && (
        <div class="working">
          <div>Stopped before {answer.words ? "the charts were drawn" : "there was an answer"}.</div>
          <Button onPress={answer.restart}>Try again</Button>
        </div>
      )}
    </div>
  );
}
