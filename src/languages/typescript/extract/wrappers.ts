// Functions that are handed to a wrapper, which gives back a function like them: `const save = useCallback(() => {}, [])`.
import { merged } from '../../../base/merged.js';
import { declarationExpr, typed } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { visitExpression, visitNameOrMember } from './expressions.js';
import { visitFunction } from './functions.js';
import { isFunctionLiteral, nameStart } from './nodes.js';
import { visitType, visitTypeArguments } from './types.js';

/** Other calls that take a function give back something else: `items.map(...)`, `useMemo(...)`, `subscribe(...)`. */
const WRAPPER =
  /^(?:use\w*Callback|use(?:Effect)?Event|memo|memoi[sz]e\w*|forwardRef|observer|debounce|throttle|once)$/;

/** If `value` wraps a function literal, declares that under the name that `spec` gives it. */
export function tryVisitWrappedFunction(
  builder: TypeScriptBuilder,
  value: SyntaxNode,
  spec: TypeScriptSpec,
  annotation: SyntaxNode | undefined,
): boolean {
  const wrappers: SyntaxNode[] = [];
  let inner: SyntaxNode | undefined = value;
  for (; inner && isWrapperCall(builder, inner); inner = inner.child('arguments')?.firstNamed) wrappers.push(inner);
  if (!inner || !isFunctionLiteral(inner) || wrappers.length === 0) return false;
  const declaration = visitFunction(builder, inner, merged(spec, { kind: 'function' }));
  if (annotation) declaration.context = typed(visitType(builder, annotation));
  wrappers.reduceRight((wrapped, node) => {
    const callee = node.child('function') ?? node;
    const others = node.child('arguments')?.namedChildren.slice(1) ?? [];
    const args = [wrapped, ...others.map((argument) => visitExpression(builder, argument))];
    const call = builder.call(visitNameOrMember(builder, callee), args, visitTypeArguments(builder, node));
    return builder.addCall({ name: builder.text(callee.child('property') ?? callee), at: nameStart(callee) }, call);
  }, declarationExpr(declaration));
  return true;
}

function isWrapperCall(builder: TypeScriptBuilder, node: SyntaxNode): boolean {
  const path = node.type === 'call_expression' ? builder.pathOf(node.child('function')) : undefined;
  // `emitter.once(...)` is a method of something else.
  const isMethod = path !== undefined && path.length > 1 && path.at(-1) === 'once';
  return !isMethod && WRAPPER.test(path?.at(-1) ?? '');
}
