// Variables, fields, and the values that they start with.
import { Flag, UNKNOWN_EXPR, type Expr, type TypeRef } from '../../../facts/model.js';
import { implicitMember, operatorExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { addConstruction, visitArguments } from './calls.js';
import { visibilityHere, type Template } from './declarations.js';
import { nameIn, textWithout, visitDeclarator } from './declarators.js';
import { visitExpression } from './expressions.js';
import { visitLambda } from './functions.js';
import { lastNameOf, visitPath } from './paths.js';
import { hasQualifier, visitBaseType, visitTemplateParameters } from './types.js';

const CLASS_NAMES = new Set(['type_identifier', 'qualified_identifier', 'template_type', 'dependent_type']);

export function visitVariables(
  builder: CBuilder,
  node: SyntaxNode,
  declarators: SyntaxNode[],
  template: Template,
): void {
  const [first] = declarators;
  const written = node.child('type');
  const firstValue = first && valueOf(node, first);
  const isExtern = hasQualifier(builder, node, 'extern');
  // `Lock lock(mutex);` and `Cart cart;` run a constructor, and the name of the type is the place for that.
  const isObject =
    first && builder.isCpp && !builder.isInClass && !isExtern && (first.child('declarator') ?? first) === nameIn(first);
  const constructs =
    isObject &&
    first.type !== 'pointer_declarator' &&
    first.type !== 'array_declarator' &&
    written &&
    CLASS_NAMES.has(written.type) &&
    (!firstValue || isList(firstValue));
  const base = visitBaseType(builder, node, constructs ? 'none' : 'type');
  const visitValue = (declarator: SyntaxNode, type: TypeRef): Expr | undefined => {
    const value = valueOf(node, declarator);
    if (!constructs || declarator !== first) return value && visitInitialValue(builder, value, typed(type));
    return addConstruction(builder, written, base, value && visitArguments(builder, value, typed(type)));
  };
  for (const declarator of declarators) {
    const [name, value] = [nameIn(declarator), valueOf(node, declarator)];
    if (value?.type === 'lambda_expression' && name?.type === 'identifier' && !builder.isInClass)
      visitLambda(builder, value, { name, start: node.start });
    else if (!builder.isInFunction)
      declareVariable(builder, { node, declarators, declarator, base, template }, visitValue);
    else if (isExtern) builder.asRepeats(() => visitExpression(builder, name));
    else {
      const { type } = visitDeclarator(builder, declarator, base);
      // The variable is in scope in its own value: `Order *order = malloc(sizeof *order);`.
      bindVariable(
        builder,
        name,
        type,
        visitValue(declarator, type),
        type.kind === 'unknown' ? declarator.end : declarator.start,
      );
    }
  }
}

const isList = ({ type }: SyntaxNode) => type === 'argument_list' || type === 'initializer_list';

/** A field's value follows its declarator, and so does that of a variable in a condition. */
function valueOf(node: SyntaxNode, declarator: SyntaxNode): SyntaxNode | undefined {
  if (declarator.type === 'init_declarator') return declarator.child('value');
  if (!node.child('default_value') && !node.child('value')) return undefined;
  const next = node.children.find(({ start, named }) => named && start >= declarator.end);
  return next?.field === 'default_value' || next?.field === 'value' ? next : undefined;
}

export function bindVariable(
  builder: CBuilder,
  name: SyntaxNode | undefined,
  type: TypeRef,
  value: Expr | undefined,
  from: number,
): void {
  if (name?.type === 'structured_binding_declarator') {
    name.namedChildren.forEach((each, i) =>
      builder.declareVariable(builder.identifier(each), from, undefined, implicitMember(value ?? UNKNOWN_EXPR, i)),
    );
  } else if (name && name.children.length === 0) {
    if (type.kind === 'unknown') builder.declareVariable(builder.identifier(name), from, undefined, value);
    else
      builder.declareVariable(builder.identifier(name), from, type, value?.kind === 'declaration' ? value : undefined);
  }
}

interface VariableNodes {
  node: SyntaxNode;
  declarators: readonly SyntaxNode[];
  declarator: SyntaxNode;
  base: TypeRef;
  template: Template;
}

function declareVariable(
  builder: CBuilder,
  { node, declarators, declarator, base, template }: VariableNodes,
  visitValue: (declarator: SyntaxNode, type: TypeRef) => Expr | undefined,
): void {
  const written = nameIn(declarator);
  if (!written) return;
  const [typeNode, value] = [node.child('type'), valueOf(node, declarator)];
  const isStatic = hasQualifier(builder, node, 'static');
  const isField = builder.isInClass;
  const isDefinedElsewhere = isField ? isStatic : !value && hasQualifier(builder, node, 'extern');
  // Several share a statement without overlapping, and none holds the body of its type.
  const isFirst = declarator === declarators[0] && !typeNode?.child('body');
  const end = declarator === declarators.at(-1) ? node.end : (value ?? declarator).end;
  const variable = builder.declare({
    ...builder.headerOf({ start: isFirst ? (template.start ?? node.start) : declarator.start, end }),
    kind: isField ? 'field' : 'variable',
    nameSpan: lastNameOf(written),
    flags:
      visibilityHere(builder, isStatic) |
      (isStatic && isField ? Flag.Static : 0) |
      (isDefinedElsewhere ? Flag.Partial : 0),
    bodyStart: value?.start ?? declarator.end,
  });
  const head = builder.typeText({ start: node.start, end: (typeNode?.child('body') ?? declarators[0] ?? node).start });
  if (!isFirst) variable.signature = `${head} ${variable.signature}`;
  builder.inDeclaration(variable, () => {
    variable.generics = visitTemplateParameters(builder, template.lists);
    variable.owner = visitPath(builder, written, 'repeat').writtenOwner;
    const { type } = visitDeclarator(builder, declarator, base);
    const bare = declarator.type === 'init_declarator' ? (declarator.child('declarator') ?? declarator) : declarator;
    const initial = visitValue(declarator, type);
    variable.typeText =
      `${head.replace(/\b(?:static|extern) /, '')} ${textWithout(builder, bare.start, bare.end, written)}`.trim();
    if (type.kind === 'unknown') variable.value = initial;
    else variable.type = type;
    for (const width of declarator === declarators[0] ? node.findAll('bitfield_clause') : [])
      visitExpression(builder, width.firstNamed);
    builder.visitHiddenBefore(end);
  });
}

/** `target` is a value of the type that braces fill. */
export function visitInitialValue(builder: CBuilder, node: SyntaxNode, target: Expr): Expr {
  if (!isList(node)) return visitExpression(builder, node);
  const [first = UNKNOWN_EXPR, ...others] = visitArguments(builder, node, target);
  return others.length === 0 ? first : UNKNOWN_EXPR;
}

/** `.size = 1` writes a field. */
export function visitDesignated(builder: CBuilder, node: SyntaxNode, whole: Expr): void {
  let target = whole;
  for (const designator of node.childrenIn('designator')) {
    const name =
      designator.type === 'field_designator'
        ? designator.firstNamed
        : designator.type === 'field_identifier'
          ? designator
          : undefined;
    if (name) target = builder.addWrite(builder.identifier(name), builder.member(target, name));
    else {
      for (const index of designator.namedChildren) visitExpression(builder, index);
      target = operatorExpr('element', target);
    }
  }
  const value = node.child('value');
  if (value) visitInitialValue(builder, value, target);
}
