import { EVERY_NAME, ImportFlag, WHOLE_MODULE } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { Walk } from './walk.js';

const COLLECTIONS = new Set([
  'list',
  'tuple',
  'expression_list',
  'argument_list',
  'binary_operator',
  'parenthesized_expression',
]);

const dotted = (walk: Walk, node: SyntaxNode): string => walk.text(node).replace(/[\s\\]/g, '');

function importedNames(walk: Walk, node: SyntaxNode) {
  return node
    .childrenIn('name')
    .filter(({ named }) => named)
    .map((entry) => {
      const name = dotted(walk, entry.child('name') ?? entry);
      const written = entry.child('alias');
      const alias = written && walk.text(written);
      // `import a as a` is how typed code marks a re-export.
      const flags = walk.importFlags | (alias === name ? ImportFlag.Reexport : 0);
      return { name, alias, flags, at: entry.start };
    });
}

export function importModules(walk: Walk, node: SyntaxNode): void {
  for (const { name, alias, flags, at } of importedNames(walk, node)) {
    const [root = name] = name.split('.', 1);
    walk.addImport({
      module: name,
      name: WHOLE_MODULE,
      local: alias ?? root,
      flags: flags | (!alias && root !== name ? ImportFlag.BindsRoot : 0),
      at,
      statementAt: node.start,
    });
  }
}

export function importFrom(walk: Walk, node: SyntaxNode): void {
  const isFuture = node.type === 'future_import_statement';
  const source = node.child('module_name');
  if (!source && !isFuture) return;
  const statement = { module: source ? dotted(walk, source) : '__future__', statementAt: node.start };
  const star = node.find('wildcard_import');
  if (star) walk.addImport({ ...statement, name: EVERY_NAME, local: '', flags: walk.importFlags, at: star.start });
  for (const { name, alias, flags, at } of importedNames(walk, node)) {
    if (alias) walk.aliases.set(alias, name);
    walk.addImport({ ...statement, name, local: alias ?? name, flags: isFuture ? ImportFlag.NoBinding : flags, at });
  }
}

/** Exports the strings that are put into `__all__`. */
export function addToAll(walk: Walk, node: SyntaxNode | undefined): void {
  const content = node?.type === 'string' ? node.find('string_content') : undefined;
  if (content) {
    const name = walk.text(content);
    walk.exports.push({ name, value: walk.nonLocalName(name), at: content.start });
  } else if (node && COLLECTIONS.has(node.type)) for (const item of node.children) addToAll(walk, item);
}
