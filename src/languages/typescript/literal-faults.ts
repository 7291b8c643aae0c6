// Object literals and JSX attributes that lack a required field, or have one that their type lacks.
// Computed types are followed only approximately, so only a type that is written plainly is checked.
import { Flag, withoutCall, type Expr, type TypeRef } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  isOptional,
  isWhollyRead,
  lackOfFields,
  membersIn,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Fault,
} from '../../resolve/rules.js';
import { selfAndSupertypes } from '../../resolve/strategies/implementers.js';
import { INDEX_MEMBER } from './extract/type-operators.js';

interface WrittenType {
  file: CodeFile;
  type: TypeRef | undefined;
}

const MAX_DEPTH = 8;
/** A tag gives these apart from its attributes. */
const TAG_KEYS = ['children', 'key', 'ref'];
/** `const Badge: FC<Props> = ...` takes `Props`. */
const COMPONENT_TYPE = /^(?:FC|FunctionComponent)$/;

export function faultsOfLiteral(engine: Engine, literal: CodeSymbol): Fault[] {
  const { file, declaration } = literal;
  const entries = file.childrenOf(literal.index);
  if (!declaration.context || entries.some((entry) => entry.is(Flag.Embedded) || entry.name.startsWith('['))) return [];
  // In `{ ...(isOld && { age }), name }`, the inner literal is only a part.
  const isAround = (entry: CodeSymbol) =>
    entry.declaration.start < declaration.start && entry.declaration.end >= declaration.end;
  if (file.childrenOf(declaration.parent).some((entry) => entry.is(Flag.Embedded) && isAround(entry))) return [];
  const written = writtenTypeOf(engine, file, declaration.context);
  const { shapes, isWhole } = written ? shapesOf(engine, written) : { shapes: [], isWhole: false };
  const [type] = shapes;
  if (!type) return [];
  const isTag = isPropsOfTag(file, literal);
  if (isTag && written?.file.facts.mayUse('defaultProps', Role.Mentions)) return [];
  const members = shapes.flatMap((shape) => engine.inheritance.membersOf(shape));
  const isSpecial = (name: string) => (isTag && TAG_KEYS.includes(name)) || !/^[\w$]+$/.test(name);
  const isGiven = ({ name }: CodeSymbol) => isSpecial(name) || entries.some((entry) => entry.name === name);
  const lacking = members.filter(
    (member) =>
      !member.is(Flag.Implicit) &&
      !isGiven(member) &&
      !members.some((each) => each.name === member.name && isOptional(each)),
  );
  const isClosed = isWhole && members.length > 0;
  const surplus = entries.filter(
    ({ name }) =>
      isClosed &&
      name &&
      !isSpecial(name) &&
      !members.some((member) => member.name === name) &&
      !shapes.some((shape) => isOpenType(engine, shape, name)),
  );
  const typeName = type.name || type.parent?.name || 'its type';
  return [
    ...lackOfFields(declaration.start, type, lacking),
    ...surplus.map(({ name, declaration: { nameAt } }): Fault => ({
      ...{ kind: 'absent', at: nameAt, name, home: type.file.path },
      reason: `${typeName} has no ${name}`,
    })),
  ];
}

/** The attributes of `<Menu open />` start where its name ends. */
function isPropsOfTag({ facts }: CodeFile, { declaration: { context, start } }: CodeSymbol): boolean {
  const callee = context?.kind === 'expected' ? withoutCall(context.call) : undefined;
  return (
    !!callee &&
    (!('name' in callee) || facts.sitesNamed(callee.name).some(({ at, name }) => at + name.length === start))
  );
}

