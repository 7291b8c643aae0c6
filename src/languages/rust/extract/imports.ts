// `use`, `extern crate` and `mod a;`.
import { EVERY_NAME, Flag, ImportFlag, WHOLE_MODULE, type Expr, type Import } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { attributeFlags, modulePaths, visibilityOf, type Attributes } from './modifiers.js';

type Statement = Pick<Import, 'flags' | 'statementAt'>;

function statementOf(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): Statement {
  const reexport = visibilityOf(node.find('visibility_modifier')) ? ImportFlag.Reexport : 0;
  const conditional = attributeFlags(builder, attributes) & Flag.Conditional ? ImportFlag.Conditional : 0;
  return { flags: reexport | conditional, statementAt: node.start };
}

function segmentsOf(builder: RustBuilder, node: SyntaxNode | undefined): string[] {
  if (node?.type === 'scoped_identifier') return node.namedChildren.flatMap((part) => segmentsOf(builder, part));
  return node ? [builder.text(node)] : [];
}

/** Reports the names of a path, which goes on from `prefix` if it stands in braces. */
function addQualifiers(builder: RustBuilder, path: SyntaxNode | undefined, prefix: string[]): void {
  if (path) builder.addQualifiers([...prefix, ...segmentsOf(builder, path)], path.end);
}

export function visitImport(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): void {
  visitUseTree(builder, node.child('argument'), [], statementOf(builder, node, attributes));
}

function visitUseTree(
  builder: RustBuilder,
  node: SyntaxNode | undefined,
  prefix: string[],
  statement: Statement,
): void {
  if (!node) return;
  switch (node.type) {
    case 'ERROR':
      return;
    case 'scoped_use_list':
      addQualifiers(builder, node.child('path'), prefix);
      return visitUseTree(
        builder,
        node.child('list'),
        [...prefix, ...segmentsOf(builder, node.child('path'))],
        statement,
      );
    case 'use_list':
      for (const item of node.namedChildren) visitUseTree(builder, item, prefix, statement);
      return;
    case 'use_wildcard': {
      const path = [...prefix, ...segmentsOf(builder, node.firstNamed)];
      addQualifiers(builder, node.firstNamed, prefix);
      builder.markNameUsed(path[0] ?? '');
      return builder.addImport({
        ...statement,
        module: path.join('::'),
        name: EVERY_NAME,
        local: '',
        at: node.end - 1,
      });
    }
    default:
      return visitUsedName(builder, node, prefix, statement);
  }
}

function visitUsedName(builder: RustBuilder, node: SyntaxNode, prefix: string[], statement: Statement): void {
  const alias = node.child('alias');
  const target = (alias && node.child('path')) ?? node;
  const path = [...prefix, ...segmentsOf(builder, target)];
  addQualifiers(builder, target.child('path'), prefix);
  if (path.length > 1 && path.at(-1) === 'self') path.pop();
  const last = path.at(-1) ?? '';
  const local = alias ? builder.text(alias) : last;
  const isWhole = path.length === 1 || last === 'super';
  if (!isWhole) builder.markNameUsed(path[0] ?? '');
  if (local === '_' || statement.flags & ImportFlag.Reexport) builder.markNameUsed(local);
  builder.addImport({
    ...statement,
    module: (isWhole ? path : path.slice(0, -1)).join('::'),
    name: isWhole ? WHOLE_MODULE : last,
    local,
    at: (target.child('name') ?? target).start,
    localAt: alias?.start,
  });
}

export function visitExternCrate(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): void {
  const nameNode = node.child('name');
  if (!nameNode) return;
  const name = builder.text(nameNode);
  const local = builder.text(node.child('alias') ?? nameNode);
  // The whole crate may use it, so this file cannot tell that it is unused.
  builder.markNameUsed(local);
  const module = name === 'self' ? 'crate' : name;
  builder.addImport({
    ...statementOf(builder, node, attributes),
    module,
    name: WHOLE_MODULE,
    local,
    at: nameNode.start,
  });
}

export function visitSubmodule(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): void {
  const nameNode = node.child('name');
  if (!nameNode) return;
  const local = builder.text(nameNode);
  const { flags, statementAt } = statementOf(builder, node, attributes);
  const paths = modulePaths(builder, attributes, local);
  builder.markNameUsed(local);
  for (const path of paths) {
    builder.addImport({
      module: `./${path}`,
      name: WHOLE_MODULE,
      local,
      flags: flags | ImportFlag.Submodule | (paths.length > 1 ? ImportFlag.Conditional : 0),
      at: nameNode.start,
      statementAt,
    });
  }
}

/** The items of `include!("tables/notes.rs")` are this module's own. The path is relative to this file. */
export function addIncludedFile(builder: RustBuilder, invocation: SyntaxNode, path: Expr | undefined): void {
  if (path?.kind !== 'literal' || !path.text.endsWith('.rs') || path.text.startsWith('/') || builder.fragments) return;
  const { flags, statementAt } = statementOf(builder, invocation, []);
  builder.addImport({
    module: `./${path.text.replace(/^\.\//, '')}`,
    name: EVERY_NAME,
    local: '',
    flags: flags | ImportFlag.Submodule | ImportFlag.Reexport,
    at: statementAt,
    statementAt,
  });
}
