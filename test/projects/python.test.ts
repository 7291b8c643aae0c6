import { expect, it } from 'vitest';
import { check } from '../resolve/check.js';
import { openLibrary } from '../support/library.js';

const withManifest = (name: string, text: string, module: string) =>
  check(`//- ${name}\n${text}
//- code/sea/moon.py
def /*def*/ebb(): pass
//- tests/test_moon.py
from ${module} import ebb
/*call*/ebb()`);

it.each([
  ['pyproject.toml', '[tool.setuptools]\npackage-dir = { "bay.tides" = "code/sea" }'],
  ['pyproject.toml', '[tool.hatch.build.targets.wheel.sources]\n"code/sea" = "bay/tides"'],
  ['setup.cfg', '[options]\npackage_dir =\n    = src\n    bay.tides = code/sea'],
  ['setup.py', 'setup(package_dir={"": "src", "bay.tides": "code/sea"})'],
])('finds a package in a folder of another name: %s %j', (name, text) => withManifest(name, text, 'bay.tides.moon'));

it.each([
  ['pyproject.toml', '[tool.pytest]\npythonpath = ["code/sea"]'],
  ['pyproject.toml', '[tool.pytest.ini_options]\npythonpath = ". code/sea"'],
  ['pyproject.toml', '[tool.mypy]\nmypy_path = "$MYPY_CONFIG_FILE_DIR/stubs:code/sea"'],
  ['pytest.toml', '[pytest]\npythonpath = ["code/sea"]'],
  ['tox.ini', '[pytest]\npythonpath =\n    .\n    code/sea'],
  ['setup.cfg', '[tool:pytest]\npythonpath = code/sea'],
  ['pyrightconfig.json', '{ "executionEnvironments": [{ "root": "tests", "extraPaths": ["code/sea"] }] }'],
])('searches the folders that a tool is given: %s %j', (name, text) => withManifest(name, text, 'moon'));

it('never takes a relative import for a library', async () => {
  const { call } = await openLibrary({ 'oven.py': 'from ..pantry import flour' });
  const { imports } = await call('get_dependencies', { file_path: 'oven.py' });
  expect(imports).toMatchObject([{ is_external: false, resolved_path: null }]);
});
