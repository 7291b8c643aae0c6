import { expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';

async function found(files, args = {}) {
  const { diagnostics } = await (await openLibrary(files)).call('get_diagnostics', args);
  return diagnostics.map(({ file_path, line_number, code }) => `${file_path}:${line_number} ${code}`);
}

it('reports each kind where it stands, filters, and calls nothing a certain error', async () => {
  const files = {
    'a.ts': "import { spare } from './b';\nimport { x, y } from './gone';\nexport const z = x + y;\n",
    'b.ts': 'export const spare = ;\n',
  };
  expect(await found(files)).toEqual(['a.ts:1 unused-import', 'a.ts:2 unresolved-import', 'b.ts:1 syntax-error']);
  expect(await found(files, { code: 'unused-import' })).toEqual(['a.ts:1 unused-import']);
  expect(await found(files, { file_path: 'b.ts' })).toEqual(['b.ts:1 syntax-error']);
  expect(await found(files, { severity: 'error' })).toEqual([]);
});

it.each([
  [
    'TypeScript',
    `//- a.tsx
import { spare } from 'library';
import React from 'react';
import './style.css';
import made from './made';
import { Linked } from 'library';
export { other } from 'library';
/** See {@link Linked}. */
export const view = <p>{made}</p>;
//- style.css
//- made.ts
//- .gitignore
made.ts`,
    ['a.tsx:1 unused-import'],
  ],
  [
    'Python',
    `//- p/a.py
import os
from __future__ import annotations
import json as json
import sys  # noqa
from decimal import Decimal
from re import compile
__all__ = ["compile"]
//- p/b.py
from .a import Decimal
Decimal()
//- p/__init__.py
from .b import Decimal`,
    ['p/a.py:1 unused-import'],
  ],
  [
    'Go',
    '//- a.go\npackage a\nimport "os"\nimport _ "embed"\nimport "example.com/go-yaml"\nvar _ = yaml.X',
    ['a.go:2 unused-import'],
  ],
  [
    'Rust',
    '//- main.rs\nuse std::mem::swap;\nuse std::io::Write;\npub use std::mem::take;\n#[allow(unused_imports)]\nuse std::mem::drop;\nmod gone;',
    ['main.rs:1 unused-import', 'main.rs:6 unresolved-import'],
  ],
  [
    'Java',
    '//- A.java\nimport java.util.Map;\nimport java.util.List;\nimport java.io.*;\n/** {@link List} */\nclass A {}',
    ['A.java:1 unused-import'],
  ],
  [
    'C#',
    '//- A.cs\nusing Spare = System.Text.StringBuilder;\nusing System.Linq;\nclass A {}',
    ['A.cs:1 unused-import'],
  ],
])('reports only the imports that are certainly idle in %s', async (_, files, expected) =>
  expect(await found(files)).toEqual(expected),
);

it('reports an import of what a module does not export, unless the module may make it', async () => {
  const files = {
    'a.ts': 'export const present = 1;\n',
    'open.ts': "export * from 'library';\n",
    'b.ts':
      "import { present, absent } from './a';\nimport { any } from './open';\nexport default [present, absent, any];\n",
    'a.py': 'present = 1\n',
    'b.py': 'from a import absent\ntry:\n    from a import optional\nexcept ImportError:\n    pass\nprint(absent)\n',
  };
  expect(await found(files)).toEqual(['b.py:1 missing-export', 'b.ts:1 missing-export']);
});

it('reports import cycles only when asked, and not through types or functions', async () => {
  const files = {
    'a.ts': "import './b';\n",
    'b.ts': "import './c';\nimport './leaf';\n",
    'c.ts': "import './a';\n",
    'leaf.ts': "import type { A } from './a';\nexport type B = A;\n",
    'a.py': 'import b\nb.f()\n',
    'b.py': 'def f():\n    import a\n    a.b\n',
  };
  expect(await found(files, { code: 'import-cycle' })).toEqual(
    ['a', 'b', 'c'].map((name) => `${name}.ts:1 import-cycle`),
  );
  expect((await found(files)).join()).not.toContain('import-cycle');
});

it('takes a Go file without a last line end for a whole one', async () => {
  expect(await found({ 'a.go': 'package a\ntype A struct{ X int }' })).toEqual([]);
});
