import ignore, { type Ignore } from 'ignore';
import { foldersUpFrom } from '../../base/paths.js';
import { pathWithin } from './roots.js';

export const GIT_IGNORE = '.gitignore';
/** Its rules leave out tracked files too. */
export const OWN_IGNORE = '.loregrepignore';
/** Only a rule that is about every name matches this one. */
const ANY_NAME = '\u0001';

/**
 * The ignore rules in force in a folder. All are rebased to one top folder and kept in one list, because
 * only so can a deeper file bring back a folder that a higher one ignores.
 */
export class IgnoreRules {
  private constructor(
    /** The top folder's path on disk. */
    readonly top: string,
    private readonly ignoreCase: boolean,
    private readonly lines: readonly string[] = [],
    private readonly rules?: Ignore,
  ) {}

  static none(top: string, ignoreCase = false): IgnoreRules {
    return new IgnoreRules(top, ignoreCase);
  }

  /** These rules, and then those of an ignore file in `folder`, which is relative to the top. */
  with(text: string, folder: string): IgnoreRules {
    const lines = text.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith('#'));
    return this.adding(folder ? lines.map((line) => rebase(line, folder)) : lines);
  }

  ignoresFolder(absolute: string): boolean {
    const folder = pathWithin(this.top, absolute);
    return !!folder && this.matcher()(`${folder}/`);
  }

  /**
   * The rules for a folder that is read although they ignore it. With `scratch/`, `*` and `secret.py`, all of
   * `scratch` is read but its `secret.py`.
   */
  admitting(absolute: string): IgnoreRules {
    if (!this.ignoresFolder(absolute)) return this;
    const folder = pathWithin(this.top, absolute) ?? '';
    const wayDown = foldersUpFrom(folder).flatMap((each) => (each ? `!/${escaped(each)}/` : []));
    const none = IgnoreRules.none(this.top, this.ignoreCase);
    const hidesAll = (line: string) => none.adding([line, ...wayDown]).matcher()(`${folder}/${ANY_NAME}/`);
    return none.adding([...this.lines.filter((line) => !hidesAll(line)), ...wayDown]);
  }

  /** A test of paths relative to the top, with `/` after a folder. It remembers every path, so do not keep it. */
  matcher(): (path: string) => boolean {
    if (!this.rules) return () => false;
    const rules = this.copy();
    return (path) => {
      try {
        return rules.ignores(path);
      } catch {
        // A pattern that makes no valid expression matches nothing, as in git.
        return false;
      }
    };
  }

  private adding(lines: readonly string[]): IgnoreRules {
    if (lines.length === 0) return this;
    return new IgnoreRules(this.top, this.ignoreCase, [...this.lines, ...lines], this.copy().add(lines));
  }

  private copy(): Ignore {
    return ignore({ ignoreCase: this.ignoreCase, allowRelativePaths: true }).add(this.rules ?? []);
  }
}

const escaped = (path: string): string => path.replace(/[\\*?[\]]/g, '\\$&');

function rebase(line: string, folder: string): string {
  const negation = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(negation.length);
  const name = pattern.trimEnd().replace(/\/$/, '');
  if (!name) return '';
  return `${negation}/${escaped(folder)}/${name.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}
