import { join } from 'node:path';
import { vi } from 'vitest';
import { scratchFolder, writeFiles, type Files } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';

const TOOLCHAIN_VARIABLES =
  `VIRTUAL_ENV CONDA_PREFIX CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN RUST_SRC_PATH GOROOT GOPATH
  GOMODCACHE JAVA_HOME DOTNET_ROOT NUGET_PACKAGES GRADLE_USER_HOME POETRY_VIRTUALENVS_PATH MAMBA_ROOT_PREFIX PATH`.split(
    /\s+/,
  );

/** A workspace on a machine that has only the `installed` files. Each variable of `env` names a folder among them. */
export async function openProject(files: Files, installed: Files = {}, env: Record<string, string> = {}) {
  const machine = scratchFolder();
  writeFiles(machine, installed);
  const library = await openLibrary(files);
  for (const name of TOOLCHAIN_VARIABLES) vi.stubEnv(name, join(machine, env[name] ?? 'nothing'));
  vi.stubEnv('MAVEN_OPTS', `-Dmaven.repo.local="${join(machine, 'm2')}"`);
  const reference = (module: string, name?: string) => library.call('get_module_reference', { module, name });
  const search = (query: string, args = {}) => library.call('search_reference', { query, ...args });
  return {
    ...library,
    machine,
    reference,
    search,
    /** Sorted. */
    names: async (module: string, name?: string) =>
      (await reference(module, name)).declarations.map((each) => each.name).sort(),
    /** Best first. */
    found: async (query: string, args = {}) => (await search(query, args)).results.map((each) => each.name),
  };
}
