// Declares `macro_rules!` macros. For invocations in other files, each rule that is an expression becomes a function
// of its first `expr` fragment.
import { Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../facts/model.js';
import { literalExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { MacroRule, RustBuilder } from './builder.js';
import { declareItem } from './declarations.js';
import { evaluateRule } from './macro-expansion.js';
import { declarationSpecOf, type Attributes } from './modifiers.js';
import { scanTokens } from './tokens.js';

const MAX_RULE_NAME_LENGTH = 80;
const DECLARES_ITEMS = /\b(?:fn\s+[$\w]|impl\b|(?:struct|enum|trait|mod)\s)/;
/** Macros name their internal rules `@like_this`. A rule and an invocation belong together when this is the same. */
function ruleNameOf(builder: RustBuilder, group: Span): string {
  return /^.\s*(@\w+)/.exec(builder.source.slice(group.start, group.start + MAX_RULE_NAME_LENGTH))?.[1] ?? '@';
}

function declareRule(builder: RustBuilder, rule: MacroRule): void {
  const { pattern, body } = rule;
  const declaration = builder.declare({
    kind: 'function',
    span: { start: body.start, end: body.start },
    name: ruleNameOf(builder, pattern),
    flags: Flag.Implicit | Flag.Local,
  });
  builder.inDeclaration(declaration, () => {
    declaration.generics.push({ name: 'Fragment', bounds: [], fallback: undefined });
    const name = /(\$\w+):\s*expr/.exec(builder.text(pattern))?.[1] ?? '';
    const value = builder.addParameter(name, { type: builder.namedType(['Fragment']) });
    const fragment = { name: undefined, value, type: undefined, tokens: undefined };
    builder.expansionCount = 0;
    declaration.value = evaluateRule(builder, rule, new Map([[name, fragment]]));
  });
}

/** The arguments by which the resolver picks a rule and fills in its fragment. */
export function ruleArguments(builder: RustBuilder, group: SyntaxNode, first: Expr | undefined): Expr[] {
  return [first ?? UNKNOWN_EXPR, literalExpr('string', ruleNameOf(builder, group))];
}

export function visitMacroDefinition(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): Declaration {
  const header = { ...declarationSpecOf(builder, node, 'macro', attributes), bodyStart: node.child('name')?.end };
  return declareItem(builder, node, header, attributes, ({ name }) => {
    const rules = node.findAll('macro_rule').flatMap((rule): MacroRule[] => {
      const [pattern, body] = [rule.child('left'), rule.child('right')];
      scanTokens(builder, body?.children ?? []);
      return pattern && body ? [{ pattern, body, patternTokens: undefined, parsedBodies: new Map() }] : [];
    });
    builder.macros.set(name, rules);
    for (const rule of rules) if (!DECLARES_ITEMS.test(builder.text(rule.body))) declareRule(builder, rule);
  });
}
