import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Answerer } from "./answerer.js";
import type { Inputs } from "./fields.js";
import type { News, Request } from "./services.js";

/** Past this, the last answer gives way to the progress of the next. */
const SLOW_MILLISECONDS = 400;

const NARROW = matchMedia("(max-width: 600px)");

const answerer = new Answerer();

/** All of it is about the present inputs, except `last`. */
export interface Answer extends News {
  /** The answer to earlier inputs. It is shown faded for a moment, so that the page does not jump at each key. */
  last: News;
  isBusy: boolean;
  isSlow: boolean;
  isStopped: boolean;
  stop(): void;
  restart(): void;
}

function useWidth(): Request["width"] {
  const [isNarrow, setNarrow] = useState(NARROW.matches);
  useEffect(() => {
    const onChange = (): void => setNarrow(NARROW.matches);
    NARROW.addEventListener("change", onChange);
    return () => NARROW.removeEventListener("change", onChange);
  }, []);
  return isNarrow ? "narrow" : "wide";
}

export function useAnswer(ask: string, inputs: Inputs): Answer {
  const request: Request = { ask, inputs, width: useWidth() };
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([request, attempt]);
  const [heard, setHeard] = useState<News & { key?: string; isSlow?: boolean; isStopped?: boolean }>({});
  const [last, setLast] = useState<News>({});
  const { isSlow = false, isStopped = false, ...news } = heard.key === key ? heard : {};

  useLayoutEffect(() => {
    if (isStopped) return;
    let known: typeof heard = { key };
    function learn(more: typeof heard): void {
      known = { ...known, ...more };
      setHeard(known);
      if (!(known.drawing || known.refusal || known.isSlow)) return;
      clearTimeout(timer);
      setLast(known.drawing || known.refusal ? known : {});
    }
    const timer = setTimeout(() => learn({ isSlow: true }), SLOW_MILLISECONDS);
    const drop = answerer.ask(request, learn);
    setHeard(known);
    return () => {
      clearTimeout(timer);
      drop();
    };
  }, [key, isStopped]);

  return {
    ...news,
    last,
    isBusy: !(news.drawing || news.refusal || isStopped),
    isSlow,
    isStopped,
    stop: () => setHeard({ key, words: news.words, isStopped: true }),
    restart: () => setAttempt(attempt + 1),
  };
}
