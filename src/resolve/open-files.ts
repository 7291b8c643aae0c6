import type { View } from '../workspace/view.js';
import { CodeFile } from './code-file.js';
import { FileKeys } from './kept/keys.js';
import { LoggedFile } from './kept/logged-file.js';

/** The files that a resolver has opened, of the view and of its installed packages. */
export class OpenFiles {
  /** The size of the packed facts of the view's own. */
  bytes = 0;
  private readonly byPath = new Map<string, CodeFile>();

  constructor(private readonly view: View) {}

  /** The view that has a file or folder. */
  viewOf(path: string): View {
    return this.view.installed?.viewOf(path) ?? this.view;
  }

  at(path: string): CodeFile | undefined {
    const { log } = this.view.cache;
    const position = log?.position ?? 0;
    const file = this.byPath.get(path) ?? this.open(path);
    log?.replaceFrom(position, file instanceof LoggedFile ? file.keys.existence : new FileKeys(path).existence);
    return file;
  }

  private open(path: string): CodeFile | undefined {
    const view = this.viewOf(path);
    const source = view.files.get(path);
    const facts = source && view.factsOf(path);
    if (!source || !facts) return undefined;
    const { log } = view.cache;
    const file = log ? new LoggedFile(source, facts, log) : new CodeFile(source, facts);
    this.byPath.set(path, file);
    if (file.isOwn) this.bytes += facts.packed.length;
    return file;
  }
}
