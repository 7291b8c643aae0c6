// Conventional routes, such as `{controller}/{action}`, and the tokens of templates.
import type { Action } from '../../patterns/controllers.js';
import { argumentOf, textsAt, textsOf, valueAt } from '../../reading/arguments.js';
import type { CallSite, Scan } from '../../scan.js';
import { entryOf } from '../../tables.js';

const KEYS = ['area', 'controller', 'action'] as const;

/** What tells one action from another. */
export type RouteValues = Readonly<Record<string, string | undefined>>;

export interface Convention {
  site: CallSite;
  pattern: string;
  /** The values that it stands for where its pattern has no parameter for them. */
  defaults: RouteValues;
}

const DEFAULT_PATTERN = '{controller=Home}/{action=Index}/{id?}';

export function conventionsOf(scan: Scan): Convention[] {
  const { tracer } = scan;
  const written = scan
    .productionCallsNamed('MapControllerRoute', 'MapAreaControllerRoute', 'MapRoute')
    .flatMap((site) => {
      const isForArea = site.name === 'MapAreaControllerRoute';
      const position = isForArea ? 2 : 1;
      const given = argumentOf(tracer, site, ['defaults']) ?? argumentOf(tracer, site, [position + 1]);
      const [object] = given ? tracer.symbols(given) : [];
      const defaults = Object.fromEntries(
        KEYS.map((key) => {
          const value =
            key === 'area' && isForArea ? argumentOf(tracer, site, ['areaName', 1]) : object && valueAt(object, key);
          return [key, value && textsOf(tracer, value)[0]];
        }),
      );
      return textsAt(tracer, site, ['pattern', 'template', position]).map((pattern) => ({ site, pattern, defaults }));
    });
  const usual = scan.productionCallsNamed('MapDefaultControllerRoute', 'UseMvcWithDefaultRoute');
  return [...usual.map((site) => ({ site, pattern: DEFAULT_PATTERN, defaults: {} })), ...written];
}

/** A pattern with `{area}` serves only the controllers that have one, and one without it only the others. */
export function serves({ pattern, defaults }: Convention, values: RouteValues): boolean {
  return KEYS.every((key) => {
    const [fixed, value] = [defaults[key]?.toLowerCase(), values[key]?.toLowerCase()];
    if (!new RegExp(`\\{${key}\\b`, 'i').test(pattern)) return fixed === value;
    return key === 'area' && fixed ? fixed === value : value !== undefined;
  });
}

export function routeValuesOf(
  { tracer }: Scan,
  { controller, method, levels, controllerAnnotations }: Action,
): RouteValues {
  const given = (name: string) =>
    [...levels.flat(), ...controllerAnnotations].flatMap((each) =>
      each.name === name ? textsAt(tracer, each, [0]) : [],
    )[0];
  return {
    controller: controller.name.replace(/Controller$/, ''),
    action: given('ActionName') ?? method.name.replace(/(?<=.)Async$/, ''),
    area: given('Area'),
  };
}

/** Fills in `[controller]`, `{action=Index}` and `{area:exists}`. */
export const withValues = (template: string, values: RouteValues): string =>
  template.replace(
    /\[(controller|action|area)\]|\{(controller|action|area)(?:[:=?][^{}]*)?\}/gi,
    (whole, token?: string, parameter?: string) => entryOf(values, (token ?? parameter)?.toLowerCase()) ?? whole,
  );
