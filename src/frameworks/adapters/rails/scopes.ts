// What the blocks of a routes file put before the paths, the controllers and the names of the routes in them.
import { pluralOf, singularOf } from '../../../base/inflection.js';

/** The text of a call's keyword argument. */
export type Options = (name: string) => string | undefined;

/** Where a route's path starts, and what its name ends in. */
export interface Base {
  path: string;
  name: string;
}

export interface Resource {
  collection: Base;
  member: Base;
  new: Base;
}

export interface RouteScope {
  path: string;
  module: string;
  /** What the names of the helpers start with, such as `admin` or `order`. */
  name: string;
  controller: string | undefined;
  /** The path and the name without the resources around, for those that are `shallow`. */
  shallow: Base;
  isShallow: boolean;
  resource?: Resource | undefined;
  /** Set in `member do`, `collection do` and `new do`. */
  level?: keyof Resource | undefined;
}

export const TOP_SCOPE: RouteScope = {
  path: '',
  module: '',
  name: '',
  controller: undefined,
  shallow: { path: '', name: '' },
  isShallow: false,
};

const joinWith =
  (separator: string) =>
  (...parts: (string | undefined)[]) =>
    parts.filter(Boolean).join(separator);
export const joinSegments = joinWith('/');
export const joinWords = joinWith('_');

/** A controller whose name starts with a slash lies in no module. */
export const controllerIn = ({ module }: RouteScope, name: string): string =>
  name.startsWith('/') ? name.slice(1) : joinSegments(module, name);

export function inScope(outer: RouteScope, path: string | undefined, option: Options): RouteScope {
  const name = option('as');
  const { resource, shallow } = outer;
  const under = ({ path: start, name }: Base): Base => ({ path: joinSegments(start, path), name });
  return {
    ...outer,
    path: joinSegments(outer.path, path),
    module: joinSegments(outer.module, option('module')),
    name: joinWords(outer.name, name),
    controller: option('controller') ?? outer.controller,
    shallow: {
      path: joinSegments(shallow.path, option('shallow_path') ?? path),
      name: joinWords(shallow.name, option('shallow_prefix') ?? name),
    },
    isShallow: outer.isShallow || option('shallow') === 'true',
    resource: resource && outer.level ? { ...resource, [outer.level]: under(resource[outer.level]) } : resource,
  };
}

export const inNamespace = (outer: RouteScope, name: string, option: Options): RouteScope => ({
  ...inScope(
    outer,
    option('path') ?? name,
    (key) => option(key) ?? (key === 'module' || key === 'as' ? name : undefined),
  ),
  resource: undefined,
});

/** The scope in the block of `resources :orders`, or of `resource :profile`. */
export function inResource(outer: RouteScope, written: string, isSingular: boolean, option: Options): RouteScope {
  const [segment, plural] = [option('path') ?? written, option('as') ?? written];
  const singular = isSingular ? plural : singularOf(plural);
  const isShallow = option('shallow') === undefined ? outer.isShallow : option('shallow') === 'true';
  const start = outer.level && outer.resource ? { path: outer.resource[outer.level].path, name: outer.name } : outer;
  const ofMember = isShallow && !isSingular ? outer.shallow : start;
  const collection = joinSegments(start.path, segment);
  const pathWith = (parameter: string) =>
    isSingular ? collection : joinSegments(ofMember.path, segment, `:${parameter}`);
  const parameter = option('param') ?? 'id';
  return {
    ...outer,
    ...{ isShallow, level: undefined, module: joinSegments(outer.module, option('module')) },
    path: pathWith(`${singular}_${parameter}`),
    name: joinWords(ofMember.name, singular),
    controller: option('controller') ?? (isSingular ? pluralOf(written) : written),
    resource: {
      collection: {
        path: collection,
        name: joinWords(start.name, plural, !isSingular && singular === plural ? 'index' : ''),
      },
      member: { path: pathWith(parameter), name: joinWords(ofMember.name, singular) },
      new: { path: joinSegments(collection, 'new'), name: joinWords('new', start.name, singular) },
    },
  };
}

/** The paths that one with optional parts stands for: `/top` and `/top/:period` for `/top(/:period)`. */
export function variantsOf(path: string, most = 8): string[] {
  const paths = new Set([path.replace(/\(\.:format\)|\.:format$/, '')]);
  const plain: string[] = [];
  for (const each of paths) {
    const [group, inside = ''] = /\(([^()]*)\)/.exec(each) ?? [];
    if (!group) plain.push(each);
    else if (paths.size < most * most) paths.add(each.replace(group, '')).add(each.replace(group, () => inside));
  }
  return plain.length > 0 ? plain.slice(0, most) : [path.replace(/[()]/g, '')];
}
