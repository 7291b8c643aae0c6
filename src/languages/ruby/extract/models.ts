// The associations and scopes of Active Record, which declare methods.
import { pascalCaseOf, singularOf } from '../../../base/inflection.js';
import { UNKNOWN_EXPR } from '../../../facts/model.js';
import { implicitMember } from '../../../syntax/expressions.js';
import type { RubyBuilder } from './builder.js';
import type { WrittenCall } from './calls.js';
import { optionOf } from './macros.js';
import { Mark, ROOT, markExpr } from './marks.js';
import { takeAnyArguments } from './methods.js';

/** `has_many :line_items` gives a relation of `LineItem`, and so uses that class. */
export function declareAssociation(builder: RubyBuilder, written: WrittenCall): void {
  const { node, args } = written;
  const name = builder.nameIn(args[0]);
  if (!name) return;
  const declaration = builder.declareMethod({
    kind: 'property',
    span: node,
    nameSpan: name,
    doc: builder.docBefore(node),
  });
  declaration.decorators.push(markExpr(Mark.Association), markExpr(Mark.Writable));
  declaration.value = UNKNOWN_EXPR;
  const [given, source, through] = ['class_name', 'source', 'through'].map((key) => optionOf(builder, written, key));
  const via = builder.nameIn(through);
  if (via) builder.addReference(via, builder.methodOfHolder(via.name, false));
  const className = builder.nameIn(given);
  // With `source:`, the class is whichever another model's association has.
  if (!className && (given ?? source ?? optionOf(builder, written, 'polymorphic'))) return;
  const isMany = written.name.endsWith('many');
  const path = (className?.name ?? pascalCaseOf(isMany ? singularOf(name.name) : name.name)).split('::');
  const type = builder.dottedName(path.map((segment) => segment || ROOT));
  const last = path.at(-1) ?? '';
  builder.addSite('type', last, className ? className.end - last.length : name.at, type);
  declaration.value = isMany ? builder.call(implicitMember(type, 'all'), []) : builder.instanceOf(type);
}

/** `scope :paid, -> { ... }` is a class method that gives a relation. */
export function declareScope(builder: RubyBuilder, { node, args: [first, code] }: WrittenCall): void {
  const name = builder.nameIn(first);
  if (!name || !code || code.type === 'pair') return;
  const spec = { span: node, nameSpan: name, bodyStart: code.child('body')?.start ?? code.start };
  const declaration = builder.declareMethod({ kind: 'method', ...spec, doc: builder.docBefore(node) }, true);
  takeAnyArguments(declaration);
  declaration.value = builder.call(implicitMember({ kind: 'self', scope: declaration.index }, 'all'), []);
}
