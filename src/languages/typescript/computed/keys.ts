// The names that a type has, and literals as types.
import { Flag } from '../../../facts/model.js';
import {
  NOTHING,
  UNKNOWN,
  alternativesOf,
  mapAlternatives,
  standardNameOf,
  union,
  type CodeFile,
  type Engine,
  type Instance,
  type Value,
} from '../../../resolve/rules.js';
import { CALL_MEMBER, CONSTRUCT_MEMBER, INDEX_MEMBER } from '../extract/type-operators.js';
import { Mapping, isMapped } from './mapping.js';

const SIGNATURE_MEMBERS = [CALL_MEMBER, CONSTRUCT_MEMBER, INDEX_MEMBER];

/** The strings of a union of literals. Without `texts` it is any string. */
export function stringsOf({ standard }: Engine, { language }: CodeFile, texts?: readonly string[]): Value {
  const type = standard.literal(language, 'string');
  return texts?.length === 0 ? NOTHING : type.kind === 'instance' ? { ...type, texts } : type;
}

/** The literals among a type's alternatives. */
export const textsIn = (type: Value): string[] =>
  alternativesOf(type).flatMap((each) => (each.kind === 'instance' ? (each.texts ?? []) : []));

export const isLiteral = (type: Value): boolean =>
  type.kind === 'nothing' || alternativesOf(type).every((each) => each.kind === 'instance' && each.texts);

/** The alternatives of a type, with each literal on its own. */
export const casesOf = (type: Value): Value[] =>
  alternativesOf(type).flatMap((each) =>
    each.kind === 'instance' && each.texts && each.texts.length > 1
      ? each.texts.map((text) => ({ ...each, texts: [text] }))
      : [each],
  );

/** `keyof T`. It has an unknown alternative if not all of them are known. */
export function keysOf(engine: Engine, file: CodeFile, type: Value): Value {
  return engine.memo.computation(() => {
    switch (type.kind) {
      case 'instance':
        return union(
          engine.hierarchy
            .selfAndSupertypes(type)
            .map((each) => (each.kind === 'instance' ? ownKeysOf(engine, file, each) : keysOf(engine, file, each))),
        );
      case 'intersection':
        return union(type.items.map((item) => keysOf(engine, file, item)));
      case 'union':
        return type.items.map((item) => keysOf(engine, file, item)).reduce((a, b) => commonKeys(engine, file, a, b));
      case 'tuple':
        return stringsOf(
          engine,
          file,
          type.items.map((_, i) => `${i}`),
        );
      case 'computed':
        return isMapped(type) ? new Mapping(engine, type).names() : UNKNOWN;
      case 'nothing':
      case 'signature':
      case 'declared':
        return NOTHING;
      default:
        return UNKNOWN;
    }
  }, UNKNOWN);
}

function ownKeysOf(engine: Engine, file: CodeFile, type: Instance): Value {
  const { hierarchy, expressions, types } = engine;
  const { symbol, args, variation } = type;
  const members = hierarchy.partsOf(symbol).flatMap((part) => part.file.childrenOf(part.index));
  const spread = members
    .filter((member) => member.is(Flag.Embedded))
    .map((member) => keysOf(engine, file, types.substitute(expressions.typeOfSymbol(member), types.bindingsOf(type))));
  const names = members
    .filter(
      (member) =>
        member.name && member.kind !== 'constructor' && !member.is(Flag.Static | Flag.Private | Flag.Protected),
    )
    .map(({ name }) => name);
  const declared = stringsOf(engine, file, [...new Set(names.filter((name) => !SIGNATURE_MEMBERS.includes(name)))]);
  const own = symbol.file.isStandard
    ? [standardNameOf(type) === 'Record' ? (args[0] ?? UNKNOWN) : UNKNOWN]
    : [declared, ...spread, ...(names.includes(INDEX_MEMBER) ? [stringsOf(engine, file)] : [])];
  const { hasKey } = variation ?? {};
  return mapAlternatives(union(own), (keys) =>
    hasKey && keys.kind === 'instance' && keys.texts ? stringsOf(engine, file, keys.texts.filter(hasKey)) : keys,
  );
}

function commonKeys(engine: Engine, file: CodeFile, a: Value, b: Value): Value {
  if (!isLiteral(a) || !isLiteral(b)) return isLiteral(a) ? a : b;
  const others = new Set(textsIn(b));
  return stringsOf(
    engine,
    file,
    textsIn(a).filter((text) => others.has(text)),
  );
}

/** `T[K]` */
export function lookUpKeys(engine: Engine, file: CodeFile, type: Value, keys: Value): Value {
  const { expressions, members, operators } = engine;
  const ofName = (of: Value, name: string) => {
    const found = members.find(of, { name, usage: 'value' }, file);
    return found ? expressions.typeOfDeclarations(found, true) : UNKNOWN;
  };
  return mapAlternatives(type, (of) => {
    if (of.kind === 'unknown' || of.kind === 'nothing') return of;
    return union(
      alternativesOf(keys).flatMap((key) => {
        if (key.kind === 'nothing') return [];
        if (key.kind === 'instance' && key.texts) return key.texts.map((name) => ofName(of, name));
        return key.kind === 'instance' || standardNameOf(of) ? operators.apply('index', of, file) : UNKNOWN;
      }),
    );
  });
}
