// Django's names are known by their import paths, so it need not be installed.
import { cached } from '../../../base/cache.js';
import type { CodeFile, Value } from '../../../resolve/rules.js';

export const isDjango = (module: string): boolean => /^django(?:\.|$)/.test(module);

export const originOf = (value: Value): string =>
  value.kind === 'external' || value.kind === 'unknown' ? (value.origin ?? '') : '';

export const usesDjango = cached(({ facts }: CodeFile) =>
  facts.imports.some(({ module }) => isDjango(module) || module.startsWith('rest_framework')),
);
