// Puts to the resolver the questions that a fixture's markers ask (see `markers.ts`). It all happens in memory.
import { expect } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { breakageOf } from '../../src/graph/changes/broken/broken.js';
import { compare as compareVersions } from '../../src/graph/changes/comparison.js';
import { findDeadCode } from '../../src/graph/dead-code/dead-code.js';
import { diagnosticsOf } from '../../src/graph/diagnostics/of-file.js';
import { symbolsNamed } from '../../src/graph/names/symbol-lookup.js';
import { expectationOf, requireNameFree, requireSameMeanings } from '../../src/graph/rename/clashes.js';
import { planRename, withEdits } from '../../src/graph/rename/plan.js';
import { callsNamed, usesOf } from '../../src/graph/uses/callers.js';
import { importersOf } from '../../src/graph/uses/importers.js';
import { referencesTo } from '../../src/graph/uses/references.js';
import { LANGUAGES } from '../../src/languages/index.js';
import { keptResultsOf, resolverFor } from '../../src/resolve/index.js';
import { DEFAULT_RULES } from '../../src/resolve/rules.js';
import { StoredFile } from '../../src/workspace/parsing/stored-file.js';
import { FileTable } from '../../src/workspace/views/file-table.js';
import { IndexedView } from '../../src/workspace/views/indexed-view.js';
import { fixedView } from '../support/view.js';
import { readMarkers } from './markers.js';

/** Requires every answer that the fixture's markers give. */
export async function check(text: string, firstPath = ''): Promise<void> {
  const { actual, expected } = await answersTo(text, firstPath);
  expect(Object.keys(expected), 'the markers').not.toEqual([]);
  expect(actual).toEqual(expected);
}

const QUESTIONS = [
  askUses,
  askCallKinds,
  askTypes,
  askNames,
  askDeadCode,
  askDiagnostics,
  askImports,
  askBroken,
  askReferences,
  askRenames,
];
const NO_DISK = { namesIn: () => [], hasOtherFile: () => false };
const parsed = new Map();

/** LoreGrep's answers and the marked ones, by question. A fixture is parsed once, and resolved anew each time. */
export async function answersTo(text: string, firstPath = '') {
  const key = firstPath + text;
  if (!parsed.has(key)) {
    const { files, filesBefore, marks } = readMarkers(text, firstPath);
    parsed.set(key, { marks, view: await parse(files), older: filesBefore && (await parse(filesBefore)) });
  }
  const { marks, view, older } = parsed.get(key);
  const answers = { actual: {}, expected: {} };
  const fixture = {
    resolver: resolverFor(withNothingDerived(view)),
    older: older && withNothingDerived(older),
    marked: (...roles) => marks.filter(({ role }) => roles.includes(role)),
    compare(question, actual, expected) {
      answers.actual[question] = Array.isArray(actual) ? actual.toSorted() : actual;
      answers.expected[question] = Array.isArray(expected) ? expected.toSorted() : expected;
    },
  };
  for (const ask of QUESTIONS) await ask(fixture);
  return answers;
}

async function parse(files) {
  const view = await fixedView(files);
  for (const path of view.files.keys())
    if (view.factsOf(path).problems.length) throw new Error(`${path} has a syntax error.`);
  return view;
}

function withNothingDerived(view) {
  const copy = (file) =>
    Object.assign(new StoredFile(file.path, file, file.hash, file.origin), { packed: file.packed });
  return new IndexedView(FileTable.of([...view.files.values()].map(copy)), view);
}

const CALL_ROLES = ['call', 'dispatch', 'maybe'];

async function askUses({ resolver, marked, compare }) {
  for (const definition of marked('def')) {
    const symbol = symbolAt(resolver, definition);
    const { callers, possible, references } = await usesOf(resolver, symbol);
    const places = (uses) => uses.map(({ file, site }) => placeOf(file, site.at));
    const found = {
      call: places(callers),
      dispatch: places(possible.filter(({ evidence }) => evidence === 'dispatch')),
      maybe: places(possible.filter(({ evidence }) => evidence === 'name_candidate')),
      ref: places(references.filter(({ evidence }) => evidence !== 'name_candidate')),
      subtype: resolver.subtypesOf(symbol).map(placeOfSymbol),
      base: resolver.basesOf(symbol).map(placeOfSymbol),
      member: resolver.membersOf(symbol).map(placeOfSymbol),
    };
    for (const [role, actual] of Object.entries(found)) {
      const wanted = marked(role).flatMap(({ label, place }) => (label === definition.label ? [place] : []));
      if (wanted.length || CALL_ROLES.includes(role))
        compare(`${role} of ${symbol.name} at ${definition.place}`, actual, wanted);
    }
  }
  const labels = marked('def').map(({ label }) => label);
  const stray = marked(...CALL_ROLES, 'ref', 'subtype', 'base', 'member').find(({ label }) => !labels.includes(label));
  if (stray) throw new Error(`The marker at ${stray.place} has no def.`);
}

