import {
  DEFAULT_EXPORT,
  MODULE_VALUE,
  ParameterFlag,
  withoutCall,
  type CallExpr,
  type Expr,
  type MemberExpr,
} from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  alternativesOf,
  fileModule,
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

/** One call of a function, with what it passes for each parameter. */
export interface Caller {
  file: CodeFile;
  at: number;
  callee: CodeSymbol;
  args: readonly (Written | undefined)[];
}

const MAX_DEPTH = 200;
/** Lists of lists are flattened this deep. */
const MAX_LIST_DEPTH = 3;
const TRANSPARENT_OPERATORS = new Set(['await', 'try', 'dereference', 'reference', 'spread']);

/** The `list` of a loop's variable: `for (const item of list)`, `list.forEach((item) => ...)`. */
export function listLoopedOver({ file, expr }: Written): Written | undefined {
  if (expr.kind === 'operator') return expr.operator === 'element' ? { file, expr: expr.operand } : undefined;
  if (expr.kind !== 'parameter' || expr.position > 0) return undefined;
  const context = file.symbolAt(expr.declaration)?.declaration.context;
  const callee = context?.kind === 'expected' ? withoutCall(context.call) : undefined;
  return callee?.kind === 'member' && callee.name === 'forEach' ? { file, expr: callee.object } : undefined;
}

/** Follows values back through variables and imports. The resolver says what type a router has; this says which router it is. */
export class Tracer {
  private readonly known = new Map<Expr, readonly Origin[]>();
  private readonly callers = new Map<CodeSymbol, Caller[]>();
  private depth = 0;

  /** With a `caller`, the parameters of its function are what that one call passes. */
  constructor(
    readonly resolver: Resolver,
    private readonly caller?: Caller,
  ) {}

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
    const lists = this.listsOf(written);
    return lists.length && depth < MAX_LIST_DEPTH
      ? lists.flat().flatMap((item) => this.items(item, depth + 1))
      : [written];
  }

  /** The items of a list, with the lists in it left whole. */
  directItems(written: Written): Written[] {
    return this.listsOf(written).flat();
  }

  private listsOf(written: Written): Written[][] {
    return this.follow(written).flatMap((origin) =>
      origin.kind === 'written' && (origin.expr.kind === 'list' || origin.expr.kind === 'tuple')
        ? [origin.expr.items.map((expr) => ({ file: origin.file, expr }))]
        : [],
    );
  }

  /** What a module exports without a name, or else the module itself. */
  ofModule(file: CodeFile): readonly Origin[] {
    const module = fileModule(file.language, file.path);
    for (const name of file.rules.explicitExports ? [MODULE_VALUE, DEFAULT_EXPORT] : []) {
      const entry = file.facts.exports.find((each) => each.name === name);
      if (entry) return this.follow({ file, expr: entry.value });
      const found = this.resolver.exportOf(module, name, 'value');
      if (found?.kind === 'declared') return this.ofValue(found);
    }
    return [{ kind: 'module', file }];
  }

  /** What the workspace's calls of a function pass, or leave to a default. */
  callersOf(callee: CodeSymbol): Caller[] {
    const known = this.callers.get(callee);
    if (known) return known;
    const callers = this.callsThatMayRun(callee).flatMap(({ file, at, call }) => {
      const invocations = this.resolver.invocationsOf(file, call);
      const match = invocations
        .flatMap(({ choice }) => choice?.matches ?? [])
        .find(({ member }) => member.symbol === callee || this.resolver.overrides(callee, member.symbol));
      if (!match) return [];
      const args = match.member.symbol.declaration.parameters.map((parameter) => {
        const receiver =
          parameter.flags & ParameterFlag.Receiver && call.callee.kind === 'member' && call.callee.object;
        const given = call.args.filter((_, position) => match.parameters[position] === parameter);
        const expr: Expr | undefined =
          given.length > 1 ? { kind: 'list', items: given } : (given[0] ?? (receiver || undefined));
        return expr ? { file, expr } : parameter.value && { file: match.member.symbol.file, expr: parameter.value };
      });
      return [{ file, at, callee, args }];
    });
    this.callers.set(callee, callers);
    return callers;
  }

  private callsThatMayRun(symbol: CodeSymbol): { file: CodeFile; at: number; call: CallExpr }[] {
    const { language, path } = symbol.file;
    const name = symbol.kind === 'constructor' ? (symbol.parent?.name ?? '') : symbol.name;
    const users = name ? this.resolver.filesUsing(name, Role.Mentions, { language }) : [];
    const named = users.flatMap((file) => file.facts.sitesNamed(name).map((site) => ({ file, site })));
    // Whoever imports a nameless export calls it by any name, or by none.
    const stem = /([\p{ID_Continue}$]+)(?:\/index)?\.\w+$/u.exec(path)?.[1];
    const mayBeRenamed = stem && language.rules.explicitExports && symbol.containers.length === 0;
    const renamed = (mayBeRenamed ? this.resolver.filesUsing(stem, Role.Imports, { language }) : []).flatMap((file) => {
      const locals = file.facts.imports.filter((entry) => this.resolver.importTarget(file, entry).path === path);
      return locals.flatMap(({ local }) => file.facts.sitesNamed(local)).map((site) => ({ file, site }));
    });
    return [...named, ...renamed].flatMap(({ file, site: { at, expr } }) =>
      expr.kind === 'call' || expr.kind === 'new' ? [{ file, at, call: expr }] : [],
    );
  }

  private step(file: CodeFile, expr: Expr): readonly Origin[] {
    const follow = (next: Expr | undefined) => (next ? this.follow({ file, expr: next }) : []);
    const list = listLoopedOver({ file, expr });
    const items = list ? this.ofLoop(list) : [];
    if (items.length) return items;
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
        return TRANSPARENT_OPERATORS.has(expr.operator) ? follow(expr.operand) : [];
      case 'parameter': {
        const symbol = file.symbolAt(expr.declaration);
        const passed = symbol === this.caller?.callee && this.caller?.args[expr.position];
        if (passed) return this.follow(passed);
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
    const expr = kind === 'variable' || kind === 'field' || kind === 'variant' ? declaration.value : undefined;
    return expr && expr.kind !== 'unknown' ? this.follow({ file, expr }) : [{ kind: 'symbol', symbol }];
  }
}
