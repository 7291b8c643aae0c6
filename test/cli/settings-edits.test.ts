import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { withMarkedLines } from '../../src/cli/setup/marked-lines.js';
import { withSetting } from '../../src/cli/setup/settings-edits.js';
import { powerShellCommand } from '../../src/cli/setup/shell-command.js';

const ENTRY = { command: 'node', args: ['a "b"', 'C:\\c'] };
const seeded = { seed: 1, numRuns: 500 };
const lineEnd = fc.constantFrom('\n', '\r\n');

/** A container of these members, with white space and comments wherever JSON with comments has room for them. */
function container(brackets, members) {
  const gap = fc.constantFrom('', ' ', '\n', '\n\n\t', ' // a, }\n  ', ' /* ,] */ ');
  return fc
    .tuple(fc.tuple(...members.map((member) => fc.tuple(gap, member, gap))), fc.boolean(), gap)
    .map(([items, hasTrailingComma, last]) => {
      const listed = items.map((parts) => parts.join('')).join(',');
      return `${brackets[0]}${listed}${hasTrailingComma ? ',' : ''}${last}${brackets[1]}`;
    });
}

it('adds to JSON, and removes it again byte for byte', () => {
  const member = (key, value) => value.map((text) => `"${key}": ${text}`);
  const one = fc.constant('{"a": "}"}');
  const document = container('{}', [
    member('servers', container('{}', [member('other', one)])),
    member('list', container('[]', [one, one])),
  ]);
  const path = fc.constantFrom(['servers', 'loregrep'], ['list', 2], ['new', 'deep', 0]);
  fc.assert(
    fc.property(document, lineEnd, path, (plain, eol, keys) => {
      const text = plain.replaceAll('\n', eol);
      const added = withSetting('a.json', text, keys, ENTRY);
      expect(keys.reduce((value, key) => value[key], parse(added))).toEqual(ENTRY);
      expect(withSetting('a.json', added, keys, undefined)).toBe(text);
    }),
    seeded,
  );
});

it('removes an entry from among others, and keeps their comments', () => {
  const text = '{\n  "a": 1, // about a\n  "loregrep": {},\n  // about b\n  "b": 2\n}';
  expect(withSetting('a.json', text.replace('{},', '{"x": 1},'), ['loregrep'], undefined)).toBe(
    text.replace('\n  "loregrep": {},', ''),
  );
});

it('adds to TOML and to Markdown, and removes it again byte for byte', () => {
  const line = fc.constantFrom('', '# note', '[[list]]', '[[list]]\na = [\n  [1],\n]', '[[list]]\nb = """\n[x.y]\n"""');
  const markers = { start: '<!-- a -->', end: '<!-- b -->' };
  fc.assert(
    fc.property(fc.array(line), lineEnd, (lines, eol) => {
      const text = lines.join('\n').replaceAll('\n', eol);
      const added = withSetting('a.toml', text, ['x', 'y'], ENTRY);
      expect(withSetting('a.toml', added, ['x', 'y'], undefined)).toBe(text);
      for (const markdown of [text, lines.join('\n').replaceAll('\n', '\r')]) {
        const marked = withMarkedLines(markdown, markers, ['ours']);
        expect(withMarkedLines(marked, markers, ['ours'])).toBe(marked);
        expect(withMarkedLines(marked, markers, [])).toBe(markdown);
      }
    }),
    seeded,
  );
});

it('quotes each word for PowerShell', () =>
  expect(powerShellCommand(['C:\\Program Files\\node.exe', 'check', "C:\\R&D's $x’"])).toBe(
    "& 'C:\\Program Files\\node.exe' check 'C:\\R&D''s $x’’'",
  ));
