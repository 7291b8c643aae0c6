import { EVERY_NAME, Flag, ImportFlag, WHOLE_MODULE, type Import } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { attributeFlags, modulePaths, visibilityOf, type Attributes } from './attributes.js';
import type { RustBuilder } from './builder.js';

type Statement = Pick<Import, 'flags' | 'statementAt'>;

function statementOf(b: RustBuilder, node: SyntaxNode, attributes: Attributes): Statement {
  const reexport = visibilityOf(node.find('visibility_modifier')) ? ImportFlag.Reexport : 0;
  const conditional = attributeFlags(b, attributes) & Flag.Conditional ? ImportFlag.Conditional : 0;
  return { flags: reexport | conditional, statementAt: node.start };
}

function segmentsOf(b: RustBuilder, node: SyntaxNode | undefined): string[] {
  if (node?.type === 'scoped_identifier') return node.namedChildren.flatMap((part) => segmentsOf(b, part));
  return node ? [b.text(node)] : [];
}

export function useDeclaration(b: RustBuilder, node: SyntaxNode, attributes: Attributes): void {
  useTree(b, node.child('argument'), [], statementOf(b, node, attributes));
}

function useTree(b: RustBuilder, node: SyntaxNode | undefined, prefix: string[], statement: Statement): void {
  if (!node) return;
  switch (node.type) {
    case 'ERROR':
      return;
    case 'scoped_use_list':
      return useTree(b, node.child('list'), [...prefix, ...segmentsOf(b, node.child('path'))], statement);
    case 'use_list':
      for (const item of node.namedChildren) useTree(b, item, prefix, statement);
      return;
    case 'use_wildcard': {
      const path = [...prefix, ...segmentsOf(b, node.firstNamed)];
      b.mention(path[0] ?? '');
      return b.addImport({ ...statement, module: path.join('::'), name: EVERY_NAME, local: '', at: node.end - 1 });
    }
    default:
      return useName(b, node, prefix, statement);
  }
}

function useName(b: RustBuilder, node: SyntaxNode, prefix: string[], statement: Statement): void {
  const alias = node.child('alias');
  const target = (alias && node.child('path')) ?? node;
  const path = [...prefix, ...segmentsOf(b, target)];
  if (path.length > 1 && path.at(-1) === 'self') path.pop();
  const last = path.at(-1) ?? '';
  const local = alias ? b.text(alias) : last;
  const isWhole = path.length === 1 || last === 'super';
  if (!isWhole) b.mention(path[0] ?? '');
  if (local === '_' || statement.flags & ImportFlag.Reexport) b.mention(local);
  b.addImport({
    ...statement,
    module: (isWhole ? path : path.slice(0, -1)).join('::'),
    name: isWhole ? WHOLE_MODULE : last,
    local,
    at: (target.child('name') ?? target).start,
  });
}

export function externCrate(b: RustBuilder, node: SyntaxNode, attributes: Attributes): void {
  const nameNode = node.child('name');
  if (!nameNode) return;
  const name = b.text(nameNode);
  const local = b.text(node.child('alias') ?? nameNode);
  // The whole crate may use it, so this file cannot tell that it is unused.
  b.mention(local);
  const module = name === 'self' ? 'crate' : name;
  b.addImport({ ...statementOf(b, node, attributes), module, name: WHOLE_MODULE, local, at: nameNode.start });
}

export function submodule(b: RustBuilder, node: SyntaxNode, attributes: Attributes): void {
  const nameNode = node.child('name');
  if (!nameNode) return;
  const local = b.text(nameNode);
  const { flags, statementAt } = statementOf(b, node, attributes);
  const paths = modulePaths(b, attributes, local);
  b.mention(local);
  for (const path of paths) {
    b.addImport({
      module: `./${path}`,
      name: WHOLE_MODULE,
      local,
      flags: flags | ImportFlag.Submodule | (paths.length > 1 ? ImportFlag.Conditional : 0),
      at: nameNode.start,
      statementAt,
    });
  }
}
