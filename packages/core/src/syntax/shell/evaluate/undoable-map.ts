/** A map whose changes can be taken back, so that a subshell need not copy the shell's state. */
export class UndoableMap<Item> {
  private readonly items = new Map<string, Item>();
  private readonly journal: [string, Item | undefined][] = [];
  private openMarks = 0;

  get(name: string): Item | undefined {
    return this.items.get(name);
  }

  /** Undefined removes the item. */
  set(name: string, item: Item | undefined): void {
    if (this.openMarks > 0) this.journal.push([name, this.items.get(name)]);
    this.put(name, item);
  }

  entries(): Iterable<[string, Item]> {
    return this.items;
  }

  mark(): number {
    this.openMarks++;
    return this.journal.length;
  }

  undoTo(mark: number): void {
    this.openMarks--;
    if (this.journal.length === mark) return;
    for (const [name, item] of this.journal.splice(mark).reverse()) this.put(name, item);
  }

  private put(name: string, item: Item | undefined): void {
    if (item === undefined) this.items.delete(name);
    else this.items.set(name, item);
  }
}
