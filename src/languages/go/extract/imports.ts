// Imports, and the names that they bind.
import { EVERY_NAME, ImportFlag, WHOLE_MODULE } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';

export function visitImport(builder: GoBuilder, node: SyntaxNode, statementAt: number): void {
  const path = node.child('path');
  if (!path) return;
  builder.markNonSymbol(node);
  const module = builder.text(path).slice(1, -1);
  const written = node.child('name');
  const alias = written && builder.text(written);
  const entry = { module, name: WHOLE_MODULE, local: '', flags: 0, at: node.start, statementAt };
  if (alias === '.') builder.addImport({ ...entry, name: EVERY_NAME });
  else if (alias === '_') builder.addImport({ ...entry, flags: ImportFlag.NoBinding });
  else if (alias) builder.addImport({ ...entry, local: alias });
  else builder.addImport({ ...entry, local: likelyPackageName(module), flags: ImportFlag.BindsPackageName });
}

/** `yaml` for `gopkg.in/yaml.v3`, `isatty` for `x/go-isatty`, `chi` for `x/chi/v5`. */
function likelyPackageName(path: string): string {
  const last =
    path
      .replace(/\/v(?:[2-9]|\d\d+)$/, '')
      .split('/')
      .at(-1) ?? path;
  return last.replace(/^go[-.]|[-.]go$|\.v\d+$/g, '').replace(/[-.]/g, '');
}