async function askCallKinds({ resolver, marked, compare }) {
  for (const { path, at, place, role } of marked('method', 'function')) {
    const [{ name }] = resolver.file(path).facts.sitesIn(at, at + 1);
    const call = (await callsNamed(resolver, name)).find(({ file, site }) => placeOf(file, site.at) === place);
    compare(`kind of call at ${place}`, call.isMethodCall ? 'method' : 'function', role);
  }
}

function askTypes({ resolver, marked, compare }) {
  for (const { path, at, place, label } of marked('type')) {
    const file = resolver.file(path);
    const isArgument = resolver.view.sourceOf(path)[at - 1] === '(';
    const call = file.facts
      .sitesIn()
      .find((site) => isArgument && site.kind === 'call' && site.at + site.name.length + 1 === at);
    const expr = call ? call.expr.args[0] : file.facts.sitesIn(at, at + 1)[0]?.expr;
    if (!expr) throw new Error(`No use or argument starts at ${place}.`);
    compare(`type at ${place}`, typeText(resolver.typeOfExpression(file, expr)), label);
  }
}

function askNames({ resolver, marked, compare }) {
  for (const { label, place } of marked('named'))
    compare(`meaning of ${label}`, symbolsNamed({ view: resolver.view, resolver }, label).map(placeOfSymbol), [place]);
  for (const mark of marked('id'))
    compare(`id at ${mark.place}`, symbolAt(resolver, mark).id, `${mark.path}#${mark.label}`);
}

async function askDeadCode({ resolver, marked, compare }) {
  for (const [label, marks] of groupByLabel(marked('dead', 'live'))) {
    const options = { included: label ? [label] : [], namesOutside: async () => [] };
    const { candidates } = await findDeadCode(resolver.view, keptResultsOf(resolver.view), options);
    const isDead = (symbol) => symbol && (candidates.some(({ id }) => id === symbol.id) || isDead(symbol.parent));
    for (const mark of marks)
      compare(`dead code ${label} at ${mark.place}`, isDead(symbolAt(resolver, mark)) ? 'dead' : 'live', mark.role);
  }
}

function askDiagnostics({ resolver, marked, compare }) {
  if (marked('unused', 'unresolved', 'fine').length === 0) return;
  const found = [...resolver.view.files.keys()]
    .flatMap((path) => diagnosticsOf(resolver, resolver.file(path), NO_DISK))
    .map(({ file_path, line_number, code }) => `${file_path}:${line_number} ${code}`);
  const wanted = marked('unused', 'unresolved').map(({ path, line, role }) => `${path}:${line} ${role}-import`);
  compare('diagnostics', found, wanted);
}

async function askImports({ resolver, marked, compare }) {
  for (const { path, label } of marked('apart')) {
    const isSearched = resolver.possibleImportersOf(resolver.file(label))?.includes(path) ?? true;
    compare(`${path} is searched for imports of ${label}`, isSearched, false);
  }
  const isImporter = async (path, imported) =>
    (await importersOf(resolver, imported)).some(({ file }) => file.path === path);
  for (const { path, label } of marked('importer'))
    compare(`${path} is among the importers of ${label}`, await isImporter(path, label), true);
  for (const { path, line, place, label } of marked('from')) {
    const file = resolver.file(path);
    const entry = file.facts.imports.find(({ at }) => file.facts.lineAt(at) === line);
    const target = resolver.importTarget(file, entry);
    compare(`import at ${place}`, target.path ?? (target.external ? 'external' : 'nowhere'), label);
    const imported = resolver.view.has(label) ? label : resolver.view.filesIn(label)[0];
    if (imported) compare(`${path} is among the importers of ${imported}`, await isImporter(path, imported), true);
  }
}

async function askBroken({ resolver, older, marked, compare }) {
  if (!older) return;
  const source = { ask: async (question) => ({ value: await question(older) }) };
  const comparison = await compareVersions(source, resolver, {});
  const { broken } = await breakageOf(resolver, comparison, NO_DISK, {});
  const wanted = marked('broken').map(({ place }) => place);
  compare(
    'broken callers',
    broken.map(({ file, at }) => placeOf(file, at)),
    wanted,
  );
}

async function askReferences({ resolver, marked, compare }) {
  for (const mark of marked('sought')) {
    const { references, possible, mentions, namesakes } = await referencesTo(resolver, symbolAt(resolver, mark));
    const described = (places, describe) => places.map((each) => `${placeText(each)} ${describe(each)}`);
    const found = [
      ...described(references, ({ role }) => role),
      ...described(possible, ({ role }) => `${role}?`),
      ...described(mentions, ({ kind }) => kind),
      ...described(namesakes, () => 'other'),
    ];
    const wanted = [{ ...mark, label: 'definition' }, ...marked('is')].map(({ place, label }) => `${place} ${label}`);
    compare('references', found, wanted);
  }
}

