// npm run test:browser: the page in headless Chromium, which is taken from CHROMIUM or found on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { fixture, isolatedEnv } from '../support/fixture.js';
import { addLore, API, HOSTILE, SHOP, writeMap } from './support.js';

let browser: Browser;

beforeAll(async () => {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error('No Chromium is on PATH. Set CHROMIUM to its executable.');
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(() => browser?.close());

/** Runs in the page. Each drawing starts with `scale`, and only an arrow is a curve. */
function countArrows() {
  const pen = CanvasRenderingContext2D.prototype;
  const { scale, quadraticCurveTo } = pen;
  pen.scale = function (...args) {
    this.canvas.dataset.arrows = '0';
    this.canvas.dataset.drawings = String(Number(this.canvas.dataset.drawings ?? 0) + 1);
    scale.apply(this, args);
  };
  pen.quadraticCurveTo = function (...args) {
    this.canvas.dataset.arrows = String(Number(this.canvas.dataset.arrows) + 1);
    quadraticCurveTo.apply(this, args);
  };
}

/** The test fails if the page logs, throws, breaks its policy or asks for anything but itself. */
async function open(root: string, env = {}): Promise<Page> {
  const url = pathToFileURL((await writeMap([root], env)).output).href;
  const page = await browser.newPage({
    offline: true,
    reducedMotion: 'reduce',
    viewport: { width: 1220, height: 800 },
  });
  const problems = [];
  page.on('console', (message) => problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url() === url || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.addInitScript(countArrows);
  await page.goto(url);
  await page.locator('h2').waitFor();
  return page;
}

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true, level: 2 }).waitFor();
const section = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const pixels = (page: Page) => page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

const names = (page: Page, name: string) => section(page, name).locator('.name').allInnerTexts();
const drawn = async (page: Page, what: 'arrows' | 'drawings') =>
  Number(await page.locator('canvas').getAttribute(`data-${what}`));
const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000 });

async function scroll(page: Page, distance: number) {
  const before = await drawn(page, 'drawings');
  await page.mouse.wheel(0, distance);
  await eventually(() => drawn(page, 'drawings')).toBeGreaterThan(before);
}

async function find(page: Page, query: string) {
  await page.getByRole('searchbox').fill(query);
  await page.keyboard.press('Enter');
}

it('leads from a search to callers and callees with their evidence, and back', async () => {
  const page = await open(fixture(SHOP));
  expect(await page.locator('.shares').innerText()).toMatch(/33.3%\sWorkspace · 2.*Library · 2.*Unknown · 2/s);
  await find(page, 'Store.save');
  await heading(page, 'Store.save');
  expect(await section(page, 'Callers').innerText()).toMatch(/place\sinferred\scalls at app\/orders.ts:4 and 1 more/);
  expect(await section(page, 'Possible callers').innerText()).toMatch(/guess\sname_candidate/);
  await section(page, 'Callers').getByRole('link').click();
  await heading(page, 'place');
  expect(await section(page, 'Possible callees').innerText()).toMatch(/Archive.save\sdispatch/);
  await page.goBack();
  await heading(page, 'Store.save');
  await find(page, 'Store.save');
  await heading(page, 'Store.save');
});

it('zooms, and enters the folder that is clicked', async () => {
  const page = await open(fixture(SHOP));
  await page.mouse.move(220, 400);
  await eventually(() => page.locator('canvas').getAttribute('title')).toBe('app/');
  await page.mouse.click(220, 400);
  await heading(page, 'app');
  expect(await section(page, 'Depends on').innerText()).toMatch(/store\/\s4 uses/);
  const before = await pixels(page);
  await page.mouse.wheel(0, 500);
  await eventually(() => pixels(page)).not.toBe(before);
});

it('lists the routes, and shows each handler apart from its middleware', async () => {
  const page = await open(fixture(API));
  await page.getByRole('link', { name: 'Routes 3' }).click();
  expect(await section(page, 'Routes').innerText()).toMatch(/GET \/crates\slistCrates\sapi\/app.ts:5/);
  await section(page, 'Routes').getByRole('link').first().click();
  await heading(page, 'GET /crates');
  expect(await names(page, 'Handler')).toEqual(['listCrates']);
  expect(await names(page, 'Middleware')).toEqual(['auth']);
  await section(page, 'Handler').getByRole('link').click();
  await heading(page, 'listCrates');
  expect(await names(page, 'Routes')).toEqual(['GET /crates']);

  await find(page, '/crates/:id');
  await heading(page, 'GET /crates/:id');
  expect(await page.locator('.trail').innerText()).toContain('app.ts');
  expect(await names(page, 'Middleware')).toEqual(['inline middleware of GET /crates/:id']);
  await section(page, 'Handler').getByRole('link').click();
  await heading(page, 'inline handler of GET /crates/:id');
  expect(await names(page, 'Callees')).toEqual(['weigh']);
});

it('shows possible callers in place of "no use"', async () => {
  const types = [1, 2, 3, 4].map((n) => [`t${n}.py`, `class T${n}:\n    def run(self): pass\n`]);
  const page = await open(fixture({ ...Object.fromEntries(types), 'go.py': 'def go(job): job.run()\n' }));
  await find(page, 'T1.run');
  await heading(page, 'T1.run');
  expect(await names(page, 'Possible callers')).toEqual(['go']);
  expect(await page.locator('.panel').innerText()).not.toContain('No use');
  await section(page, 'Possible callers').getByRole('link').click();
  await heading(page, 'go');
  expect(await page.locator('.panel').innerText()).toContain('No use of it was found.');
});

