import type { View } from '../workspace/view.js';
import { CodeFile } from './code-file.js';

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
    let file = this.byPath.get(path);
    if (file) return file;
    const view = this.viewOf(path);
    const source = view.files.get(path);
    const facts = source && view.factsOf(path);
    if (!source || !facts) return undefined;
    this.byPath.set(path, (file = new CodeFile(source, facts)));
    if (file.isOwn) this.bytes += facts.packed.length;
    return file;
  }
}
