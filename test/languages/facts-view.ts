// Shows a file's facts as short strings, so that a test can state them in one line.
import { Flag } from '../../src/facts/model.js';
import { packFacts } from '../../src/facts/pack.js';
import { sourceKindOf } from '../../src/languages/index.js';
import { fileNameOf, folderOf, isInside } from '../../src/base/paths.js';
import { grammarFor, loadExtraction } from '../../src/syntax/extraction.js';

export async function viewerFor(fileName) {
  const { dialect } = sourceKindOf(fileName);
  const extractions = new Map();
  for (const grammar of dialect.grammars) extractions.set(grammar, await loadExtraction(dialect, grammar));
  return (source) => {
    const facts = extractions.get(grammarFor(dialect, source))(source, fileName);
    packFacts(facts);
    return viewOf(facts);
  };
}

export const flagNames = (flags, table = Flag) => Object.keys(table).filter((name) => flags & table[name]);

export function showType(ref, expr = undefined) {
  const type = (inner) => showType(inner, expr);
  const types = (items, separator = ', ') => items.map(type).join(separator);
  switch (ref?.kind) {
    case 'named':
      return ref.path.join('.') + (ref.args.length > 0 ? `<${types(ref.args)}>` : '');
    case 'function':
      return `(${types(ref.parameters)}) => ${type(ref.result)}`;
    case 'tuple':
      return `[${types(ref.items)}]`;
    case 'union':
    case 'intersection':
      return types(ref.items, ref.kind === 'union' ? ' | ' : ' & ');
    case 'projection':
      return `${type(ref.of)}[${ref.name}]`;
    case 'binding':
      return `${ref.name} = ${type(ref.type)}`;
    case 'predicate':
      return `is ${type(ref.type)}`;
    case 'typeof':
      return `typeof ${expr(ref.expr)}`;
    default:
      return ref?.kind;
  }
}

function viewOf(facts) {
  const { declarations, locals } = facts;
  const type = (ref) => showType(ref, expr);
  const exprs = (items) => items.map(expr).join(', ');
  const qualified = ({ name, kind, parent }) =>
    (parent < 0 ? '' : `${qualified(declarations[parent])}.`) + (name || `<${kind}>`);

  function expr(value) {
    if (value?.bound) return expr(value.bound);
    switch (value?.kind) {
      case 'name':
        return value.name;
      case 'member':
        return `${expr(value.object)}.${value.name}`;
      case 'call':
      case 'new': {
        const typeArgs = value.typeArgs.length > 0 ? `<${value.typeArgs.map(type).join(', ')}>` : '';
        return `${value.kind === 'new' ? 'new ' : ''}${expr(value.callee)}${typeArgs}(${exprs(value.args)})`;
      }
      case 'local': {
        const local = locals[value.index];
        if (local.type) return `<${type(local.type)}>`;
        // The call that expects it holds this very local.
        return local.value?.kind === 'expected' ? `expected#${local.value.position}` : expr(local.value);
      }
      case 'parameter':
        return `$${declarations[value.declaration].parameters[value.position].name}`;
      case 'declaration':
        return `#${qualified(declarations[value.index])}`;
      case 'typed':
        return `<${type(value.type)}>`;
      case 'type':
        return type(value.type);
      case 'literal':
        return value.type === 'string' ? `'${value.text}'` : value.text || value.type;
      case 'operator':
        return `${value.operator}(${expr(value.operand)})`;
      case 'index':
        return `${expr(value.object)}[${expr(value.index)}]`;
      case 'keyword':
        return `${value.name}=${expr(value.value)}`;
      case 'narrowed':
        return `(${expr(value.operand)} ${value.negated ? 'not' : 'is'} ${expr(value.to)})`;
      case 'expected':
        return `${expr(value.call.callee)}#${value.position}`;
      case 'destructure':
        return `(${expr(value.operand)} as ${expr(value.pattern)}).${value.name}`;
      case 'module':
        return `module(${value.specifier})`;
      default:
        return value?.items ? `${value.kind}(${exprs(value.items)})` : value?.kind;
    }
  }

  const sites = (kind) => facts.sites.filter((site) => site.kind === kind).sort((a, b) => a.at - b.at);
  const outline = declarations.map((declaration) => `${declaration.kind} ${qualified(declaration)}`);
  return {
    ...facts,
    facts,
    type,
    expr,
    outline,
    flagged: outline.map((line, i) => [line, ...flagNames(declarations[i].flags)].join(' ')),
    find: (name, kind) => declarations.find((each) => each.name === name && (!kind || each.kind === kind)),
    calls: sites('call').map((site) => expr(site.expr)),
    get: (name) => declarations.find((declaration) => qualified(declaration) === name),
    names: (kind) => sites(kind).map(({ name }) => name),
    /** The callees of the calls of this name. */
    callees: (name) => sites('call').flatMap((site) => (site.name === name ? [expr(site.expr.callee)] : [])),
    importLines: facts.imports.map(({ module, name, local }) => `${module}:${name}:${local}`),
    exportLines: facts.exports.map(({ name, value }) => `${name} ${expr(value)}`),
  };
}

/** A language's module lookup over these files, with `locate` giving a path, `external`, `standard` or undefined. */
export function lookupIn(language, files, { rootName = 'workspace', factsOf = () => undefined } = {}) {
  const sources = Object.keys(files).filter(sourceKindOf).sort();
  const modules = language.createModules({
    has: (path) => sources.includes(path),
    hasFolder: (folder) => sources.some((path) => path !== folder && isInside(path, folder)),
    hasName: (name) => sources.some((path) => path.split(/[/.]/).includes(name)),
    pathsNamed: (name) => sources.filter((path) => fileNameOf(path) === name),
    recased: (path) => path,
    filesIn: (folder) => sources.filter((path) => folderOf(path) === folder),
    manifests: new Map(Object.entries(files).filter(([path]) => language.isManifest(fileNameOf(path)))),
    rootName,
    factsOf,
  });
  const locate = (specifier, from) => {
    const found = modules.locate(specifier, from);
    return found?.path ?? (found?.standard ? 'standard' : found?.kind);
  };
  return { modules, locate };
}

export const emptyFiles = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
