import { EVERY_NAME, Flag, ImportFlag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import { blank, parseRespelled, type Respelling } from '../../../syntax/respelling.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { JavaBuilder } from './builder.js';
import { member } from './declarations.js';
import { decorators } from './modifiers.js';
import { segmentsOf } from './types.js';

const DOC_LINK = /@(?:link|linkplain|see|throws|exception|value)\s+([^}\n]*)/g;

const RESPELLINGS: Respelling[] = [
  [/\bimport\s+module\s+[\w.]+\s*;/g, blank],
  [/(?<=\bcase\s{1,9})final\b/g, blank],
  // Qualified record patterns, also nested ones.
  [/(?<=\b(?:case|instanceof)\s[^;{}:>&|?\n]{0,200})\b(?:\w+\.)+[A-Z]\w*(?=\()/g, (name) => name.replaceAll('.', '$')],
  // Several unnamed patterns in one label.
  [/(?<=\bcase\s[^;{}:>\n]{0,200}\s_)(?:\s*,\s*[\w.]+\s+_)+(?=\s*(?:->|:|when\b))/g, blank],
  // Statements before a call of another constructor.
  [/(?<=[;}]\s{0,200})(?:super|this)(?=\s*\()/g, (keyword) => keyword.toUpperCase()],
  [/@[\w.]+\s*(?=\.\.\.)/g, blank],
];

export const extract: Extractor = (source, parse) => {
  const b = new JavaBuilder(source, parseRespelled(source, parse, RESPELLINGS));
  const { root } = b.tree;
  for (const node of root.findAll('import_declaration')) addImport(b, node);
  const visitMembers = () => {
    for (const node of root.children) member(b, node);
  };
  const clause = root.find('package_declaration');
  const nameSpan = clause?.find('scoped_identifier') ?? clause?.find('identifier');
  if (clause && nameSpan) {
    b.doc = b.commentBefore(clause.start, '/**');
    const namespace = b.declare({
      kind: 'namespace',
      span: { start: clause.find('package')?.start ?? clause.start, end: root.end },
      nameSpan,
      name: segmentsOf(b, nameSpan).join('.'),
      flags: Flag.Public,
      bodyStart: clause.end,
      outerStart: clause.start,
    });
    b.within(namespace, () => {
      namespace.decorators = decorators(b, clause);
      visitMembers();
    });
  } else visitMembers();
  b.mentionInComments(DOC_LINK);
  return b.finish();
};

function addImport(b: JavaBuilder, node: SyntaxNode): void {
  const path = node.firstNamed;
  if (!path) return;
  const segments = segmentsOf(b, path);
  const asterisk = node.find('asterisk');
  const local = asterisk ? '' : (segments.pop() ?? '');
  b.addImport({
    module: segments.join('.'),
    name: asterisk ? EVERY_NAME : local,
    local,
    flags: node.has('static') ? ImportFlag.Static : 0,
    at: (asterisk ?? path.child('name') ?? path).start,
    statementAt: node.start,
  });
}
