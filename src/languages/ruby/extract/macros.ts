// The calls that declare methods or change them: `attr_reader`, `alias_method`, `delegate`, `private` and so on.
import { Flag, UNKNOWN_EXPR, type CallExpr, type Declaration, type Expr } from '../../../facts/model.js';
import { ANY_ARGUMENTS, implicitMember } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { hasDecorator } from '../../decorators.js';
import { visitBlockAsMethod } from './blocks.js';
import { operandsOf, type RubyBuilder, type WrittenName } from './builder.js';
import type { WrittenCall } from './calls.js';
import { Mark, isConstantName, markExpr, pathOf, withoutSetterSign } from './marks.js';
import { namedAs, takeAnyArguments } from './methods.js';
import { declareAssociation, declareScope } from './models.js';

/** Gives true if it has visited the call's block. */
type Macro = (builder: RubyBuilder, written: WrittenCall, call: CallExpr) => unknown;

const VISIBILITY = Flag.Public | Flag.Protected;

const { Attribute, Writable, BothSides } = Mark;

const each = (names: string, macro: Macro) => names.split(' ').map((name) => [name, macro] as const);

// A private method has no flag, since it may be overridden, and called from any file of its class.
const MACROS = new Map<string, Macro>([
  ...each('attr attr_reader', attributes([Attribute])),
  ...each('attr_accessor attr_writer', attributes([Attribute, Writable])),
  ...each('cattr_reader mattr_reader', attributes([Attribute, BothSides])),
  ...each(
    'cattr_accessor mattr_accessor cattr_writer mattr_writer class_attribute',
    attributes([Attribute, Writable, BothSides]),
  ),
  ...each('public public_class_method', visibility(Flag.Public)),
  ...each('private private_class_method', visibility(0)),
  ['protected', visibility(Flag.Protected)],
  ['module_function', makeModuleFunctions],
  ['alias_method', (builder, { node, args }) => declareAlias(builder, node, args[0], args[1])],
  ...each('define_method define_singleton_method', defineMethod),
  ...each('delegate def_delegator def_delegators', declareDelegates),
  ...each('belongs_to has_one has_many has_and_belongs_to_many', declareAssociation),
  ['scope', declareScope],
  // `tests OrdersController`
  ['tests', ({ frame }, _written, { args: [tested] }) => void (frame.described = pathOf(tested) && tested)],
]);

/** Gives true if the call's block has been visited, as the code of a method. */
export function expandMacro(builder: RubyBuilder, written: WrittenCall, call: CallExpr): boolean {
  const { holder, method, isOnClass } = builder.frame;
  const isInBody = written.isOnSelf && holder && !method && (isOnClass || holder.kind === 'test');
  return (isInBody && MACROS.get(written.name)?.(builder, written, call)) === true;
}

/** The names that the arguments give as symbols or strings, also in a list. */
export const namesAmong = (builder: RubyBuilder, args: readonly SyntaxNode[]): WrittenName[] =>
  args.flatMap((arg) =>
    /array$|^splat_argument$/.test(arg.type) ? namesAmong(builder, operandsOf(arg)) : (builder.nameIn(arg) ?? []),
  );

/** The value of a keyword argument, as it is written. */
export const optionOf = (builder: RubyBuilder, { args }: WrittenCall, name: string): SyntaxNode | undefined =>
  args.find((arg) => keyOf(builder, arg) === name)?.child('value');

export function keyOf(builder: RubyBuilder, pair: SyntaxNode): string | undefined {
  const key = pair.type === 'pair' ? pair.child('key') : undefined;
  return key?.type === 'hash_key_symbol' ? builder.text(key) : builder.nameIn(key)?.name;
}

/** Several may be declared by one statement, so each has only its name as its extent. */
export function declareProperty(builder: RubyBuilder, macro: string, name: WrittenName, marks: Mark[], doc?: Span) {
  const isStatic = builder.frame.definesStatics || marks.includes(BothSides);
  const flags = macro.endsWith('_writer') ? Flag.Setter : 0;
  const declaration = builder.declareMethod({ kind: 'property', span: name, nameSpan: name, flags, doc }, isStatic);
  declaration.signature = `${macro} :${name.name}`;
  declaration.outerStart = name.start;
  const variable = (marks.includes(BothSides) ? '@@' : '@') + name.name;
  if (marks.includes(Attribute))
    declaration.value = implicitMember({ kind: 'self', scope: declaration.index }, variable);
  declaration.decorators.push(...marks.map(markExpr));
  return declaration;
}

function attributes(marks: Mark[]): Macro {
  return (builder, { name, args, node }) => {
    for (const each of namesAmong(builder, args)) declareProperty(builder, name, each, marks, builder.docBefore(node));
  };
}

/** The methods that `private :a`, `private def a` or `private attr_reader :a` is about. */
function methodsAmong(builder: RubyBuilder, { args }: WrittenCall, call: CallExpr, isStatic: boolean): Declaration[] {
  const defined = call.args.flatMap((arg) => (arg.kind === 'declaration' && builder.declarations[arg.index]) || []);
  const named = namesAmong(builder, args);
  for (const { name, at } of named)
    builder.addSite('repeat', withoutSetterSign(name), at, builder.methodOfHolder(name, isStatic));
  const made = namesAmong(
    builder,
    args.flatMap((arg) => operandsOf(arg.child('arguments'))),
  );
  const isMeant = (method: Declaration, setter: number) =>
    Boolean(method.flags & Flag.Static) === isStatic &&
    (method.kind === 'property' ? !setter || method.flags & setter : (method.flags & Flag.Setter) === setter);
  return [
    ...defined,
    ...[...named, ...made].flatMap((written) => {
      const { name, flags } = namedAs(written.name);
      return builder.methodsNamed(name).filter((method) => isMeant(method, flags));
    }),
  ];
}

