import { EVERY_NAME, Flag, ImportFlag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { lastNameOf, segmentsOf, typeArguments, typeOf } from './types.js';

const NAMES = new Set(['identifier', 'qualified_name', 'alias_qualified_name']);

export function usingDirective(b: CSharpBuilder, node: SyntaxNode): void {
  const alias = node.child('name');
  const target = node.lastNamed;
  if (!target || target === alias) return;
  const isGlobal = node.has('global');
  if (alias && (!NAMES.has(target.type) || b.text(target).includes('<'))) {
    const declaration = b.declare({ kind: 'type', span: node, nameSpan: alias, flags: isGlobal ? 0 : Flag.Local });
    declaration.type = typeOf(b, target);
    declaration.typeText = b.typeText(target);
    return;
  }
  typeArguments(b, target);
  const path = segmentsOf(b, target);
  const name = alias ? (path.pop() ?? '') : EVERY_NAME;
  const local = alias ? b.text(alias) : '';
  b.mention(path[0] ?? '');
  if (isGlobal) b.mention(local);
  b.addImport({
    module: path.join('.'),
    name,
    local,
    flags:
      (isGlobal ? ImportFlag.Global : 0) |
      (node.has('static') ? ImportFlag.Static : 0) |
      (b.isConditional(node.start) ? ImportFlag.Conditional : 0),
    at: alias ? lastNameOf(b, target).at : target.start,
    statementAt: node.start,
  });
}
