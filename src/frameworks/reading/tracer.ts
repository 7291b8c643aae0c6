import {
  DEFAULT_EXPORT,
  MODULE_VALUE,
  ParameterFlag,
  type CallExpr,
  type Expr,
  type MemberExpr,
} from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  alternativesOf,
  isCallable,
  type CodeFile,
  type CodeSymbol,
  type Resolver,
  type Value,
} from '../../resolve/index.js';

/** An expression in its file. */
export interface Written {
  file: CodeFile;
  expr: Expr;
}

/** Where a value comes from. */
export type Origin =
  | { kind: 'call'; file: CodeFile; call: CallExpr }
  /** A function, closure, type or object literal, or a variable without an initialiser. */
  | { kind: 'symbol'; symbol: CodeSymbol }
  | { kind: 'parameter'; symbol: CodeSymbol; position: number }
  | { kind: 'module'; file: CodeFile }
  /** A literal, a list, or whatever cannot be followed further. */
  | ({ kind: 'written' } & Written);

const MAX_DEPTH = 200;
/** Lists of lists are flattened this deep. */
const MAX_LIST_DEPTH = 3;
const TRANSPARENT_OPERATORS = new Set(['await', 'try', 'dereference', 'reference', 'spread']);

/** Follows values back through variables and imports. The resolver says what type a router has; this says which router it is. */
export class Tracer {
  private readonly known = new Map<Expr, readonly Origin[]>();
  private depth = 0;

  constructor(private readonly resolver: Resolver) {}

  follow({ file, expr }: Written): readonly Origin[] {
    const known = this.known.get(expr);
    if (known || this.depth > MAX_DEPTH) return known ?? [];
    this.known.set(expr, []);
    this.depth++;
    const found = [...new Set(this.step(file, expr))];
    this.depth--;
    const origins: readonly Origin[] = found.length ? found : [{ kind: 'written', file, expr }];
    this.known.set(expr, origins);
    return origins;
  }

  symbols(written: Written): CodeSymbol[] {
    return this.follow(written).flatMap((origin) => (origin.kind === 'symbol' ? [origin.symbol] : []));
  }

  functions(written: Written): CodeSymbol[] {
    return this.symbols(written).filter(isCallable);
  }

  /** The items of a list, or the value itself if it is none. */
  items(written: Written, depth = 0): Written[] {
    const lists = this.follow(written).flatMap((origin) =>
      origin.kind === 'written' && (origin.expr.kind === 'list' || origin.expr.kind === 'tuple')
        ? [origin.expr.items.map((expr) => ({ file: origin.file, expr }))]
        : [],
    );
    return lists.length && depth < MAX_LIST_DEPTH
      ? lists.flat().flatMap((item) => this.items(item, depth + 1))
      : [written];
  }

  /** What a module exports without a name, or else the module itself. */
  ofModule(file: CodeFile): readonly Origin[] {
    const module = { kind: 'module', language: file.language, at: { kind: 'file', path: file.path } } as const;
    for (const name of file.rules.explicitExports ? [MODULE_VALUE, DEFAULT_EXPORT] : []) {
      const entry = file.facts.exports.find((each) => each.name === name);
      if (entry) return this.follow({ file, expr: entry.value });
      const found = this.resolver.exportOf(module, name, 'value');
      if (found?.kind === 'declared') return this.ofValue(found);
    }
    return [{ kind: 'module', file }];
  }

  /** What the workspace's calls of a function pass for one of its parameters. */
  argumentsFor(symbol: CodeSymbol, position: number): Written[] {
    const parameter = symbol.declaration.parameters[position];
    return this.callsThatMayRun(symbol).flatMap(({ file, call }) => {
      const invocations = this.resolver.invocationsOf(file, call);
      const match = invocations
        .flatMap(({ choice }) => choice?.matches ?? [])
        .find(({ member }) => member.symbol === symbol);
      if (!match || !parameter) return [];
      const receiver = parameter.flags & ParameterFlag.Receiver && call.callee.kind === 'member' && call.callee.object;
      const expr = call.args[match.parameters.indexOf(parameter)] ?? receiver;
      return expr ? [{ file, expr }] : [];
    });
  }

