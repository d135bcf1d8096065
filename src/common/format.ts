/** An upper bound on the error in an exact figure, which comes from floating-point sums and cut-off tails. */
const noiseIn = (figure: number): number => 1e-9 + 1e-12 * Math.abs(figure);

/** Like `toFixed`, but a half always rounds away from zero, even if floating-point error left it just below a half. */
export function fixed(figure: number, places: number): string {
  const noise = noiseIn(figure);
  return (Math.abs(figure) < noise ? 0 : figure + Math.sign(figure) * noise).toFixed(places);
}

/** Writes a chance as a percentage. It never rounds an uncertain chance to 0% or 100%. */
export function percentTo(chance: number, places: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  const [text, step] = [fixed(chance * 100, places), 10 ** -places];
  if (Number(text) === 0) return `<${fixed(step, places)}%`;
  return Number(text) === 100 ? `>${fixed(100 - step, places)}%` : `${text}%`;
}

export const percent = (chance: number): string => percentTo(chance, 1);

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

/** Writes 1000 as "1,000". `toLocaleString` would take longer to load than an exact answer takes to work out. */
export const grouped = (count: number): string =>
  String(Math.round(count * 1_000) / 1_000).replace(/(?<=^-?\d+)(?=(\d{3})+(\.|$))/g, ",");

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export function duration(seconds: number): string {
  if (seconds < 120) return plural(Math.round(seconds), "second");
  return seconds < 7200 ? plural(Math.round(seconds / 60), "minute") : plural(Math.round(seconds / 3600), "hour");
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const toHundredths = (figure: number): number => Number(fixed(figure, 2));

/** Writes "a, b and c". */
export const listed = (items: readonly string[], conjunction = "and"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
