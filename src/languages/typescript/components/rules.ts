// How Vue and Svelte differ from TypeScript.
import { Flag, isFunctionKind } from '../../../facts/model.js';
import {
  UNKNOWN,
  mapAlternatives,
  typeNameOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Rules,
  type Value,
} from '../../../resolve/rules.js';
import { describedExport } from '../names.js';
import { rules } from '../rules.js';
import { lookUpGlobalComponent, tagNamesOf } from './global-components.js';

/** The types that hold a value: Vue's refs and Svelte's stores. */
const HOLDER = /Ref(?:WithControl)?$|^(?:Readable|Writable|Tweened|Spring)$/;

/** What a ref stands for in a template, and what `$store` gives. */
const typeOfExpression: Rules['typeOfExpression'] = (engine, file, expr) => {
  if (expr.kind !== 'operator' || expr.operator !== 'dereference') return rules.typeOfExpression(engine, file, expr);
  return mapAlternatives(engine.expressions.typeOf(file, expr.operand), (value) => {
    const isOfLibrary = value.kind === 'external' || (value.kind === 'instance' && !value.symbol.file.isOwn);
    if (isOfLibrary && HOLDER.test(typeNameOf(value) ?? '')) return value.args[0] ?? UNKNOWN;
    return file.dialect?.id === 'svelte' ? valueOfStore(engine, value) : value;
  });
};

/** Any object with `subscribe(run: (value: T) => void)` is a store of `T`. */
function valueOfStore({ members, expressions, calls }: Engine, store: Value): Value {
  const subscribe = members.findDeclared(store, { name: 'subscribe', usage: 'callee' });
  const [run] = (subscribe && calls.signatureOf(expressions.typeOfDeclarations(subscribe))?.parameters) ?? [];
  return (run && calls.signatureOf(run)?.parameters[0]) ?? UNKNOWN;
}

export const svelteRules: Rules = { ...rules, typeOfExpression };

const componentOf = (file: CodeFile) => file.symbolAt(0);

/** Whether it is a function among the options: `mounted() {}`, or the `save` of `methods: { save() {} }`. */
function isOption(scope: CodeSymbol): boolean {
  const options = componentOf(scope.file)?.declaration.value;
  if (scope.is(Flag.Arrow) || !isFunctionKind(scope.kind) || options?.kind !== 'declaration') return false;
  let around = scope.parent;
  while (around && around.index !== options.index && ['object', 'field'].includes(around.kind)) around = around.parent;
  return around?.index === options.index;
}

export const vueRules: Rules = {
  ...rules,
  typeOfExpression,

  // A template sees the props, unless the script has something of that name.
  lookUpInScope(engine, scope, lookup, start) {
    const { file, declaration } = scope;
    if (!scope.is(Flag.WholeFile) || lookup.usage === 'type') return rules.lookUpInScope(engine, scope, lookup, start);
    return (
      engine.scopes.namedIn(file, declaration.parent, lookup) ??
      engine.members.findDeclared(engine.functions.typeOfParameter(scope, 0), lookup)
    );
  },

  // Nuxt and plug-ins of Vite import Vue's own functions and the project's components.
  lookUpUndeclared: (engine, file, scope, lookup) =>
    rules.lookUpUndeclared(engine, file, scope, lookup) ??
    describedExport(engine, file.language, 'vue', lookup) ??
    lookUpGlobalComponent(engine, file, lookup),

  selfTypeIn(engine, scope) {
    const component = scope.is(Flag.WholeFile) || isOption(scope) ? componentOf(scope.file) : undefined;
    return component ? engine.functions.resultOf(component) : rules.selfTypeIn(engine, scope);
  },

  implicitNamesOf: (symbol) => (symbol.is(Flag.WholeFile) ? tagNamesOf(symbol) : []),
};