/** The annotation that a literal's place has. */
function writtenTypeOf(engine: Engine, file: CodeFile, context: Expr): WrittenType | undefined {
  if (context.kind === 'typed') return { file, type: context.type };
  if (context.kind === 'expected' && context.call.kind !== 'unknown' && 'args' in context.call) {
    const [invocation, ...others] = engine.calls.invocationsOf(file, context.call);
    const [match] = invocation?.choice?.matches ?? [];
    const isOnly =
      others.length === 0 && (invocation?.callee.kind !== 'declared' || invocation.callee.members.length === 1);
    if (!match || !isOnly) return undefined;
    const { file: home, declaration } = match.member.symbol;
    const given = declaration.context?.kind === 'typed' ? declaration.context.type : undefined;
    if (given?.kind === 'named' && COMPONENT_TYPE.test(given.path.at(-1) ?? ''))
      return { file: home, type: given.args[0] };
    return declaration.context ? undefined : { file: home, type: match.parameters[context.position]?.type };
  }
  if (context.kind === 'operator') {
    const outer = writtenTypeOf(engine, file, context.operand);
    const wrapper = context.operator === 'element' ? 'Array' : context.operator === 'await' ? 'Promise' : undefined;
    return outer?.type?.kind === 'named' && outer.type.path[0] === wrapper
      ? { file: outer.file, type: outer.type.args[0] }
      : undefined;
  }
  const outer = context.kind === 'member' ? writtenTypeOf(engine, file, context.object) : undefined;
  const members = outer ? shapesOf(engine, outer).shapes.flatMap((shape) => engine.inheritance.membersOf(shape)) : [];
  const [field, ...others] = members.filter(({ name }) => 'name' in context && name === context.name);
  return field?.kind === 'field' && others.length === 0
    ? { file: field.file, type: field.declaration.type }
    : undefined;
}

/** The interfaces and object types that a type is plainly made of. `isWhole` says that it has no other part. */
function shapesOf(engine: Engine, { file, type }: WrittenType, depth = 0): { shapes: CodeSymbol[]; isWhole: boolean } {
  const inAll = (home: CodeFile, types: readonly TypeRef[], own: CodeSymbol[] = []) => {
    const parts = types.map((each) => shapesOf(engine, { file: home, type: each }, depth + 1));
    return {
      shapes: [...own, ...parts.flatMap(({ shapes }) => shapes)],
      isWhole: parts.every(({ isWhole }) => isWhole),
    };
  };
  const none = { shapes: [], isWhole: false };
  if (!type || depth > MAX_DEPTH || file.isStandard || !isWhollyRead(file)) return none;
  if (type.kind === 'intersection') return inAll(file, type.items);
  const inline =
    type.kind === 'typeof' && type.expr.kind === 'declaration' ? file.symbolAt(type.expr.index) : undefined;
  if (inline?.kind === 'object') return { shapes: [inline], isWhole: true };
  const [member, ...others] = type.kind === 'named' ? membersIn(engine.types.lookUp(file, type)) : [];
  if (!member || others.length > 0 || member.symbol.file.isStandard) return none;
  const { symbol } = member;
  const { kind, declaration } = symbol;
  if (kind === 'type' && !declaration.type) return { shapes: [symbol], isWhole: true };
  if (kind === 'type')
    return declaration.generics.length
      ? none
      : shapesOf(engine, { file: symbol.file, type: declaration.type }, depth + 1);
  return kind === 'interface' && !symbol.parent ? inAll(symbol.file, declaration.supers, [symbol]) : none;
}

/** Whether no supertype is reached through an alias or a helper such as `Omit`, which may drop members. */
export function isPlainlyDerived(engine: Engine, type: CodeSymbol): boolean {
  return selfAndSupertypes(engine, type).every(({ file, declaration }) =>
    declaration.supers.every(
      (base) =>
        base.kind === 'named' &&
        membersIn(engine.types.lookUp(file, base)).every(({ symbol }) => symbol.kind !== 'type'),
    ),
  );
}

/** Whether a type has an index signature, or another file gives it a member of this name under `declare module`. */
export function isOpenType(engine: Engine, type: CodeSymbol, name: string): boolean {
  const types = selfAndSupertypes(engine, type);
  return (
    types.some(
      ({ file, index, parent }) =>
        parent?.kind === 'module' || file.childrenOf(index).some((member) => member.name === INDEX_MEMBER),
    ) ||
    engine
      .declarationsNamed(name, { language: type.file.language })
      .some(({ parent }) => parent?.parent?.kind === 'module' && types.some((each) => each.name === parent.name))
  );
}
