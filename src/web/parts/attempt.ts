import { useState } from "preact/hooks";

/** `attempt` runs a step and says whether it went well. `problem` is why the last one did not. */
export function useAttempt(): [problem: string | undefined, attempt: (step: () => unknown) => boolean] {
  const [problem, setProblem] = useState<string>();
  function attempt(step: () => unknown): boolean {
    try {
      step();
      setProblem(undefined);
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    }
  }
  return [problem, attempt];
}
