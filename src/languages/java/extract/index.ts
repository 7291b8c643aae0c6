// Turns one Java file into its facts.
import { Flag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import { JavaBuilder } from './builder.js';
import { visitMember } from './declarations.js';
import { visitImport } from './imports.js';
import { visitDecorators } from './modifiers.js';
import { RESPELLINGS } from './respellings.js';
import { segmentsOf } from './types.js';

const DOC_LINK = /@(?:link|linkplain|see|throws|exception|value)\s+([^}\n]*)/g;

export const extract: Extractor = (source, parse) => {
  const builder = new JavaBuilder(source, parseRespelled(source, parse, RESPELLINGS));
  const { root } = builder.tree;
  for (const node of root.findAll('import_declaration')) visitImport(builder, node);
  const visitMembers = () => {
    for (const node of root.children) visitMember(builder, node);
  };
  const clause = root.find('package_declaration');
  const nameSpan = clause?.find('scoped_identifier') ?? clause?.find('identifier');
  if (clause && nameSpan) {
    builder.doc = builder.commentBefore(clause.start, '/**');
    const namespace = builder.declare({
      kind: 'namespace',
      span: { start: clause.find('package')?.start ?? clause.start, end: root.end },
      nameSpan,
      name: segmentsOf(builder, nameSpan).join('.'),
      flags: Flag.Public,
      bodyStart: clause.end,
      outerStart: clause.start,
    });
    builder.inDeclaration(namespace, () => {
      namespace.decorators = visitDecorators(builder, clause);
      visitMembers();
    });
  } else visitMembers();
  builder.markNamesInDocLinksUsed(DOC_LINK);
  return builder.finish();
};
