/** Called as a run goes on, with the number of trials or rows that are done and the total. */
export type OnProgress = (done: number, total: number) => void;
