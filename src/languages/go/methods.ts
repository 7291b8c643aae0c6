// The methods of a Go type, which may stand in any file of its package.
// A thousand types may each have a `Run`, and one type a thousand files, so only files that have both names are opened.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { folderOf } from '../../base/paths.js';
import { Role, type NameRole } from '../../facts/names.js';
import { attachedIn, type CodeFile, type CodeSymbol, type Engine } from '../../resolve/rules.js';

export const methodsOf = cached((engine: Engine) => new Methods(engine));

class Methods {
  private readonly paths;

  constructor(private readonly engine: Engine) {
    this.paths = engine.memo.table<string, ReadonlySet<string>>(new Set());
  }

  /** In the order of their paths. All of them if `name` is left out. */
  of(type: CodeSymbol, name: string | undefined): readonly CodeSymbol[] {
    const withReceiver = this.pathsBeside(type.file, type.name, Role.Extends);
    const withName = name === undefined ? withReceiver : this.pathsBeside(type.file, name, Role.Declares);
    const [fewer, more] = withName.size < withReceiver.size ? [withName, withReceiver] : [withReceiver, withName];
    return flatMap([...fewer], (path) => {
      const file = more.has(path) ? this.engine.file(path) : undefined;
      return file?.facts.packageName === type.file.facts.packageName ? attachedIn(file, type.name, name) : NONE;
    });
  }

  private pathsBeside({ language, path }: CodeFile, name: string, role: NameRole): ReadonlySet<string> {
    const folder = folderOf(path);
    return this.paths(
      `${role} ${name} ${folder}`,
      () => new Set(this.engine.files.viewOf(folder).filesUsing(name, role, { language, folder })),
    );
  }
}