async function askRenames({ resolver, marked, compare }) {
  for (const mark of marked('rename', 'unsure', 'refused')) {
    const plan = await checkedRename(resolver, symbolAt(resolver, mark), mark.label);
    const isCertain = plan?.doubts.length === 0 && plan.left.every(({ isProse }) => isProse);
    compare(`rename at ${mark.place}`, isCertain ? 'rename' : plan ? 'unsure' : 'refused', mark.role);
    if (mark.role !== 'rename') continue;
    compare(
      'edits',
      plan?.edits.map(placeText),
      [mark, ...marked('edit')].map(({ place }) => place),
    );
    compare(
      'moves',
      [...(plan?.moves.values() ?? [])],
      marked('moves').map(({ label }) => label),
    );
  }
}

/** Undefined if it is refused. */
async function checkedRename(resolver, symbol, newName) {
  const { view } = resolver;
  try {
    const plan = await planRename(resolver, symbol, newName);
    requireNameFree(resolver, plan);
    const edited = [...view.files.keys()].map((path) => [
      plan.moves.get(path) ?? path,
      withEdits(
        view.sourceOf(path),
        plan.edits.filter((edit) => edit.path === path),
      ),
    ]);
    const after = await fixedView(Object.fromEntries([...view.manifests, ...edited]));
    await requireSameMeanings(resolverFor(after), expectationOf(resolver, plan));
    return plan;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const placeText = ({ path, line, column }) => `${path}:${line}:${column}`;

function groupByLabel(marks) {
  const labels = new Set(marks.map(({ label }) => label));
  return [...labels].map((label) => [label, marks.filter((mark) => mark.label === label)]);
}

function symbolAt(resolver, { path, at, place }) {
  const symbol = resolver.file(path).symbols.find(({ name, declaration }) => name && declaration.nameAt === at);
  if (!symbol) throw new Error(`Nothing is declared at ${place}.`);
  return symbol.primary;
}

const placeOfSymbol = ({ file, declaration }) => placeOf(file, declaration.nameAt);

function placeOf(file, at) {
  const { line, column } = file.facts.positionAt(at);
  return `${file.path}:${line}:${column}`;
}

/** Such as `Box<Item>`, `A | B`, `(A, B)`, `class A`, `external Router`, `external`, `nothing` or `unknown`. */
function typeText(type) {
  const withArguments = (name) => (type.args.length ? `${name}<${type.args.map(typeText).join(', ')}>` : name);
  switch (type.kind) {
    case 'instance':
      return withArguments(type.symbol.name || 'object');
    case 'external':
      return type.typeName ? withArguments(`external ${type.typeName}`) : 'external';
    case 'variable':
      return type.key.name;
    case 'class':
      return `class ${typeText(type.of)}`;
    case 'tuple':
      return `(${type.items.map(typeText).join(', ')})`;
    case 'union':
    case 'intersection':
      return type.items
        .map(typeText)
        .sort()
        .join(type.kind === 'union' ? ' | ' : ' & ');
    case 'declared':
    case 'signature':
      return 'function';
    default:
      return type.kind;
  }
}

/** A dialect that adds a stub is a language of its own to the tests, with its own fixtures. */
function ownerOfSettings(id: string) {
  const dialect = LANGUAGES.flatMap(({ dialects }) => dialects).find((each) => each.addsStub && each.id === id);
  const { rules, conventions, dialects = [] } = dialect ?? LANGUAGES.find((each) => each.id === id);
  return { rules, conventions, dialects: dialects.filter(({ addsStub }) => !addsStub) };
}

/** Each rule and setting of a language that differs from the default. `withDefault` runs some work with the default put back. */
export function settingsOf(languageId: string) {
  const { rules, conventions, dialects } = ownerOfSettings(languageId);
  const ofDialects = dialects.flatMap((dialect) => dialect.rules ?? []);
  const differing = (holders, defaults, prefix = '') =>
    Object.entries(holders[0])
      .filter(([name, own]) => own !== defaults[name] && name !== 'standardTypes')
      .map(([name, own]) => ({
        name: prefix + name,
        async withDefault(work) {
          const sharing = holders.filter((holder) => holder[name] === own);
          for (const holder of sharing) holder[name] = defaults[name];
          try {
            return await work();
          } finally {
            for (const holder of sharing) holder[name] = own;
          }
        },
      }));
  return [
    ...differing([rules, ...ofDialects], DEFAULT_RULES),
    ...ofDialects.flatMap((own) => differing([own], rules, 'dialect.')),
    ...differing([rules.standardTypes], {}, 'standardTypes.'),
    ...['literals', 'aliases', 'roles', 'operators'].flatMap((table) =>
      differing([rules.standardTypes[table] ?? {}], {}, `standardTypes.${table}.`),
    ),
    ...differing([conventions], { hooks: /$^/, reservedWords: [] }, 'conventions.'),
  ];
}
