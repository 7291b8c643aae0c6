// What a `macro_rules!` macro yields. Each rule that is an expression becomes a function of its first `expr` fragment.
import { Flag, UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RustBuilder } from './builder.js';
import { expr } from './expressions.js';

const MAX_RULE_LENGTH = 4000;
const DECLARES_ITEMS = /\b(?:fn|impl|struct|enum|trait|mod|type|use|const|static|macro_rules)\b/;
const REPETITION = /\$\((?:[^()]|\([^()]*\))*\)[^\s*+?]?[*+?]/g;

/** Macros name their internal rules `@like_this`. A rule and an invocation belong together when this is the same. */
export function ruleNameOf(b: RustBuilder, group: SyntaxNode): string {
  return /^.\s*(@\w+)/.exec(b.source.slice(group.start, group.start + 80))?.[1] ?? '@';
}

export function describeRule(b: RustBuilder, rule: SyntaxNode): void {
  const [pattern, body] = [rule.child('left'), rule.child('right')];
  if (!pattern || !body || body.end - body.start > MAX_RULE_LENGTH) return;
  const inside = b.source.slice(body.start + 1, body.end - 1);
  if (DECLARES_ITEMS.test(inside)) return;
  const code = inside
    .replace(REPETITION, (text) => ' '.repeat(text.length))
    .replaceAll('$crate', ' crate')
    .replaceAll('$', '_');
  const { root, problems } = b.parse(`{${code}}`, body.start);
  const block = root.firstNamed?.firstNamed;
  if (problems.length > 0 || !block) return;
  const span = { start: body.start, end: body.start };
  const declaration = b.declare({
    kind: 'function',
    span,
    name: ruleNameOf(b, pattern),
    flags: Flag.Implicit | Flag.Local,
  });
  b.within(declaration, () => {
    declaration.generics.push({ name: 'Fragment', bounds: [], fallback: undefined });
    const fragment = /\$(\w+):\s*expr/.exec(b.text(pattern))?.[1];
    b.parameter(fragment ? `$${fragment}` : '', { type: b.namedType(['Fragment']) });
    declaration.value = b.withoutSites(() => expr(b, block));
  });
}

/** The arguments by which the resolver picks a rule and fills in its fragment. */
export function ruleArguments(b: RustBuilder, group: SyntaxNode, first: Expr | undefined): Expr[] {
  return [first ?? UNKNOWN_EXPR, b.literal('string', ruleNameOf(b, group))];
}
