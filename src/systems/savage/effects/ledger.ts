import type { Modifier } from "../../simulation.js";

/** The modifiers of one roll by name, kept only when a replay shows them or an effect cancels some. */
export class Ledger {
  private readonly names: string[] = [];
  private readonly values: number[] = [];
  /** Of each penalty, the points that nothing has cancelled yet. */
  private readonly unpaid: number[] = [];
  length = 0;

  open(): this {
    this.length = 0;
    return this;
  }

  /** Forgets all but the first entries. */
  keep(entries: number): void {
    this.length = entries;
  }

  enter(name: string, value: number): void {
    if (value === 0) return;
    this.names[this.length] = name;
    this.unpaid[this.length] = value < 0 ? -value : 0;
    this.values[this.length++] = value;
  }

  /** The points still lost to the named penalties. */
  owed(names: readonly string[]): number {
    let points = 0;
    for (let i = 0; i < this.length; i++) if (names.includes(this.names[i])) points += this.unpaid[i];
    return points;
  }

  /** Marks points of the named penalties as cancelled, so that no other effect cancels them again. */
  forgive(names: readonly string[], points: number): void {
    for (let i = 0, left = points; i < this.length; i++) {
      const paid = names.includes(this.names[i]) ? Math.min(left, this.unpaid[i]) : 0;
      this.unpaid[i] -= paid;
      left -= paid;
    }
  }

  get modifiers(): Modifier[] {
    return this.names.slice(0, this.length).map((name, i) => ({ name, value: this.values[i] }));
  }
}

/** Returns the value, so that a sum of modifiers is written once whether or not it is itemised. */
export function entered(ledger: Ledger | null, name: string, value: number): number {
  ledger?.enter(name, value);
  return value;
}
