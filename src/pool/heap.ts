import { getHeapStatistics } from "node:v8";

/** The most that this process may hold, which `--max-old-space-size` sets. */
export const heapBytes = (): number => getHeapStatistics().heap_size_limit;
