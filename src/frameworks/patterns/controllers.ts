// Routes that are declared by annotating a class and its methods.
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { textsAt, type Slot } from '../reading/arguments.js';
import { allMembersOf, annotationsOf, selfAndSupertypes, type Annotation } from '../reading/library.js';
import type { Scan } from '../scan.js';
import { addRoute, asHandler } from './handlers.js';

/** One way to reach an action. Without a path, it has only its controller's. */
export interface Mapping {
  verb: string;
  path: string | undefined;
}

export interface Action {
  controller: CodeSymbol;
  method: CodeSymbol;
  annotations: readonly Annotation[];
  /** Those of the controller and of the types above it. */
  controllerAnnotations: readonly Annotation[];
}

export interface ControllerRules {
  /** Where the annotations come from; any library when left out. */
  packages?: readonly string[];
  isController(type: CodeSymbol, annotations: readonly Annotation[]): boolean;
  /** The class annotation that holds the prefix. */
  prefix: string;
  /** Where an annotation has its path. */
  path: Slot;
  mappingsOf(action: Action): Mapping[];
  /** The whole paths. `prefix` is undefined if the controller has none. */
  pathsOf(prefix: string | undefined, mapping: Mapping, action: Action): string[];
}

export function readControllers(scan: Scan, candidates: readonly CodeSymbol[], rules: ControllerRules): void {
  const { resolver, tracer } = scan;
  const annotations = ({ file, declaration }: CodeSymbol) => annotationsOf(resolver, file, declaration, rules.packages);
  for (const controller of candidates) {
    if (controller.kind !== 'class') continue;
    const levels = selfAndSupertypes(resolver, controller).map(annotations);
    const controllerAnnotations = levels.flat();
    if (!rules.isController(controller, controllerAnnotations)) continue;
    const prefixes = levels
      .map((level) => level.flatMap((each) => (each.name === rules.prefix ? textsAt(tracer, each, rules.path) : [])))
      .find((texts) => texts.length > 0);
    for (const [method, ...overridden] of methodsOf(scan, controller)) {
      const own = [method, ...overridden].flatMap(annotations);
      const action = { controller, method, annotations: own, controllerAnnotations };
      const { file, declaration } = method;
      const place = {
        file,
        at: declaration.docEnd > declaration.outerStart ? afterDoc(method) : declaration.outerStart,
      };
      for (const mapping of rules.mappingsOf(action))
        for (const path of (prefixes ?? [undefined]).flatMap((prefix) => rules.pathsOf(prefix, mapping, action)))
          addRoute(scan, path, { verb: mapping.verb, handlers: [asHandler(method)] }, place, declaration.end);
    }
  }
}

/** Where the first annotation stands, or else the declaration itself. */
const afterDoc = ({ file, declaration: { docEnd, start } }: CodeSymbol) =>
  file.facts.sitesIn(docEnd, start)[0]?.at ?? start;

/** Each method that runs, followed by those that it overrides, whose annotations it inherits. */
function methodsOf({ resolver }: Scan, controller: CodeSymbol): [CodeSymbol, ...CodeSymbol[]][] {
  const chains: [CodeSymbol, ...CodeSymbol[]][] = [];
  for (const member of allMembersOf(resolver, controller)) {
    if (member.kind !== 'method' || member.is(Flag.Static)) continue;
    const chain = chains.find(([method]) => resolver.overrides(method, member));
    if (chain) chain.push(member);
    else chains.push([member]);
  }
  return chains;
}

/** One mapping for each path of an annotation, or one without a path. */
export function mappingsFor({ tracer }: Scan, annotation: Annotation, verb: string, slot: Slot): Mapping[] {
  const paths = textsAt(tracer, annotation, slot);
  return paths.length ? paths.map((path) => ({ verb, path })) : [{ verb, path: undefined }];
}

export const hasAny = (annotations: readonly Annotation[], ...names: readonly string[]): boolean =>
  annotations.some(({ name }) => names.includes(name));
