/** Hears after each block how many trials are done, of how many. */
export type OnProgress = (done: number, total: number) => void;
