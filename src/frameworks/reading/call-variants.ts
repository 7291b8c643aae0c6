// One written call that stands for several: in a loop over a table, or in a helper that each caller fills in.
import { isFunctionKind, type Expr } from '../../facts/model.js';
import { isInTest, type CallSite, type Place, type Scan } from '../scan.js';
import { COMPUTED, textsAt, valueAt, type Slot } from './arguments.js';
import { listLoopedOver, type Caller, type Tracer, type Written } from './tracer.js';

/** `for (const { path, router } of table) app.use(path, router)` is one call for each row of the table. */
export function callsForRows(tracer: Tracer, site: CallSite): CallSite[] {
  const { file, call } = site;
  const cells = call.args.map((expr) => cellOf({ file, expr: expr.kind === 'keyword' ? expr.value : expr }));
  const table = cells.find(Boolean)?.table;
  const rows = table ? tracer.directItems(table) : [];
  // An argument must be an expression of the call's own file.
  if (rows.length === 0 || rows.some((row) => row.file !== file)) return [site];
  return rows.map((row) => {
    const args = call.args.map((arg, position): Expr => {
      const column = cells[position]?.column;
      const cell = column === undefined ? undefined : cellIn(tracer, row, column);
      if (cell?.file !== file) return arg;
      return arg.kind === 'keyword' ? { ...arg, value: cell.expr } : cell.expr;
    });
    return { ...site, call: { ...call, args } };
  });
}

function assigned({ file, expr }: Written): Written {
  const value = expr.kind === 'local' ? file.facts.local(expr.index).value : undefined;
  return { file, expr: value ?? expr };
}

function cellOf(written: Written): { table: Written; column: string } | undefined {
  const { file, expr } = assigned(written);
  if (expr.kind !== 'member') return undefined;
  const table = listLoopedOver(assigned({ file, expr: expr.object }));
  return table && { table, column: expr.name };
}

function cellIn(tracer: Tracer, row: Written, column: string): Written | undefined {
  const item = row.expr.kind === 'tuple' || row.expr.kind === 'list' ? row.expr.items[Number(column)] : undefined;
  return item ? { file: row.file, expr: item } : tracer.symbols(row).flatMap((each) => valueAt(each, column) ?? [])[0];
}

/** The calls of the function around a place. Those of tests count only for a function of the tests. */
export function callersAround({ tracer }: Scan, place: Place): Caller[] {
  const owner = place.file.ownerAt(place.at);
  if (!owner || !isFunctionKind(owner.kind) || owner.declaration.parameters.length === 0) return [];
  const isOutside = ({ file, at }: Place) => file.ownerAt(at) !== owner;
  return tracer.callersOf(owner).filter((caller) => isOutside(caller) && (isInTest(place) || !isInTest(caller)));
}

/** The texts of an argument. A parameter in it is filled in if all callers pass the same. */
export function agreedTextsAt(scan: Scan, site: CallSite, slot: Slot | undefined): string[] {
  const texts = textsAt(scan.tracer, site, slot);
  if (!texts.some((text) => text.includes(COMPUTED))) return texts;
  const passed = new Set(callersAround(scan, site).flatMap((each) => textsAt(scan.during(each).tracer, site, slot)));
  return passed.size === 1 ? [...passed] : texts;
}
