// The levels in which a call looks for its function, in Kotlin's order. The first whose arguments fit is meant.
import { isTypeKind, type MemberExpr, type NameExpr } from '../../../facts/model.js';
import {
  isUnknown,
  membersIn,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Member,
  type Value,
} from '../../../resolve/rules.js';
import { localsNamed, onReceiver, visibleExtensions } from './extensions.js';
import { levelsInFile } from './file-scope.js';
import { declaredMembersOf, isHiddenIn, isStatic, propertyOf } from './members.js';
import { POSSIBLE_RECEIVER, asValue, receiversIn } from './receivers.js';
import { isExtension, isFunction, isJavaName, isProperty } from './symbols.js';

export interface Level {
  /** Functions are called, types constructed, and what a property holds is invoked. */
  kind: 'functions' | 'extensions' | 'types' | 'properties';
  members: readonly Member[];
  /** Set if a receiver that is not known comes before it. */
  isShadowable?: boolean;
}

/** What one lookup has found, sorted into levels. */
function levelsAmong(members: readonly Member[]): Level[] {
  const plain = members.filter(({ symbol }) => !isExtension(symbol) && !isJavaName(symbol));
  const levels: Level[] = [
    { kind: 'functions', members: plain.filter(({ symbol, type }) => isFunction(symbol) && !type) },
    { kind: 'types', members: plain.filter(({ symbol }) => isTypeKind(symbol.kind)) },
    { kind: 'properties', members: plain.filter(({ symbol, type }) => isProperty(symbol) || type) },
  ];
  return levels.filter((level) => level.members.length > 0);
}

function levelsOnReceiver(
  engine: Engine,
  file: CodeFile,
  receiver: Value,
  name: string,
  extensions: readonly (readonly Member[])[],
  isImplicit: boolean,
): Level[] {
  const isOffered = (member: Member) =>
    !isImplicit || (!isHiddenIn(file, member) && (receiver.kind !== 'class' || isStatic(member.symbol)));
  const callees = declaredMembersOf(engine, file, receiver, name, 'callee');
  const properties = propertyOf(engine, file, receiver, name).filter(
    ({ symbol }) => !callees.some((each) => each.symbol === symbol),
  );
  const own = levelsAmong([...callees, ...properties].filter(isOffered));
  const value = isImplicit ? receiver : asValue(engine, receiver);
  const added = (value.kind === 'class' ? [] : extensions)
    .map((level): Level => ({ kind: 'extensions', members: onReceiver(engine, file, level, value) }))
    .filter(({ members }) => members.length > 0);
  // Where both stubs have a function, as with `String.split`, Kotlin's is the one that is seen.
  const isStandard = ({ members }: Level) => members.every(({ symbol }) => symbol.file.isStandard);
  const ordered = added.some(isStandard)
    ? [...own.filter((each) => !isStandard(each)), ...added, ...own.filter(isStandard)]
    : [...own, ...added];
  return [...ordered.filter(isMarkedAsMember), ...ordered.filter((each) => !isMarkedAsMember(each))];
}

/** The stub can add to Java's types only by extensions, so it marks with `@Member` those that Kotlin has as members. */
const isMarkedAsMember = ({ members }: Level) =>
  members.some(({ symbol }) => symbol.file.isStandard && symbol.declaration.decorators.length > 0);

/** For `ship(order)`. */
export function levelsForName(engine: Engine, file: CodeFile, { name, scope: index }: NameExpr): Level[] {
  const scope = file.symbolAt(index);
  const extensions = visibleExtensions(engine, file, scope, name, 'callee');
  const levels = localsNamed(scope, name).flatMap((level) => levelsAmong(level));
  let isShadowable = false;
  const add = (found: readonly Level[]) => levels.push(...found.map((level) => ({ ...level, isShadowable })));
  for (const receiver of receiversIn(engine, scope)) {
    const isPossible = receiver === POSSIBLE_RECEIVER;
    if (!isPossible) add(levelsOnReceiver(engine, file, receiver, name, extensions, true));
    isShadowable ||= !isPossible && isUnknown(receiver);
  }
  for (const level of levelsInFile(engine, file, name)) add(levelsAmong(membersIn(level)));
  // `launch { retry() }` may mean a `CoroutineScope.retry()`, whatever `launch` is.
  if (receiversIn(engine, scope).includes(POSSIBLE_RECEIVER))
    add(levelsOnReceiver(engine, file, POSSIBLE_RECEIVER, name, extensions, true));
  return levels;
}

/** For `order.ship()`. */
export function levelsForMember(
  engine: Engine,
  file: CodeFile,
  scope: CodeSymbol | undefined,
  callee: MemberExpr,
  receiver: Value,
): Level[] {
  if (callee.object.kind === 'super') return levelsAmong(membersIn(engine.expressions.lookUp(file, callee, 'callee')));
  const extensions = visibleExtensions(engine, file, scope, callee.name, 'callee');
  return levelsOnReceiver(engine, file, receiver, callee.name, extensions, false);
}
