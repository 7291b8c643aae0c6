// The distributions that a project asks for.
import { basename } from 'node:path';
import { entriesAt, keysAt, listAt, stringsIn, valueAt } from '../../base/config-values.js';
import { captures } from '../../base/text.js';
import { readIni } from '../ini.js';
import { readToml } from '../toml.js';
import { readYaml } from '../yaml.js';
import { REQUIREMENTS_FILE } from './manifests.js';

export const normalised = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** The names that one manifest lists. `isOptional` is set for those of conda, which need not be Python's. */
export function requirementsIn(path: string, text: string): { name: string; isOptional: boolean }[] {
  const named = (lines: readonly string[], isOptional: boolean) =>
    lines.flatMap((line) => {
      const name = /^\s*(?:[\w-]+::)?([a-z\d][\w.-]*)\s*(?:$|[[(<>=!~;@#\\])/i.exec(line)?.[1];
      return name && name !== 'python' ? { name: normalised(name), isOptional } : [];
    });
  const { pypi, conda = [] } = linesIn(basename(path), text);
  return [...named(pypi, false), ...named(conda, true)];
}

interface Lines {
  pypi: string[];
  conda?: string[];
}

function linesIn(fileName: string, text: string): Lines {
  if (REQUIREMENTS_FILE.test(fileName)) return { pypi: text.split('\n') };
  switch (fileName) {
    case 'pyproject.toml':
      return ofPyproject(readToml(text));
    case 'pixi.toml':
      return ofPixi(readToml(text));
    case 'Pipfile':
      return { pypi: ['packages', 'dev-packages'].flatMap((key) => keysAt(readToml(text), key)) };
    case 'environment.yml':
    case 'environment.yaml': {
      const listed = listAt(readYaml(text), 'dependencies');
      const pypi = listed.flatMap((each) => stringsIn(valueAt(each, 'pip')));
      return { pypi, conda: listed.filter((each) => typeof each === 'string') };
    }
    case 'setup.py': {
      const lists = captures(text, /install_requires\s*=\s*\[((?:[^[\]]|\[[^\]]*\])*)\]/g);
      return { pypi: lists.flatMap((list) => captures(list, /["'](.+?)["']\s*(?:,|$)/gm)) };
    }
    default:
      return { pypi: readIni(text).options?.install_requires?.split('\n') ?? [] };
  }
}

const tablesAt = (table: unknown, ...keys: string[]) => entriesAt(table, ...keys).map(([, value]) => value);

function ofPyproject(toml: unknown): Lines {
  const poetry = valueAt(toml, 'tool', 'poetry');
  const pixi = ofPixi(valueAt(toml, 'tool', 'pixi'));
  const pypi = [
    ...stringsIn(['dependencies', 'optional-dependencies'].map((key) => valueAt(toml, 'project', key))),
    ...tablesAt(toml, 'dependency-groups')
      .flat()
      .filter((each) => typeof each === 'string'),
    ...stringsIn(['uv', 'pdm'].map((tool) => valueAt(toml, 'tool', tool, 'dev-dependencies'))),
    ...[poetry, ...tablesAt(poetry, 'group')].flatMap((group) => keysAt(group, 'dependencies')),
    ...keysAt(poetry, 'dev-dependencies'),
  ];
  return { ...pixi, pypi: [...pypi, ...pixi.pypi] };
}

function ofPixi(pixi: unknown): Lines {
  const namesAt = (key: string) => [pixi, ...tablesAt(pixi, 'feature')].flatMap((feature) => keysAt(feature, key));
  return { pypi: namesAt('pypi-dependencies'), conda: namesAt('dependencies') };
}
