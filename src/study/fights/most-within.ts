/**
 * The largest count from 0 to `most` that passes, given that 0 does and that none passes after one has failed. It steps away
 * from `guess` by a `stride` that doubles, and then bisects.
 */
export async function mostWithin(
  passes: (count: number) => Promise<boolean>,
  { guess, stride, most }: Record<"guess" | "stride" | "most", number>,
): Promise<number> {
  let [low, high] = [0, most + 1];
  for (let count = guess, step = stride; high - low > 1; step *= 2) {
    const passed = await passes(count);
    if (passed) low = count;
    else high = count;
    const onward = Math.min(passed ? count + step : count - step, most);
    count = onward > low && onward < high ? onward : (low + high) >> 1;
  }
  return low;
}
