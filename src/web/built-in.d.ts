// build.js fills these in.
declare const WORKER_SOURCE: string;
/** The text of each example, by its path under scenarios/. */
declare const EXAMPLES: Record<string, string>;
