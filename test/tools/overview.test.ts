import { expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';

const REPOSITORY = `
  //- web/package.json
  { "scripts": { "test": "vitest" }, "dependencies": { "react": "19" } }
  //- web/pnpm-lock.yaml
  lockfileVersion: 9
  //- web/src/main.tsx
  import { useState } from 'react';
  //- web/src/main.test.ts
  import express from 'express';
  it('starts', () => { express().get('/stub', () => {}); });
  //- api/go.mod
  module shop
  //- api/cmd/serve/flags.go
  package main
  //- api/cmd/serve/serve.go
  package main
  import "net/http"
  func main() { http.HandleFunc("GET /a", nil); http.HandleFunc("POST /a", nil) }
  //- api/cmd/serve/serve_test.go
  package main
  import "testing"
  func TestServe(t *testing.T) {}
  //- jobs/pyproject.toml
  [project]
  name = "jobs"
  //- jobs/tests/test_mail.py
  def test_email(): pass
  //- docs/guide.md
  # Guide`;

it('gives the projects, frameworks, entry points, routes and test commands, of a folder too', async () => {
  const { call } = await openLibrary(REPOSITORY);
  const { overview, tree } = await call('get_repository_tree');
  expect(overview).toEqual({
    projects: [
      { path: 'api', language: 'go', file_count: 3 },
      { path: 'web', language: 'typescript', file_count: 2 },
      { path: 'jobs', language: 'python', file_count: 1 },
    ],
    frameworks: ['net/http', 'React'],
    entry_points: ['web/src/main.tsx', 'api/cmd/serve/serve.go'],
    routes: { 'api/cmd/serve/serve.go': 2 },
    routes_total: 2,
    test_commands: ['(cd api && go test ./...)', '(cd web && pnpm test)', '(cd jobs && python -m pytest)'],
  });
  expect(tree.children.map(({ name }) => name)).toEqual(['api', 'docs', 'jobs', 'web']);
  expect((await call('get_repository_tree', { path: 'web' })).overview).toMatchObject({
    projects: [{ path: 'web' }],
    frameworks: ['React'],
    routes_total: 0,
  });
});

it('cuts the lists of the overview, and names every top-level folder however little it is used', async () => {
  const services = Array.from({ length: 150 }, (_, n) => [
    [`service${n}/go.mod`, `module service${n}`],
    [`service${n}/main.go`, 'package main\nfunc main() {}\n'],
  ]);
  const { call } = await openLibrary(Object.fromEntries(services.flat()));
  const { overview, tree } = await call('get_repository_tree');
  expect(overview).toMatchObject({ projects_total: 150, entry_points_total: 150 });
  expect(overview.projects).toHaveLength(10);
  expect(tree.children).toHaveLength(150);
});

it('gives the entry points and the test command of a Composer project', async () => {
  const { call } = await openLibrary(`
    //- composer.json
    { "bin": ["tools/cli.php"], "require-dev": { "pestphp/pest": "^3" } }
    //- tools/cli.php
    <?php use Illuminate\\Support\\Str;
    //- tests/SyncTest.php
    <?php it('syncs', function () {});
    //- views/sync.blade.php
    {{ $count }}`);
  const { overview, statistics } = await call('get_repository_tree');
  expect(overview).toMatchObject({
    frameworks: ['Laravel'],
    entry_points: ['tools/cli.php'],
    test_commands: ['vendor/bin/pest'],
  });
  expect(statistics.files).toBe(2);
});