  private callsThatMayRun(symbol: CodeSymbol): { file: CodeFile; call: CallExpr }[] {
    const { language, path } = symbol.file;
    const name = symbol.kind === 'constructor' ? (symbol.parent?.name ?? '') : symbol.name;
    const users = name ? this.resolver.filesUsing(name, Role.Mentions, { language }) : [];
    const named = users.flatMap((file) => file.facts.sitesNamed(name).map(({ expr }) => ({ file, expr })));
    // Whoever imports a nameless export calls it by any name, or by none.
    const stem = /([\p{ID_Continue}$]+)(?:\/index)?\.\w+$/u.exec(path)?.[1];
    const mayBeRenamed = stem && language.rules.explicitExports && symbol.containers.length === 0;
    const renamed = (mayBeRenamed ? this.resolver.filesUsing(stem, Role.Imports, { language }) : []).flatMap((file) => {
      const locals = file.facts.imports.filter((entry) => this.resolver.importTarget(file, entry).path === path);
      return locals.flatMap(({ local }) => file.facts.sitesNamed(local)).map(({ expr }) => ({ file, expr }));
    });
    return [...named, ...renamed].flatMap(({ file, expr }) =>
      expr.kind === 'call' || expr.kind === 'new' ? [{ file, call: expr }] : [],
    );
  }

  private step(file: CodeFile, expr: Expr): readonly Origin[] {
    const follow = (next: Expr | undefined) => (next ? this.follow({ file, expr: next }) : []);
    switch (expr.kind) {
      case 'call':
      case 'new':
        return [{ kind: 'call', file, call: expr }];
      case 'local':
        return follow(file.facts.local(expr.index).value);
      case 'either':
        return expr.items.flatMap(follow);
      case 'keyword':
        return follow(expr.value);
      case 'narrowed':
        return follow(expr.operand);
      case 'operator':
        if (expr.operator === 'element') return this.ofLoop({ file, expr: expr.operand });
        return TRANSPARENT_OPERATORS.has(expr.operator) ? follow(expr.operand) : [];
      case 'parameter': {
        const symbol = file.symbolAt(expr.declaration);
        return symbol ? [{ kind: 'parameter', symbol, position: expr.position }] : [];
      }
      case 'member':
      case 'name':
      case 'module':
      case 'declaration': {
        const found = this.ofValue(this.resolver.lookUp(file, expr, 'value'));
        return found.length === 0 && expr.kind === 'member' ? this.ofKey(file, expr) : found;
      }
      default:
        return [];
    }
  }

  /** The variable of a loop over a list that is written out is each of its items. */
  private ofLoop(list: Written): readonly Origin[] {
    return this.items(list).flatMap((item) => (item === list ? [] : this.follow(item)));
  }

  private ofValue(value: Value): readonly Origin[] {
    return alternativesOf(value).flatMap((each) => {
      if (each.kind === 'declared') return each.members.flatMap(({ symbol }) => this.ofSymbol(symbol));
      const file = each.kind === 'module' && each.at.kind === 'file' ? this.resolver.file(each.at.path) : undefined;
      return file ? this.ofModule(file) : [];
    });
  }

  /** The resolver gives an exported expression only as a type, and the tracer needs the expression. */
  private ofKey(file: CodeFile, { object, name }: MemberExpr): readonly Origin[] {
    return this.follow({ file, expr: object }).flatMap((origin) => {
      const entry = origin.kind === 'module' && origin.file.facts.exports.find((each) => each.name === name);
      return entry ? this.follow({ file: origin.file, expr: entry.value }) : [];
    });
  }

  ofSymbol(symbol: CodeSymbol): readonly Origin[] {
    const { file, kind, declaration } = symbol;
    if (file.isStandard) return [];
    const expr = kind === 'variable' || kind === 'field' ? declaration.value : undefined;
    return expr && expr.kind !== 'unknown' ? this.follow({ file, expr }) : [{ kind: 'symbol', symbol }];
  }
}
