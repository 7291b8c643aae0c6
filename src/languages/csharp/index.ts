import { isMsbuildFile } from '../../packages/nuget/msbuild.js';
import { projectsNamedBy } from '../../packages/nuget/projects.js';
import { xmlProblem } from '../../packages/xml.js';
import type { Language } from '../../workspace/language.js';
import { conventions } from './conventions.js';
import { library } from './library.js';
import { createModules } from './modules.js';
import { rules } from './rules.js';
import { dialects } from './syntax.js';
import { testRunner } from './test-runner.js';

const TEST_PATH = /(?:^|[/.])(?:tests?|(?:[A-Z]\w*)?Tests|Test|Specs|Benchmarks)[/.](?!cs$)|[a-z\d]Tests?\.cs$/;

export const csharp: Language = {
  id: 'csharp',
  dialects,
  isManifest: isMsbuildFile,
  manifestsNamedBy: projectsNamedBy,
  manifestProblem: (_fileName, text) => xmlProblem(text),
  isTestPath: (path) => TEST_PATH.test(path),
  rules,
  conventions,
  testRunner,
  library,
  createModules,
};
