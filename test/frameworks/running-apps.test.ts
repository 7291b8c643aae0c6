// Compares our routes with those that the frameworks themselves have for the apps in test/fixtures/apps.
import { readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join, sep } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { open } from './check.js';

const require = createRequire(import.meta.url);
const appFile = (...path: string[]) => join(import.meta.dirname, '../fixtures/apps', ...path);

async function ourRoutes(app: string) {
  const files = readdirSync(appFile(app), { recursive: true, encoding: 'utf8' })
    .filter((path) => extname(path))
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(appFile(app, path), 'utf8')]);
  return (await open(Object.fromEntries(files))).routeNames();
}

it('equals the routes of a running Express app', async () => {
  // A layer keeps only a matcher for its mount path, so the paths are noted as they are mounted.
  const { prototype } = require('express').Router;
  const { use } = prototype;
  const mounts = new Map();
  const spy = vi.spyOn(prototype, 'use').mockImplementation(function (...args) {
    const before = this.stack.length;
    use.apply(this, args);
    for (const layer of this.stack.slice(before)) mounts.set(layer, [args[0]].flat());
    return this;
  });
  onTestFinished(() => spy.mockRestore());
  const list = (router, prefix: string) =>
    router.stack.flatMap((layer) => {
      if (layer.handle.stack) return mounts.get(layer).flatMap((path) => list(layer.handle, prefix + path));
      const paths = [layer.route?.path ?? []].flat().map((path) => (prefix + path).replace(/(?<=.)\/$/, ''));
      return paths.flatMap((path) => Object.keys(layer.route.methods).map((verb) => `${verb.toUpperCase()} ${path}`));
    });
  const listed = list(require(appFile('express/app.cjs')).router, '').sort();
  expect(listed).toHaveLength(12);
  expect(await ourRoutes('express')).toEqual(listed);
});

it('equals the routes of a running Fastify app', async () => {
  const listed = [];
  const note = ({ method, url }) => listed.push(...[method].flat().map((verb) => `${verb} ${url}`));
  const app = require(appFile('fastify/app.cjs'))(note);
  await app.ready();
  await app.close();
  expect(listed).toHaveLength(10);
  expect(await ourRoutes('fastify')).toEqual(listed.sort());
});

// Each of these has a script that prints its list.
it.each(['django', 'fastapi', 'flask', 'hono', 'koa', 'nestjs'])('equals the list of a running %s app', async (app) => {
  expect(await ourRoutes(app)).toEqual(readFileSync(appFile(app, 'routes.txt'), 'utf8').trim().split(/\r?\n/));
});
