// Imports, and the exports that `__all__` lists.
import { EVERY_NAME, ImportFlag, WHOLE_MODULE } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';

const COLLECTIONS = new Set([
  'list',
  'tuple',
  'expression_list',
  'argument_list',
  'binary_operator',
  'parenthesized_expression',
]);

const dottedTextOf = (builder: PythonBuilder, node: SyntaxNode): string => builder.text(node).replace(/[\s\\]/g, '');

function importedNames(builder: PythonBuilder, node: SyntaxNode) {
  return node.namedChildrenIn('name').map((entry) => {
    const name = dottedTextOf(builder, entry.child('name') ?? entry);
    const written = entry.child('alias');
    const alias = written && builder.text(written);
    // `import a as a` is how typed code marks a re-export.
    const flags = builder.importFlags | (alias === name ? ImportFlag.Reexport : 0);
    return { name, alias, flags, at: entry.start, localAt: (written ?? entry).start };
  });
}

export function visitImport(builder: PythonBuilder, node: SyntaxNode): void {
  builder.markNonSymbol(node);
  for (const { name, alias, flags, at } of importedNames(builder, node)) {
    const [root = name] = name.split('.', 1);
    builder.addImport({
      module: name,
      name: WHOLE_MODULE,
      local: alias ?? root,
      flags: flags | (!alias && root !== name ? ImportFlag.BindsRoot : 0),
      at,
      statementAt: node.start,
    });
  }
}

export function visitImportFrom(builder: PythonBuilder, node: SyntaxNode): void {
  const isFuture = node.type === 'future_import_statement';
  const source = node.child('module_name');
  if (!source && !isFuture) return;
  const statement = { module: source ? dottedTextOf(builder, source) : '__future__', statementAt: node.start };
  builder.markNonSymbol(source);
  const star = node.find('wildcard_import');
  if (star)
    builder.addImport({ ...statement, name: EVERY_NAME, local: '', flags: builder.importFlags, at: star.start });
  for (const { name, alias, flags, at, localAt } of importedNames(builder, node)) {
    if (alias) builder.aliases.set(alias, name);
    builder.addImport({
      ...statement,
      name,
      local: alias ?? name,
      flags: isFuture ? ImportFlag.NoBinding : flags,
      at,
      localAt,
    });
  }
}

/** Exports the strings that are put into `__all__`. */
export function addExportedNames(builder: PythonBuilder, node: SyntaxNode | undefined): void {
  const content = node?.type === 'string' ? node.find('string_content') : undefined;
  if (content) {
    const name = builder.text(content);
    builder.addExport({ name, value: builder.nonLocalName(name), at: content.start });
  } else if (node && COLLECTIONS.has(node.type)) for (const item of node.children) addExportedNames(builder, item);
}

export const isExportList = (builder: PythonBuilder, node: SyntaxNode | undefined): boolean =>
  builder.frame.kind === 'module' && node?.type === 'identifier' && builder.text(node) === '__all__';

export function visitExportListCall(builder: PythonBuilder, call: SyntaxNode): void {
  const callee = call.child('function');
  if (isExportList(builder, callee?.child('object')) && builder.originalName(callee) !== 'remove')
    addExportedNames(builder, call.child('arguments'));
}
