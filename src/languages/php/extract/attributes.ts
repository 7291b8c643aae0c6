// Attributes, and the annotations that older code writes in their place.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { listExpr, literalExpr, typeExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { capitalised } from '../../spelling.js';
import type { PhpBuilder } from './builder.js';
import { visitArguments } from './calls.js';
import { lastNameOf, visitClassName } from './names.js';

/** PHPUnit's annotations, with the attribute that has replaced each. */
const PHPUNIT = /@(test|before|after|beforeClass|afterClass|dataProvider)\b[ \t]*(\w*)/g;
/** `@Route("/orders", methods={"GET"})` and `@ORM\Entity` */
const DOCTRINE =
  /(?<=[\s*])@(\\?[A-Z][\w\\]*)(?:\((?:\s*(?:path=)?"([^"\n]*)")?(?:[^@]{0,400}?\bmethods=(\{[^}]{0,99}\}|"\w+"))?)?/g;

export function visitAttributes(builder: PhpBuilder, node: SyntaxNode, doc?: Span): Expr[] {
  const attributes = (node.child('attributes')?.namedChildren ?? []).flatMap((group) => group.findAll('attribute'));
  const written = attributes.map((attribute) => {
    const name = attribute.firstNamed;
    if (!name) return UNKNOWN_EXPR;
    const callee = typeExpr(visitClassName(builder, name, 'none'));
    const call = builder.construction(callee, visitArguments(builder, attribute.child('parameters')));
    return builder.addCall(lastNameOf(builder, name), call);
  });
  return doc ? [...written, ...visitAnnotations(builder, doc)] : written;
}

function visitAnnotations(builder: PhpBuilder, doc: Span): Expr[] {
  const text = builder.text(doc);
  const ofPhpUnit = Array.from(text.matchAll(PHPUNIT), ([, tag = '', argument = '']) => {
    const path = ['PHPUnit', 'Framework', 'Attributes', capitalised(tag)];
    const callee = typeExpr({ kind: 'named', path, args: [], scope: builder.scope });
    return builder.construction(callee, [literalExpr('string', argument)]);
  });
  const ofClasses = [...text.matchAll(DOCTRINE)].flatMap(({ 1: name = '', 2: first, 3: methods, index }) => {
    if (!name.startsWith('\\') && !builder.names.aliases.class.has(name.split('\\')[0] ?? '')) return [];
    const start = doc.start + index + 1;
    const callee = typeExpr(visitClassName(builder, { start, end: start + name.length }));
    const verbs = listExpr((methods?.match(/\w+/g) ?? []).map((verb) => literalExpr('string', verb)));
    const args: Expr[] = [{ kind: 'keyword', name: 'methods', value: verbs }];
    return builder.construction(callee, first === undefined ? args : [literalExpr('string', first), ...args]);
  });
  return [...ofPhpUnit, ...ofClasses];
}
