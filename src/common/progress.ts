/** A run's trials, each weighted by what it is likely to cost. The unit is arbitrary. */
export interface Work {
  readonly done: number;
  readonly left: number;
  /** So much is done before the run reaches its real speed. By default, none. */
  readonly warmUp?: number;
  /** True while `left` is only the most that there could be. */
  readonly isCeiling?: boolean;
}

/** Called as a run goes on, with the number of trials or rows that are done and the total. */
export type OnProgress = (done: number, total: number) => void;

/** As `OnProgress`. Without `work`, every trial or row costs the same. */
export type OnWork = (done: number, total: number, work?: Work) => void;
