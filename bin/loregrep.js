#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../dist/main.cjs', import.meta.url));

if (!existsSync(MAIN)) {
  console.error('LoreGrep is not built. Run "npm install" in its folder.');
  process.exit(1);
}
// An `import` would first scan the whole script for its exports.
createRequire(import.meta.url)(MAIN);
