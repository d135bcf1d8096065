import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../common/limits.js";
import { fightLog } from "../../report/page/evidence.js";
import type { Replay } from "../../study/fights/replay.js";
import { Button, Markup, Problem, Select } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { NumberBox } from "../parts/number-box.js";
import { Stopped, Thread } from "../threads/thread.js";

export interface Replayed {
  text: string;
  trial: number;
  cell: number;
  /** A trial in which a hero dies. */
  death?: number;
}

const thread = new Thread();

export function ReplayView({
  replayed,
  onChange,
  onClose,
}: {
  replayed: Replayed;
  onChange(next: Replayed): void;
  onClose(): void;
}): JSX.Element {
  const { text, trial, cell, death } = replayed;
  const [{ replay, problem }, setState] = useState<{ replay?: Replay & { cases: string[] }; problem?: string }>({});
  useEffect(() => {
    thread.stopIfSlow();
    thread.call("replay", text, trial, cell).then(
      (found) => setState({ replay: found }),
      (error: Error) => error instanceof Stopped || setState({ problem: error.message }),
    );
  }, [text, trial, cell]);
  const cases = replay?.cases ?? [];
  return (
    <Dialog title="Replay" onClose={onClose}>
      <div class="row">
        {cases.length > 1 && (
          <Select
            label="Variant"
            options={cases.map((words, i) => [String(i), words])}
            value={String(cell)}
            onChange={(one) => onChange({ ...replayed, cell: Number(one) })}
          />
        )}
        <NumberBox
          label="Trial"
          min={0}
          max={LIMITS.trials}
          value={trial}
          onChange={(one) => onChange({ ...replayed, trial: one })}
        />
        <Button onPress={() => onChange({ ...replayed, trial: trial + 1 })}>Next fight</Button>
        {death !== undefined && (
          <Button onPress={() => onChange({ ...replayed, trial: death, cell: 0 })}>A typical death</Button>
        )}
      </div>
      <Problem>{problem}</Problem>
      {replay && (
        <>
          <p>
            <b>{replay.name}</b> {cases.length > 1 && `Variant: ${cases[replay.cell]}.`}
          </p>
          <Markup of={fightLog(replay, true)} />
        </>
      )}
    </Dialog>
  );
}
