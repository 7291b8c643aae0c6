// Which of the declarations of one name a file can see.
import { cached } from '../../base/cache.js';
import { joinPath } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import type { CodeFile, CodeSymbol, Engine } from '../../resolve/rules.js';

/** How near a declaration is. A nearer one hides the others. */
export const Reach = { Module: 0, Imported: 1, ThroughImports: 2, None: Infinity } as const;

const reachesOf = cached((engine: Engine) => engine.memo.table<string, number>(Reach.None));

export function reachOf(engine: Engine, symbol: CodeSymbol, user: CodeFile | undefined): number {
  const { file } = symbol;
  if (!user || file === user || file.isStandard || user.isStandard) return Reach.Module;
  if (symbol.is(Flag.Private)) return Reach.None;
  const reach = reachesOf(engine)(`${user.path}\n${file.path}`, () => reachOfFile(engine, file, user));
  // `@testable import` shows what is internal.
  const isTestable = reach === Reach.Imported && user.language.isTestPath(user.path);
  return reach === Reach.Module || isTestable || symbol.is(Flag.Public) ? reach : Reach.None;
}

function reachOfFile({ modules }: Engine, file: CodeFile, user: CodeFile): number {
  const lookup = modules.lookupFor(user.language);
  const distance = lookup.distanceBetween?.(user.path, file.path) ?? 0;
  if (distance === 0) return Reach.Module;
  const isImported = user.importsAs('').some(({ module }) => {
    const at = lookup.locate(module, user.path);
    return at?.kind === 'folder' && lookup.distanceBetween?.(fileIn(at.path), file.path) === 0;
  });
  // A module that is imported may pass others on, and the members of extensions leak through any.
  return isImported ? Reach.Imported : distance < Infinity ? Reach.ThroughImports : Reach.None;
}

/** The path of some file in a folder, to ask about that folder's module. */
export const fileIn = (folder: string): string => joinPath(folder, '_');