it('leaves a folder that is an only child when the background is clicked', async () => {
  const page = await open(fixture({ 'a/only/x.py': 'x = 1\n', 'a/only/y.py': 'y = 1\n', 'b/z.py': 'z = 1\n' }));
  await page.goto(`${page.url()}#at=a/only/`);
  await heading(page, 'only');
  await page.mouse.click(400, 4);
  await heading(page, 'workspace');
});

it("shows a member's lore on its owner, also in another file", async () => {
  const root = fixture({ 'a.go': 'package a\ntype Crate struct{}\n', 'b.go': 'package a\nfunc (Crate) Seal() {}\n' });
  const env = isolatedEnv();
  await addLore(root, env, 'Seal once.', '--symbols', 'Crate.Seal');
  const page = await open(root, env);
  await find(page, 'Crate');
  await heading(page, 'Crate');
  expect(await section(page, 'Lore').innerText()).toContain('Seal once.');
  expect(await names(page, 'Members')).toEqual(['Crate.Seal']);
});

it('goes back to the search and the list as they were left', async () => {
  const page = await open(fixture({ 'a.py': Array.from({ length: 90 }, (_, n) => `def job${n}(): pass\n`).join('') }));
  const scrolled = () => page.locator('.panel').evaluate(({ scrollTop }) => scrollTop);
  await page.getByRole('searchbox').pressSequentially('job');
  await section(page, 'Matches').getByRole('button').click();
  const match = section(page, 'Matches').getByRole('link', { name: /^job70/ });
  await match.scrollIntoViewIfNeeded();
  const left = await scrolled();
  await match.click();
  await heading(page, 'job70');
  await page.goBack();
  await eventually(() => page.getByRole('searchbox').inputValue()).toBe('job');
  expect(await names(page, 'Matches')).toHaveLength(90);
  expect(await scrolled()).toBe(left);
  await page.reload();
  await section(page, 'Matches').waitFor();
  await page.goBack();
  await heading(page, 'workspace');
});

const TWO_FOLDERS = {
  'app/a.py': 'from app.b import b\nfrom lib.c import c\ndef a(): b(); c()\n',
  'app/b.py': 'from lib.d import d\ndef b(): d()\n',
  'lib/c.py': 'from lib.d import d\ndef c(): d()\n',
  'lib/d.py': 'def d(): pass\n',
};

it('keeps arrows while scrolling opens the folder under the pointer', async () => {
  const page = await open(fixture(TWO_FOLDERS));
  await page.mouse.move(220, 400);
  await eventually(() => page.locator('canvas').getAttribute('title')).toBe('app/');
  for (let step = 0; step < 5; step++) {
    await scroll(page, -200);
    expect(await drawn(page, 'arrows'), `step ${step}`).toBeGreaterThan(0);
  }
});

it("keeps a chosen file's arrows while scrolling closes its folder", async () => {
  const page = await open(fixture(TWO_FOLDERS));
  await find(page, 'app/a.py');
  await heading(page, 'a.py');
  await page.mouse.move(400, 4);
  for (let step = 0; step < 5; step++) {
    await scroll(page, 200);
    expect(await drawn(page, 'arrows'), `step ${step}`).toBe(2);
  }
});

it('shows hostile names, comments and lore as text', async () => {
  const folder = process.platform === 'win32' ? 'a&b #%' : '<img src=x>&"#%';
  const root = fixture({
    [`${folder}/a.test.js`]: `/** ${HOSTILE} */\nfunction f() {}\nit('${HOSTILE}', () => f());\n`,
  });
  const env = isolatedEnv();
  await addLore(root, env, HOSTILE, '--why', HOSTILE, '--symbols', 'f');
  const page = await open(root, env);
  await page.getByRole('link', { name: 'Lore 1' }).click();
  await section(page, 'Lore').getByRole('link').click();
  await heading(page, 'f');
  expect((await page.locator('.panel').innerText()).split(HOSTILE)).toHaveLength(5);
  expect(await page.locator('.trail').innerText()).toContain(folder);
  await section(page, 'Callers').getByRole('link').click();
  await heading(page, HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.title()).toBe('workspace · LoreGrep map');
});

it('keeps the page small however many files and callers there are', async () => {
  const callers = Array.from({ length: 2000 }, (_, n) => [
    `p${n % 40}/m${n}.py`,
    `from hub import hub\ndef use${n}(): hub()\n`,
  ]);
  const page = await open(fixture({ 'hub.py': 'def hub(): pass\n', ...Object.fromEntries(callers) }));
  await page.getByRole('searchbox').fill('use');
  expect(await page.locator('*').count()).toBeLessThan(500);
  await find(page, 'hub.py#hub');
  await heading(page, 'hub');
  await section(page, 'Callers').getByRole('button').click();
  expect(await section(page, 'Callers').innerText()).toContain('2,000');
  expect(await section(page, 'Callers').getByRole('link').count()).toBe(106);
  expect(await page.locator('*').count()).toBeLessThan(1000);
});

it('opens for an empty folder', async () => {
  const page = await open(fixture({}));
  expect(await page.locator('.panel').innerText()).toContain('0 files');
});
