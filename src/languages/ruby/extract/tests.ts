// The blocks of RSpec and Minitest: groups, examples, and the methods that `let` and `subject` define.
import { Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../facts/model.js';
import { declarationExpr, implicitMember } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { hasDecorator } from '../../decorators.js';
import { visitBlockAsMethod, visitBlockInside } from './blocks.js';
import type { RubyBuilder } from './builder.js';
import { visitArguments, type WrittenCall } from './calls.js';
import { bodyOf } from './classes.js';
import { Mark, markExpr, pathOf } from './marks.js';

const OUTER_GROUP = /^(?:[fx]?describe|feature|shared_(?:examples|examples_for|context))$/;
const INNER_GROUP = /^(?:[fx]?context|it_behaves_like|it_should_behave_like)$/;
const EXAMPLE = /^(?:[fx]?(?:it|specify|scenario|example)|its|test|should)$/;
const MEMOISED = /^(?:let|subject|given|let_it_be)!?$/;
const MAX_TITLE_LENGTH = 200;

/** Undefined for a call that is none of those. */
export function tryVisitTest(builder: RubyBuilder, written: WrittenCall, method: Identifier): Expr | undefined {
  const { name, receiver, isOnSelf, args } = written;
  const { holder, method: running, isOnClass } = builder.frame;
  if (running || !(isOnSelf || pathOf(receiver)?.at(-1) === 'RSpec')) return undefined;
  const around = builder.currentDeclaration;
  if (around?.kind === 'test' && !hasDecorator(around, Mark.Group)) return undefined;
  const isInTestClass = holder !== undefined && isOnClass && (holder.flags & Flag.Test || /Test$/.test(holder.name));
  const isAmongTests = holder?.kind === 'test' || isInTestClass;
  const isOuter = OUTER_GROUP.test(name) && (isAmongTests || !isOnSelf || holder?.kind !== 'class');
  const isGroup = (isOuter && args.length > 0) || (isAmongTests && INNER_GROUP.test(name));
  if (!isGroup && !(isAmongTests && (EXAMPLE.test(name) || MEMOISED.test(name)))) return undefined;
  const call = builder.call(implicitMember(receiver, name), visitArguments(builder, args));
  // `subject { ... }` declares what a bare `subject` calls.
  if (name !== 'subject') builder.addCall(method, call);
  else if (args.length > 0) builder.markNonSymbol(written.node.child('method'));
  if (!isGroup && MEMOISED.test(name)) return declareMemoised(builder, written);
  const test = declareTest(builder, written);
  const [subject] = call.args;
  const described = isGroup && pathOf(subject) ? subject : builder.frame.described;
  if (isGroup) {
    test.decorators.push(markExpr(Mark.Group));
    // Without a `subject`, that is an instance of the described class.
    test.value = described;
  }
  const frame = isGroup ? { ...bodyOf(test), described } : {};
  visitBlockInside(builder, test, { ...frame, isOnClass: false }, written.block);
  call.args.push(declarationExpr(test));
  return UNKNOWN_EXPR;
}

/** One without a title goes by its code: `it { is_expected.to be_valid }`. */
function declareTest(builder: RubyBuilder, { node, args: [first], block }: WrittenCall): Declaration {
  const title = first?.type === 'pair' ? undefined : first;
  const written = title ?? block?.child('body') ?? node;
  const inside = written.type === 'string' ? insideOf(written) : written;
  if (title?.type === 'string') builder.docstrings.push(...title.findAll('string_content'));
  const name = builder.oneLine(inside.start, inside.end, MAX_TITLE_LENGTH) || 'example';
  const nameSpan = { start: title?.type === 'string' ? inside.start : node.start, end: inside.end };
  return builder.declare({ kind: 'test', span: node, name, nameSpan, flags: Flag.Test, bodyStart: block?.start });
}

const insideOf = (text: SyntaxNode) => ({
  start: text.firstNamed?.start ?? text.start,
  end: text.lastNamed?.end ?? text.start,
});

function declareMemoised(builder: RubyBuilder, { node, name, args, block }: WrittenCall): Expr {
  const given = builder.nameIn(args[0]);
  const isSubject = name.startsWith('subject');
  const own = { start: node.start, end: node.start + 'subject'.length };
  const declare = (nameSpan: typeof own, flags = 0) => {
    const method = builder.declareMethod({ kind: 'method', span: node, nameSpan, flags, bodyStart: block?.start });
    method.flags &= ~Flag.Public;
    return method;
  };
  if (!block || !(given ?? isSubject))
    return visitBlockInside(builder, builder.declare({ kind: 'closure', span: node }), {}, block);
  // `let!` runs for each example, whether or not that names it.
  const method = declare(given ?? own, name.endsWith('!') ? Flag.Test : 0);
  visitBlockAsMethod(builder, method, block);
  if (given && isSubject) {
    const unnamed = declare(own, Flag.Implicit);
    Object.assign(unnamed, { primary: method.index, value: method.value });
  }
  return UNKNOWN_EXPR;
}

const REQUEST = /^(?:get|post|put|patch|delete|head)$/;

/** In a controller's test, `get :show` runs that action. */
export function addRequestedAction(builder: RubyBuilder, { name, isOnSelf, args: [first] }: WrittenCall): void {
  const action = isOnSelf && first?.type === 'simple_symbol' && REQUEST.test(name) ? builder.nameIn(first) : undefined;
  if (!action) return;
  const { described, namespace } = builder.frame;
  const owner = namespace?.owner?.kind === 'named' ? namespace.owner.path : [];
  const controller = described ?? builder.dottedName([...owner, namespace?.name.replace(/Test$/, '') ?? '']);
  if (pathOf(controller)?.at(-1)?.endsWith('Controller') && namespace?.name.endsWith('Controller') !== true)
    builder.addCall(action, builder.call(implicitMember(builder.instanceOf(controller), action.name), []));
}