function visibility(flags: number): Macro {
  return (builder, written, call) => {
    const { defaults, definesStatics } = builder.frame;
    if (written.args.length === 0) Object.assign(defaults, { visibility: flags, isModuleFunction: false });
    for (const method of methodsAmong(builder, written, call, definesStatics || written.name.endsWith('_class_method')))
      method.flags = (method.flags & ~VISIBILITY) | flags;
  };
}

function makeModuleFunctions(builder: RubyBuilder, written: WrittenCall, call: CallExpr): void {
  if (written.args.length === 0)
    Object.assign(builder.frame.defaults, { visibility: Flag.Public, isModuleFunction: true });
  for (const method of methodsAmong(builder, written, call, false))
    if (!hasDecorator(method, BothSides)) method.decorators.push(markExpr(BothSides));
}

export function visitAlias(builder: RubyBuilder, node: SyntaxNode): Expr {
  if (node.child('name')?.type !== 'global_variable')
    declareAlias(builder, node, node.child('name'), node.child('alias'));
  return UNKNOWN_EXPR;
}

/** An alias is a method that calls the one which it names. */
function declareAlias(builder: RubyBuilder, span: Span, newNode?: SyntaxNode, oldNode?: SyntaxNode): void {
  const isBare = (node: SyntaxNode) => ['identifier', 'constant', 'setter', 'operator'].includes(node.type);
  const nameOf = (node: SyntaxNode | undefined) =>
    node && isBare(node) && span !== node && builder.source.startsWith('alias ', span.start)
      ? { start: node.start, end: node.end, ...builder.identifier(node) }
      : builder.nameIn(node);
  const [fresh, old] = [nameOf(newNode), nameOf(oldNode)];
  if (!fresh || !old) return;
  const declaration = builder.declareMethod({
    kind: 'method',
    span,
    nameSpan: fresh,
    ...namedAs(fresh.name),
    doc: builder.docBefore(span),
  });
  forward(builder, declaration, old, (self) => self);
}

/** Makes a method pass its arguments on to the one that is named at `target`. */
function forward(builder: RubyBuilder, method: Declaration, target: WrittenName, receiverOf: (self: Expr) => Expr) {
  takeAnyArguments(method);
  const call = builder.call(implicitMember(receiverOf({ kind: 'self', scope: method.index }), target.name), [
    ANY_ARGUMENTS,
  ]);
  method.value = builder.addCall({ name: withoutSetterSign(target.name), at: target.at }, call);
}

function defineMethod(builder: RubyBuilder, { node, name, args, block }: WrittenCall): boolean {
  const written = builder.nameIn(args[0]);
  if (!written) return false;
  const spec = {
    span: node,
    nameSpan: written,
    bodyStart: (block?.child('parameters') ?? args[0])?.end,
    doc: builder.docBefore(node),
  };
  const isStatic = builder.frame.definesStatics || name === 'define_singleton_method';
  const declaration = builder.declareMethod({ kind: 'method', ...spec, ...namedAs(written.name) }, isStatic);
  if (block) visitBlockAsMethod(builder, declaration, block);
  else takeAnyArguments(declaration);
  return true;
}

/** Rails' `delegate :total, to: :order`, and Forwardable's `def_delegators :@order, :total`. */
function declareDelegates(builder: RubyBuilder, written: WrittenCall, call: CallExpr): void {
  const isRails = written.name === 'delegate';
  const targetNode = isRails ? optionOf(builder, written, 'to') : written.args[0];
  const target = builder.nameIn(targetNode);
  const names = namesAmong(builder, written.args.slice(isRails ? 0 : 1));
  const given = call.args.find((arg) => arg.kind === 'keyword' && arg.name === 'to');
  const receiverOf = (self: Expr): Expr => {
    if (!target) return given ?? UNKNOWN_EXPR;
    if (isConstantName(target.name)) return builder.dottedName(target.name.split('::'));
    return target.name.startsWith('@')
      ? implicitMember(self, target.name)
      : builder.call(implicitMember(self, target.name), []);
  };
  if (target && /^@*[a-z_]\w*$/.test(target.name) && target.name !== 'class') {
    const name = target.name.replace(/^@+/, '');
    builder.addSite(
      'reference',
      name,
      target.end - name.length,
      builder.methodOfHolder(target.name, builder.frame.definesStatics),
    );
  }
  const prefixNode = optionOf(builder, written, 'prefix');
  const prefix = prefixNode && prefixNode.type !== 'false' ? `${(builder.nameIn(prefixNode) ?? target)?.name}_` : '';
  const renamed = written.name === 'def_delegator' ? names[1] : undefined;
  for (const each of renamed ? names.slice(0, 1) : names) {
    const own = renamed ?? each;
    const declaration = builder.declareMethod({
      kind: 'method',
      span: own,
      nameSpan: own,
      ...namedAs(prefix + own.name),
    });
    declaration.signature = `${written.name} :${own.name}${targetNode ? `, to: ${builder.text(targetNode)}` : ''}`;
    // Renaming what a prefixed method calls would rename that method too, so its name stays a mention.
    if (prefix) builder.withoutSites(() => forward(builder, declaration, each, receiverOf));
    else forward(builder, declaration, each, receiverOf);
  }
}
