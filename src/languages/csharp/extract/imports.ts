// `using` directives and aliases.
import { EVERY_NAME, Flag, ImportFlag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { lastNameOf, segmentsOf, visitTypeArguments, visitTypeOf } from './types.js';

const NAMES = new Set(['identifier', 'qualified_name', 'alias_qualified_name']);

export function visitImport(builder: CSharpBuilder, node: SyntaxNode): void {
  const alias = node.child('name');
  const target = node.lastNamed;
  if (!target || target === alias) return;
  const isGlobal = node.has('global');
  if (alias && (!NAMES.has(target.type) || builder.text(target).includes('<'))) {
    const declaration = builder.declare({
      kind: 'type',
      span: node,
      nameSpan: alias,
      flags: isGlobal ? 0 : Flag.Local,
    });
    return visitTypeOf(builder, declaration, target);
  }
  visitTypeArguments(builder, target);
  const path = segmentsOf(builder, target);
  const name = alias ? (path.pop() ?? '') : EVERY_NAME;
  const local = alias ? builder.text(alias) : '';
  builder.markNameUsed(path[0] ?? '');
  if (isGlobal) builder.markNameUsed(local);
  const last = lastNameOf(builder, target);
  builder.addQualifiers(path, alias ? last.at : target.end);
  builder.addImport({
    module: path.join('.'),
    name,
    local,
    flags:
      (isGlobal ? ImportFlag.Global : 0) |
      (node.has('static') ? ImportFlag.Static : 0) |
      (builder.isConditional(node.start) ? ImportFlag.Conditional : 0),
    at: alias ? last.at : target.start,
    localAt: alias?.start,
    statementAt: node.start,
  });
}
