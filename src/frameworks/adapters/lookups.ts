// The standard libraries' ways to find a member by a string.
import type { CallExpr, Expr } from '../../facts/model.js';
import type { Language } from '../../workspace/language.js';

export interface Lookup {
  name: Expr;
  /** The object, or the type, that the member is taken from. */
  holder?: Expr | undefined;
  /** Whether it is as much used for reading data, so that a wholly computed name counts only if the result is called. */
  mayBeData?: boolean;
}

type Reader = (call: CallExpr) => Lookup | undefined;

const ofArguments: Reader = ({ args: [holder, name] }) => name && { holder, name, mayBeData: true };

const ofAnything: Reader = ({ args: [name] }) => name && { name };

const ofIndex: Reader = ({ callee }) =>
  callee.kind === 'index' && (callee.index.kind !== 'literal' || callee.index.type === 'string')
    ? { holder: callee.object, name: callee.index }
    : undefined;

const DESCRIBERS = new Set(['GetType', 'getClass', 'ValueOf', 'TypeOf', 'Elem', 'GetTypeInfo']);

const ofReceiver: Reader = ({ callee, args: [name] }) =>
  name && callee.kind === 'member' ? { name, holder: described(callee.object) } : undefined;

/** The `x` of `x.GetType()` and `reflect.ValueOf(x)`. */
function described(expr: Expr): Expr {
  if (expr.kind !== 'call' || !('name' in expr.callee) || !DESCRIBERS.has(expr.callee.name)) return expr;
  const { callee, args } = expr;
  if (callee.kind === 'name') return { kind: 'self', scope: callee.scope };
  return described(args[0] ?? (callee.kind === 'member' ? callee.object : callee));
}

/** A field is no target of a computed name, so only a written name counts. */
const ofField: Reader = (call) => (call.args[0]?.kind === 'literal' ? ofReceiver(call) : undefined);

/** A written name is a call in the facts already. */
const ofSentName: Reader = ({ callee, args: [name] }) => {
  const holder: Expr | undefined = callee.kind === 'member' ? callee.object : undefined;
  return name && name.kind !== 'literal' && name.kind !== 'keyword' ? { name, holder } : undefined;
};

/** By language and by the name of the call. A call of `a[b]` has the empty name. */
const LOOKUPS: Readonly<Record<string, Readonly<Record<string, Reader>>>> = {
  python: { getattr: ofArguments, methodcaller: ofAnything, attrgetter: ofAnything },
  typescript: { '': ofIndex },
  php: { '': ofIndex },
  go: { MethodByName: ofReceiver, FieldByName: ofField },
  java: {
    ...{ getMethod: ofReceiver, getDeclaredMethod: ofReceiver },
    ...{ getField: ofField, getDeclaredField: ofField, forName: ofAnything },
  },
  ruby: { send: ofSentName, public_send: ofSentName, __send__: ofSentName, try: ofSentName, method: ofSentName },
  csharp: {
    ...{ GetMethod: ofReceiver, GetRuntimeMethod: ofReceiver, InvokeMember: ofReceiver },
    ...{ GetProperty: ofField, GetField: ofField, GetType: ofAnything },
  },
};

export const lookupsOf = ({ id }: Language): Readonly<Record<string, Reader>> => LOOKUPS[id] ?? {};
