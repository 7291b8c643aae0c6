// What a rename may break although no code that is left writes the old name.
import { fileNameOf } from '../../base/paths.js';
import { isTypeKind } from '../../facts/model.js';
import type { CodeSymbol, Engine } from '../../resolve/rules.js';
import { hasDecorator } from '../decorators.js';
import { Mark, isConstantName } from './extract/marks.js';
import { asGemName, isLibraryName } from './libraries.js';

export function doubtAboutRename(engine: Engine, symbol: CodeSymbol, newName: string): string | undefined {
  const { kind, name, id, file, declaration } = symbol;
  if (isConstantName(name) !== isConstantName(newName))
    return `A capital makes a name a constant, so ${id} would be something else.`;
  const [outermost = name] = symbol.containers;
  // `require 'fileutils'` and then `module FileUtils`
  const isRequired = file.facts.imports.some(({ module }) => asGemName(module) === outermost.toLowerCase());
  if (
    isTypeKind(kind) &&
    (isLibraryName(outermost) || (isRequired && !file.path.split(/[/.]/).includes(outermost.toLowerCase())))
  )
    return `${id} may only reopen a library's class or module.`;
  if (hasDecorator(declaration, Mark.Association))
    return `The name of ${id} decides its class, its foreign key and the methods that come with it.`;
  const isOnOneObject = (other: CodeSymbol) => other.parent?.kind === 'object' && other !== symbol;
  if (kind === 'method' && engine.declarationsNamed(name, { language: file.language }).some(isOnOneObject))
    return `A method that is defined on a single object may override ${id}.`;
  const isInOwnFile = isTypeKind(kind) && fileNameOf(file.path).replace(/_|\.rb$/g, '') === name.toLowerCase();
  return isInOwnFile && /(?:^|\/)app\//.test(file.path)
    ? `Rails finds ${id} by the name of its file, and its table, routes or templates by its own.`
    : undefined;
}
