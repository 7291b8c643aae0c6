import type { IgnoreRules } from './ignore-rules.js';
import { ChangeProbe, textOf } from './read.js';

/** A file of ignore rules, which need not exist, as it was last read. */
export class IgnoreFile {
  text = '';
  private readonly probe: ChangeProbe;
  private compiled: { above: IgnoreRules; rules: IgnoreRules } | undefined;

  constructor(
    path: string,
    /** The folder that its patterns start from, relative to the top of the rules. */
    readonly folder: string,
  ) {
    this.probe = new ChangeProbe(path);
  }

  /** Whether its text has changed. */
  refresh(): boolean {
    const text = this.probe.hasChanged() ? textOf(this.probe.path) : this.text;
    if (text === this.text) return false;
    this.text = text;
    this.compiled = undefined;
    return true;
  }

  /** Its rules after those above. They are the same object until either changes. */
  after(above: IgnoreRules): IgnoreRules {
    if (this.compiled?.above !== above) this.compiled = { above, rules: above.with(this.text, this.folder) };
    return this.compiled.rules;
  }
}
