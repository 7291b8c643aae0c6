import { EVERY_NAME, ImportFlag, WHOLE_MODULE } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression, field } from './expressions.js';
import { functionDeclaration } from './functions.js';
import { typeSpec } from './type-declarations.js';
import { typeOf } from './types.js';
import { bindVariable, shortDeclaration, valueSpec, type Repeated } from './variables.js';
import { namedIn, type Walk } from './walk.js';

export function statements(walk: Walk, node: SyntaxNode | undefined): void {
  if (node) for (const child of node.children) if (child.named) statement(walk, child);
}

function statement(walk: Walk, node: SyntaxNode): void {
  switch (node.type) {
    case 'block':
    case 'if_statement':
    case 'for_statement':
    case 'expression_switch_statement':
    case 'expression_case':
    case 'communication_case':
    case 'default_case':
      return walk.inBlock(() => statements(walk, node));
    case 'short_var_declaration':
      return shortDeclaration(walk, node);
    case 'receive_statement':
      return node.has(':=') ? shortDeclaration(walk, node) : statements(walk, node);
    case 'range_clause':
      return node.has(':=') ? rangeClause(walk, node) : statements(walk, node);
    case 'type_switch_statement':
      return walk.inBlock(() => typeSwitch(walk, node));
    case 'function_declaration':
    case 'method_declaration':
      return functionDeclaration(walk, node);
    case 'var_declaration':
    case 'const_declaration':
    case 'type_declaration':
    case 'import_declaration':
      return group(walk, node);
    default:
      expression(walk, node);
  }
}

/** A keyword with one specification, or with several in parentheses. */
function group(walk: Walk, node: SyntaxNode): void {
  const specs = (node.find('var_spec_list') ?? node.find('import_spec_list') ?? node).namedChildren;
  const isGrouped = walk.source.slice(node.start, specs[0]?.start).includes('(');
  let repeated: Repeated | undefined;
  for (const spec of specs) {
    const start = isGrouped ? spec.start : node.start;
    if (spec.type === 'import_spec') importSpec(walk, spec, node.start);
    else if (spec.type === 'type_spec' || spec.type === 'type_alias') typeSpec(walk, spec, start);
    else if (spec.type === 'var_spec' || spec.type === 'const_spec') repeated = valueSpec(walk, spec, start, repeated);
    else expression(walk, spec);
  }
}

function importSpec(walk: Walk, node: SyntaxNode, statementAt: number): void {
  const path = node.child('path');
  if (!path) return;
  const module = walk.text(path).slice(1, -1);
  const written = node.child('name');
  const alias = written && walk.text(written);
  const entry = { module, name: WHOLE_MODULE, local: '', flags: 0, at: node.start, statementAt };
  if (alias === '.') walk.addImport({ ...entry, name: EVERY_NAME });
  else if (alias === '_') walk.addImport({ ...entry, flags: ImportFlag.NoBinding });
  else if (alias) walk.addImport({ ...entry, local: alias });
  else walk.addImport({ ...entry, local: likelyPackageName(module), flags: ImportFlag.BindsPackageName });
}

/** `yaml` for `gopkg.in/yaml.v3`, `isatty` for `x/go-isatty`, `chi` for `x/chi/v5`. */
function likelyPackageName(path: string): string {
  const last =
    path
      .replace(/\/v(?:[2-9]|\d\d+)$/, '')
      .split('/')
      .at(-1) ?? path;
  return last.replace(/^go[-.]|[-.]go$|\.v\d+$/g, '').replace(/[-.]/g, '');
}

function rangeClause(walk: Walk, node: SyntaxNode): void {
  const iterable = field(walk, node, 'right');
  node.child('left')?.namedChildren.forEach((name, position) => {
    bindVariable(walk, name, { value: walk.operator(position === 0 ? 'key' : 'element', iterable) }, node.end);
  });
}

function typeSwitch(walk: Walk, node: SyntaxNode): void {
  const initializer = node.child('initializer');
  if (initializer) statement(walk, initializer);
  const value = field(walk, node, 'value');
  const alias = node.child('alias')?.firstNamed;
  for (const clause of node.namedChildren.filter((child) => child.field === '')) {
    walk.inBlock(() => {
      const types = namedIn(clause, 'type').map((type) => (walk.text(type) === 'nil' ? undefined : typeOf(walk, type)));
      if (alias) bindVariable(walk, alias, { type: types.length === 1 ? types[0] : undefined, value }, clause.start);
      for (const child of clause.namedChildren) if (child.field !== 'type') statement(walk, child);
    });
  }
}
