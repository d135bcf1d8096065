/** One fighter's counters, such as the uses that it has left. Each is 0 until something adds to it. */
export class Counters {
  private readonly names: string[] = [];
  private readonly values: number[] = [];

  get(name: string): number {
    const index = this.names.indexOf(name);
    return index < 0 ? 0 : this.values[index];
  }

  set(name: string, value: number): void {
    const index = this.names.indexOf(name);
    this.values[index < 0 ? this.names.push(name) - 1 : index] = value;
  }

  reset(): void {
    for (let i = 0; i < this.values.length; i++) this.values[i] = 0;
  }
}
