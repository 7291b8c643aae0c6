// What a `macro_rules!` macro yields. Each rule that is an expression becomes a function of its first `expr` fragment.
import { Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../facts/model.js';
import { literalExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { declareItem } from './declarations.js';
import { visitExpression } from './expressions.js';
import { declarationSpecOf, type Attributes } from './modifiers.js';
import { scanTokens } from './tokens.js';

const MAX_RULE_LENGTH = 4000;
const MAX_RULE_NAME_LENGTH = 80;
const DECLARES_ITEMS = /\b(?:fn|impl|struct|enum|trait|mod|type|use|const|static|macro_rules)\b/;
const REPETITION = /\$\((?:[^()]|\([^()]*\))*\)[^\s*+?]?[*+?]/g;

/** Macros name their internal rules `@like_this`. A rule and an invocation belong together when this is the same. */
function ruleNameOf(builder: RustBuilder, group: SyntaxNode): string {
  return /^.\s*(@\w+)/.exec(builder.source.slice(group.start, group.start + MAX_RULE_NAME_LENGTH))?.[1] ?? '@';
}

function declareRule(builder: RustBuilder, rule: SyntaxNode): void {
  const [pattern, body] = [rule.child('left'), rule.child('right')];
  if (!pattern || !body || body.end - body.start > MAX_RULE_LENGTH) return;
  const inside = builder.source.slice(body.start + 1, body.end - 1);
  if (DECLARES_ITEMS.test(inside)) return;
  const code = inside
    .replace(REPETITION, (text) => ' '.repeat(text.length))
    .replaceAll('$crate', ' crate')
    .replaceAll('$', '_');
  const { root, problems } = builder.parse(`{${code}}`, body.start);
  const block = root.firstNamed?.firstNamed;
  if (problems.length > 0 || !block) return;
  const span = { start: body.start, end: body.start };
  const declaration = builder.declare({
    kind: 'function',
    span,
    name: ruleNameOf(builder, pattern),
    flags: Flag.Implicit | Flag.Local,
  });
  builder.inDeclaration(declaration, () => {
    declaration.generics.push({ name: 'Fragment', bounds: [], fallback: undefined });
    const fragment = /\$(\w+):\s*expr/.exec(builder.text(pattern))?.[1];
    builder.addParameter(fragment ? `$${fragment}` : '', { type: builder.namedType(['Fragment']) });
    declaration.value = builder.withoutSites(() => visitExpression(builder, block));
  });
}

/** The arguments by which the resolver picks a rule and fills in its fragment. */
export function ruleArguments(builder: RustBuilder, group: SyntaxNode, first: Expr | undefined): Expr[] {
  return [first ?? UNKNOWN_EXPR, literalExpr('string', ruleNameOf(builder, group))];
}

export function visitMacroDefinition(builder: RustBuilder, node: SyntaxNode, attributes: Attributes): Declaration {
  const header = { ...declarationSpecOf(builder, node, 'macro', attributes), bodyStart: node.child('name')?.end };
  return declareItem(builder, node, header, attributes, () => {
    for (const rule of node.findAll('macro_rule')) {
      scanTokens(builder, rule.child('right')?.children ?? []);
      declareRule(builder, rule);
    }
  });
}
