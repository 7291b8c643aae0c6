import { describe, expect, it } from 'vitest';
import { openProject } from './support.js';

const SITE = '.venv/lib/python3.12/site-packages';

const python = (source: string) => ({
  '.gitignore': '.venv/',
  'app.py': 'import kit',
  '.venv/pyvenv.cfg': '',
  [`${SITE}/kit-1.0.dist-info/top_level.txt`]: 'kit',
  [`${SITE}/kit/__init__.py`]: source,
});

const node = (file: string, source: string) => ({
  '.gitignore': 'node_modules/',
  'package.json': '{ "dependencies": { "kit": "1" } }',
  'node_modules/kit/package.json': '{ "version": "1.0.0" }',
  [`node_modules/kit/${file}`]: source,
});

const go = (source: string) => ({
  '.gitignore': 'vendor/',
  'go.mod': 'module app\nrequire example.com/kit v1.0.0\n',
  'vendor/example.com/kit/kit.go': `package kit\n${source}\n`,
});

describe('a long signature', () => {
  const many = (type: string) => Array.from({ length: 200 }, (_, i) => `option${i}${type}`).join(',\n');

  it.each([
    ['a Python function', python(`def Column(${many(': str')}, last: int): pass`), 'kit'],
    ['a TypeScript function', node('index.d.ts', `export function Column(${many(': string')}, last: 1): void;`), 'kit'],
    ['a Go function', go(`func Column(${many(' string')}, last int) {}`), 'example.com/kit'],
    ['a function of the workspace', { 'own.ts': `export function Column(${many(': string')}, last: 1) {}` }, 'own.ts'],
  ])('of %s is whole by name, and cut in lists', async (_, files, module) => {
    const { reference, search } = await openProject(files);
    expect((await reference(module, 'Column')).declarations[0].signature).toMatch(/option0.*option199.*, last\b/);
    for (const [{ signature }] of [(await reference(module)).declarations, (await search('Column')).results])
      expect(signature).toMatch(/^.{399}…$/);
  });

  it('of a constructor is whole when its class is named', async () => {
    const { reference } = await openProject(python(`class Column:\n  def __init__(self, ${many('')}, last): pass`));
    expect((await reference('kit', 'Column')).declarations[1].signature).toMatch(/option199, last\)$/);
  });
});

describe('another name for a function', () => {
  it('has the parameters of a bound method, without self, and is found by shape', async () => {
    const { reference, found } = await openProject(
      python(
        [
          'class _Gauge:',
          '    def measure(self, harbour: str) -> float:',
          '        """Reads the level. In metres."""',
          '    read = measure',
          'class Tide(_Gauge): pass',
          '_shared = Tide()',
          'level = _shared.measure',
          'shared = _shared',
        ].join('\n'),
      ),
    );
    expect((await reference('kit', 'level')).declarations).toMatchObject([
      {
        name: 'level',
        kind: 'function',
        signature: 'def measure(harbour: str) -> float',
        doc: 'Reads the level. In metres.',
      },
    ]);
    expect((await reference('kit', 'Tide.read')).declarations[0].signature).toContain('(self, harbour: str)');
    expect((await reference('kit', 'shared')).declarations[0].kind).toBe('variable');
    expect((await found('string -> number'))[0]).toBe('level');
  });

  const gauge = 'class Gauge { measure(harbour) {} }\nconst shared = new Gauge();\n';
  const goGauge = 'type gauge struct{}\nfunc (g *gauge) Measure(harbour string) {}\nvar shared = &gauge{}\n';

  it.each([
    ['a Python function', python('def _measure(harbour): pass\nLevel = _measure'), 'kit'],
    ['a JavaScript method', node('index.js', `${gauge}export const Level = shared.measure.bind(shared);`), 'kit'],
    ['a CommonJS export', node('index.js', `${gauge}exports.Level = shared.measure.bind(shared);`), 'kit'],
    [
      'a TypeScript typeof',
      node('index.d.ts', 'declare function measure(harbour: string): void;\nexport const Level: typeof measure;'),
      'kit',
    ],
    ['a Go method value', go(`${goGauge}var Level = shared.Measure`), 'example.com/kit'],
  ])('shows the parameters of %s', async (_, files, module) => {
    const { reference } = await openProject(files);
    expect((await reference(module, 'Level')).declarations).toMatchObject([
      { name: 'Level', signature: expect.stringContaining('(harbour') },
    ]);
  });
});
