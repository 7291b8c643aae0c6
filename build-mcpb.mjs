// node build-mcpb.mjs [FILE]: packs the built server and its dependencies as an MCP bundle for Claude Desktop.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const here = (...parts) => join(import.meta.dirname, ...parts);
const readJson = (name) => JSON.parse(readFileSync(here(name), 'utf8'));
const { version, description, license, keywords, engines, files } = readJson('package.json');

export const manifest = {
  manifest_version: '0.3',
  name: 'loregrep',
  display_name: 'LoreGrep',
  version,
  description,
  license,
  keywords,
  author: { name: 'LoreGrep contributors' },
  server: {
    type: 'node',
    entry_point: 'bin/loregrep.js',
    mcp_config: { command: 'node', args: ['${__dirname}/bin/loregrep.js', '${user_config.roots}', '--format', 'text'] },
  },
  tools_generated: true,
  compatibility: { runtimes: { node: engines.node } },
  user_config: {
    roots: {
      type: 'directory',
      title: 'Repository',
      description: 'The folders to answer questions about',
      multiple: true,
      required: true,
    },
  },
};

export function copyPackage(folder) {
  for (const name of [...files, 'package.json', 'README.md', 'LICENSE'])
    cpSync(here(name), join(folder, name), { recursive: true });
}

/** Copies the installed packages that the lock file does not mark as for development only. */
export function copyDependencies(folder, { withOptional = true } = {}) {
  for (const [path, { dev, optional }] of Object.entries(readJson('package-lock.json').packages)) {
    if (path && !dev && (withOptional || !optional) && existsSync(here(path)))
      cpSync(here(path), join(folder, path), { recursive: true });
  }
}

function pack(output) {
  const folder = mkdtempSync(join(tmpdir(), 'loregrep-mcpb-'));
  try {
    copyPackage(folder);
    copyDependencies(folder);
    writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest, null, 2));
    // `pack` validates the manifest first.
    const mcpb = here('node_modules/@anthropic-ai/mcpb/dist/cli/cli.js');
    execFileSync(process.execPath, [mcpb, 'pack', folder, output], { stdio: ['ignore', 'ignore', 'inherit'] });
    console.log(`Wrote ${output}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

if (process.argv[1] === import.meta.filename) pack(resolve(process.argv[2] ?? `loregrep-${version}.mcpb`));
