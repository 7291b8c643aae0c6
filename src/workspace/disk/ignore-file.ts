import { join } from 'node:path';
import { memoised } from '../../base/memo.js';
import { folderOf } from '../../base/paths.js';
import { IgnoreRules } from './ignore-rules.js';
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

/** Tests paths, relative to `top`, against the ignore files of one name in the folders on the way. It reads each once. */
export function ignoreFilesTest(top: string, fileName: string): (path: string) => boolean {
  const rulesIn = memoised((folder): { rules: IgnoreRules; matches: (path: string) => boolean } => {
    const above = folder ? rulesIn(folderOf(folder)).rules : IgnoreRules.none(top);
    const rules = above.with(textOf(join(top, folder, fileName)), folder);
    return { rules, matches: rules.matcher() };
  });
  return (path) => rulesIn(folderOf(path)).matches(path);
}
