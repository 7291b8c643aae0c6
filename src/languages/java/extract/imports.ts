// Imports of types and of static members.
import { EVERY_NAME, ImportFlag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { segmentsOf } from './types.js';

export function visitImport(builder: JavaBuilder, node: SyntaxNode): void {
  const path = node.firstNamed;
  if (!path) return;
  const segments = segmentsOf(builder, path);
  const asterisk = node.find('asterisk');
  const local = asterisk ? '' : (segments.pop() ?? '');
  const at = (asterisk ?? path.child('name') ?? path).start;
  builder.addQualifiers(segments, at);
  builder.addImport({
    module: segments.join('.'),
    name: asterisk ? EVERY_NAME : local,
    local,
    flags: node.has('static') ? ImportFlag.Static : 0,
    at,
    statementAt: node.start,
  });
}
