import { getHeapStatistics } from "node:v8";

/** The most memory that this process may use, which `--max-old-space-size` sets. */
export const heapBytes = (): number => getHeapStatistics().heap_size_limit;
