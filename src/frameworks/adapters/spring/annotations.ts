// Spring's annotations, also where an annotation of the workspace is composed of them.
import { isTypeKind } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import { argumentOf, textsAt, type Called } from '../../reading/arguments.js';
import { annotationsOf, ownAnnotationsOf, type Annotation } from '../../reading/library.js';
import type { Written } from '../../reading/tracer.js';
import type { Scan } from '../../scan.js';

const PACKAGES = ['org.springframework'];
const MAX_NESTING = 3;
const ANNOTATION_TYPE = /@interface|\bannotation class\b/;

export function springAnnotationsOf(scan: Scan, symbol: CodeSymbol, nesting = 0): Annotation[] {
  const { resolver } = scan;
  const composed = (nesting < MAX_NESTING ? ownAnnotationsOf(resolver, symbol) : []).flatMap((own) =>
    springAnnotationsOf(scan, own.type, nesting + 1).map((inner) => ({
      ...inner,
      overrides: new Map([...(inner.overrides ?? []), ...aliasedArguments(scan, own, own.type)]),
    })),
  );
  return [...annotationsOf(resolver, symbol.file, symbol.declaration, PACKAGES).map(withValuesAsList), ...composed];
}

/** Kotlin writes `@GetMapping("/a", "/b")` for Java's `@GetMapping({"/a", "/b"})`. */
function withValuesAsList(annotation: Annotation): Annotation {
  const { call } = annotation;
  const items = call.args.filter(({ kind }) => kind !== 'keyword');
  if (items.length < 2) return annotation;
  const named = call.args.filter(({ kind }) => kind === 'keyword');
  return { ...annotation, call: { ...call, args: [{ kind: 'list', items }, ...named] } };
}

/** An attribute overrides the one that its `@AliasFor` names, or else, unless it is `value`, the one of its own name. */
function aliasedArguments({ resolver, tracer }: Scan, called: Called, type: CodeSymbol): [string, Written][] {
  return resolver.membersOf(type).flatMap(({ name, file, declaration }): [string, Written][] => {
    const given = argumentOf(tracer, called, name === 'value' ? [0, name] : [name]);
    const alias = annotationsOf(resolver, file, declaration, PACKAGES).find((each) => each.name === 'AliasFor');
    const [target = name] = alias ? textsAt(tracer, alias, [0, 'value', 'attribute']) : [];
    return given && (alias || name !== 'value') ? [[target, given]] : [];
  });
}

/** The symbols of the files that use one of these annotations, or one that the workspace has composed of them. */
export function symbolsUsing(scan: Scan, names: readonly string[]): CodeSymbol[] {
  const words = new Set(names);
  const files = new Set<CodeSymbol['file']>();
  for (const word of words)
    for (const file of scan.filesUsing(word)) {
      files.add(file);
      for (const { kind, name, declaration } of file.listed)
        if (isTypeKind(kind) && ANNOTATION_TYPE.test(declaration.signature)) words.add(name);
    }
  return [...files].flatMap(({ symbols }) => symbols);
}
