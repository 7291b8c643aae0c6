// What must hold for the facts of every fixture, in every language.
import { describe, expect, it } from 'vitest';
import { FileFacts } from '../../src/facts/file-facts.js';
import { wordTest } from '../../src/workspace/views/text-search.js';
import { FIRST_PATHS, TOPICS } from '../resolve/fixtures.js';
import { readMarkers } from '../resolve/markers.js';
import { fixedView } from '../support/view.js';

const projectsIn = (language) =>
  TOPICS.filter((topic) => topic.language === language)
    .flatMap(({ rules }) => Object.values(rules))
    .map((fixture) => readMarkers(fixture, FIRST_PATHS[language]).files);

async function described(files, change = (text) => text) {
  const view = await fixedView(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)])));
  return [...view.files.values()].map(({ path, packed }) => {
    const facts = new FileFacts(packed);
    const place = (at) => Object.values(facts.positionAt(at)).join(':');
    return {
      path,
      problems: facts.problems.length,
      declarations: facts.declarations.map(
        ({ kind, name, flags, nameAt, end, signature, summary, signatureHash, bodyHash }) =>
          `${kind} ${name} ${flags} ${place(nameAt)}-${facts.lineAt(end - 1)} ${signature} ${summary} ${signatureHash} ${bodyHash}`,
      ),
      sites: facts.sitesIn().map(({ kind, name, at }) => `${kind} ${name} ${place(at)}`),
      imports: facts.imports.map(({ module, name, flags }) => `${module} ${name} ${flags}`),
    };
  });
}

describe.each(Object.keys(FIRST_PATHS))('%s', (language) => {
  it('reads the same with CRLF and a byte-order mark', async () => {
    for (const files of projectsIn(language))
      expect(await described(files, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(
        await described(files),
      );
  });

  it('has a question during the first scan wait for each file that declares or uses its name', async () => {
    const unseen = [];
    for (const files of projectsIn(language))
      for (const file of (await fixedView(files)).files.values()) {
        const facts = new FileFacts(file.packed);
        // A member is found through its type.
        const isFoundByName = ({ kind, parent }) =>
          kind !== 'namespace' && (facts.declarations[parent]?.kind ?? 'namespace') === 'namespace';
        const named = [...facts.declarations.filter(isFoundByName), ...facts.sitesIn()];
        for (const { name } of named) if (/^\p{L}[^ .#]*$/u.test(name) && !wordTest(name)(file)) unseen.push(name);
      }
    expect([...new Set(unseen)]).toEqual([]);
  });
});
