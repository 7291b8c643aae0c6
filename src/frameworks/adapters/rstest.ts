import { calledNameOf } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { TestAdapter } from '../adapter.js';
import { placeOf } from '../scan.js';

const isMarked = ({ declaration }: CodeSymbol, name: string) =>
  declaration.decorators.some((each) => calledNameOf(each) === name);

/** A parameter of a test or of a fixture is filled by the fixture of its name. */
export const rstest: TestAdapter = {
  name: 'rstest',
  language: 'rust',
  read(scan, file) {
    for (const user of file.listed.filter((symbol) => isMarked(symbol, 'rstest') || isMarked(symbol, 'fixture'))) {
      for (const { name } of user.declaration.parameters) {
        const namesakes = scan.resolver.declarationsNamed(name, { language: scan.language });
        const fixtures = namesakes.filter((symbol) => isMarked(symbol, 'fixture'));
        const own = fixtures.filter((symbol) => symbol.file === file);
        for (const fixture of own.length ? own : fixtures) scan.link(user, 'tested_by', fixture, placeOf(user));
      }
    }
  },
  served: (scan, symbol) => (isMarked(symbol, 'fixture') ? scan.filesUsing('rstest').map(({ path }) => path) : []),
};
