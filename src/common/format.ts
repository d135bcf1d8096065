/** A chance to one decimal place, never rounded to a certainty or an impossibility that it is not. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  if (chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995) return ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

/** Not `toLocaleString`, which takes longer to load than an exact answer does to work out. */
export const grouped = (count: number): string =>
  String(Math.round(count * 1_000) / 1_000).replace(/(?<=^-?\d+)(?=(\d{3})+(\.|$))/g, ",");

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const toHundredths = (figure: number): number => Number(figure.toFixed(2));
