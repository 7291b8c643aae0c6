/** A map by path whose readers never see it change: it is copied at the first change after it was shared. */
export class SharedMap<Value> {
  private entries = new Map<string, Value>();
  private isShared = false;

  /** The same object as last time, unless something has changed. */
  share(): ReadonlyMap<string, Value> {
    this.isShared = true;
    return this.entries;
  }

  /** Undefined removes the entry. */
  set(key: string, value: Value | undefined): void {
    if (this.entries.get(key) === value) return;
    if (this.isShared) this.entries = new Map(this.entries);
    this.isShared = false;
    if (value === undefined) this.entries.delete(key);
    else this.entries.set(key, value);
  }
}
