// The Vue components that a tag names without an import.
import { Flag } from '../../../facts/model.js';
import {
  UNKNOWN,
  declared,
  nearestTo,
  searchFor,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Value,
} from '../../../resolve/rules.js';
import { kebabCaseOf, pascalCaseOf } from './extract/names.js';

const componentsNamed = searchFor('component', ({ flags }) => (flags & Flag.WholeFile) !== 0);

const wordsOf = (name: string) => pascalCaseOf(name).split(/(?=\p{Lu})/u);

/** `components/base/Button.vue` is `Button`, and in Nuxt `BaseButton` and `LazyBaseButton`. */
export function tagNamesOf({ name, file }: CodeSymbol): string[] {
  const folders = /(?:^|\/)components\/(.*)\//.exec(file.path)?.[1]?.split('/') ?? [];
  const [before, own] = [folders.flatMap(wordsOf), name === 'index' ? [] : wordsOf(name)];
  // `base/BaseButton.vue` has its folder's name only once.
  const repeatsFrom = before.findIndex((_, start) => before.slice(start).every((word, i) => word === own[i]));
  const withFolders = [...before.slice(0, repeatsFrom < 0 ? undefined : repeatsFrom), ...own].join('');
  return [...new Set([pascalCaseOf(name), withFolders, `Lazy${withFolders}`])];
}

/** A component may name itself. Any other may have been registered under this name, unless a tool is known to import it. */
export function lookUpGlobalComponent(engine: Engine, file: CodeFile, { name, usage }: Lookup): Value | undefined {
  if (usage === 'type' || !/^\p{Lu}/u.test(name)) return undefined;
  const words = wordsOf(name);
  const endings = words.map((_, start) => words.slice(start).join(''));
  const named = [...new Set([...endings, ...endings.map(kebabCaseOf), 'index'])]
    .flatMap((fileName) => componentsNamed(engine, file.language, fileName))
    .filter((component) => component.file.dialect?.id === 'vue' && tagNamesOf(component).includes(name));
  const lookup = engine.modules.lookupFor(file.language);
  const imported = named.filter(
    (each) => each.file === file || lookup.isImportedAutomatically?.(each.file.path, file.path),
  );
  return declared(nearestTo(file.path, imported)) ?? (named.length > 0 ? UNKNOWN : undefined);
}
