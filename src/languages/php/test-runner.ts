import { groupBy } from '../../base/collections.js';
import { joinPath } from '../../base/paths.js';
import { Flag } from '../../facts/model.js';
import { COMPOSER_JSON } from '../../packages/php/composer.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import { folderWith, pathFrom, type TestRunner } from '../test-runner.js';
import { attributeNameOf } from './extract/attribute-name.js';

const isRunnable = (test: CodeSymbol) =>
  test.kind === 'test' ||
  (test.kind === 'method' &&
    test.is(Flag.Test) &&
    (test.name.startsWith('test') || test.declaration.decorators.map(attributeNameOf).includes('Test')));

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor: (view, files) =>
    Array.from(
      groupBy(files, ({ file }) => folderWith(view, file.path, COMPOSER_JSON) ?? ''),
      ([folder, group]) => {
        const usesPest = view.manifests.get(joinPath(folder, COMPOSER_JSON))?.includes('"pestphp/pest"');
        const isFiltered = group.every(({ tests }) => tests.length > 0 && tests.every(({ kind }) => kind === 'method'));
        const names = new Set(group.flatMap(({ tests }) => tests.map(({ name }) => name)));
        const filter = isFiltered ? ['--filter', `::(${[...names].join('|')})\\b`] : [];
        const paths = group.map(({ file }) => pathFrom(folder, file.path));
        return { folder, args: [`vendor/bin/${usesPest ? 'pest' : 'phpunit'}`, ...filter, ...paths] };
      },
    ),
  argumentsForAll: ({ args }) => args.slice(0, 1),
};
