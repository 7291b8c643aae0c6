import type { DialectSyntax, Grammar } from '../../syntax/dialect.js';
import { C_COMMENTS, DOUBLE_QUOTED, SINGLE_QUOTED } from '../lexical.js';

const C: Grammar = { id: 'c', package: 'tree-sitter-c', file: 'tree-sitter-c.wasm' };
const CPP: Grammar = { id: 'cpp', package: 'tree-sitter-cpp', file: 'tree-sitter-cpp.wasm' };

const RAW_STRING = /R"(?<delimiter>[^\s()\\]{0,16})\([^]*?\)\k<delimiter>"/u;
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.){0,2000}"/g;

/** What C cannot have. There, `class` and `template` are names like any other. */
const SIGNS_OF_CPP = [
  /\b(?:class|namespace)(?:\s+\w+){1,4}\s*[{:]|\bnamespace\s*\{|^[ \t]*class\s+\w+;/m,
  /\btemplate\s*<|\busing\s+(?:namespace\b|\w+\s*=)|\b(?:virtual|constexpr|explicit)\s+[\w~]|\boperator\s*[-+=<([]/,
  /\w::[\w~]|^[ \t]*(?:public|private|protected)\s*:|#[ \t]*include\s*<\w+>/m,
  // References, bases, constant methods and default arguments.
  /\bconst\s+\w+\s*&|[(,]\s*[A-Z]\w*[a-z]&\s|\bstruct\s+\w+\s*:|\)\s*const\s*[;{]|\w[ *]+\w+ ?= ?\w+\);/,
  // A method, a constructor or a field's value in a struct.
  /\bstruct\s+\w+\s*\{(?:[^{}]{0,2000}?;)?\s*(?:(?:\w+[ *&]+){1,4}\w*[a-z]\w*(?:\((?!\s*\*)[^()]{0,200}\)\s*[;{]| ?= )|\w+\([^()]{0,200}\)\s*[:{])/,
];

function grammarOfHeader(source: string): Grammar {
  const code = source.replace(COMMENT_OR_STRING, '');
  return SIGNS_OF_CPP.some((sign) => sign.test(code)) ? CPP : C;
}

const shared = {
  lexical: { ...C_COMMENTS, strings: [RAW_STRING, DOUBLE_QUOTED, SINGLE_QUOTED] },
  formatting: { beforeValue: ['return'] },
  // A macro may stand for any piece of syntax.
  failsOnValidCode: true,
  loadExtractor: async () => (await import('./extract/index.js')).extract,
};

const cpp = { ...shared, label: 'cpp', aliases: ['c++', 'cxx', 'cc'], grammars: [CPP] } as const;

export const dialects: readonly DialectSyntax[] = [
  { ...cpp, id: 'cpp', extensions: ['.cc', '.cpp', '.cxx', '.c++'] },
  { ...cpp, id: 'cpp-header', extensions: ['.hh', '.hpp', '.hxx', '.h++', '.inl', '.ipp', '.tcc', '.tpp'] },
  { ...shared, id: 'c', label: 'c', aliases: [], extensions: ['.c'], grammars: [C] },
  {
    ...shared,
    id: 'header',
    label: 'c',
    otherLabel: 'cpp',
    aliases: [],
    extensions: ['.h'],
    grammars: [C, CPP],
    grammarFor: grammarOfHeader,
  },
];
