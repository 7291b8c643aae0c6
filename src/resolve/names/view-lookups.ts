import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import type { Language } from '../../workspace/language.js';
import type { View } from '../../workspace/view.js';
import type { ModuleLookup } from './module-lookup.js';
import { modulesFromTop } from './modules-from-top.js';

const lookupsOf = cached((view: View) =>
  memoised((language: Language) =>
    view.surroundings ? modulesFromTop(language, view, view.surroundings) : language.createModules(view),
  ),
);

/** A lookup holds no symbols, so it outlasts a resolver. */
export const moduleLookupOf = (view: View, language: Language): ModuleLookup => lookupsOf(view)(language);
