// Which files Go would build on this machine, so that a package is read with one version of each declaration.
const SYSTEMS = new Set(
  'aix android darwin dragonfly freebsd illumos ios js linux netbsd openbsd plan9 solaris wasip1 windows zos'.split(
    ' ',
  ),
);
const ARCHITECTURES = new Set(
  '386 amd64 arm arm64 loong64 mips mips64 mips64le mipsle ppc64 ppc64le riscv64 s390x wasm'.split(' '),
);

/** This machine, by Go's names. */
export const HOST = {
  system: process.platform.replace('win32', 'windows'),
  architecture: process.arch.replace('x64', 'amd64').replace('ia32', '386'),
};

function tagsHere(): Set<string> {
  const system = process.env.GOOS || HOST.system;
  const architecture = process.env.GOARCH || HOST.architecture;
  const isUnix = !['windows', 'plan9', 'js', 'wasip1'].includes(system);
  return new Set([system, architecture, 'gc', 'cgo', ...(isUnix ? ['unix'] : [])]);
}

/** Whether Go builds a file on this machine, by its name and its `//go:build` line. */
export function isBuiltHere(fileName: string, text: string): boolean {
  const tags = tagsHere();
  const [, ...suffixes] = fileName.replace(/\.go$/, '').split('_');
  const [last = '', before = ''] = suffixes.reverse();
  const named = ARCHITECTURES.has(last)
    ? [last, ...(SYSTEMS.has(before) ? [before] : [])]
    : SYSTEMS.has(last)
      ? [last]
      : [];
  const constraint = /^\/\/go:build (.{1,2000})/m.exec(text.slice(0, text.search(/^package /m)))?.[1];
  return named.every((tag) => tags.has(tag)) && (!constraint || holds(constraint, tags));
}

/** Writes each tag as 1 or 0, and reduces the innermost parentheses until none are left. */
function holds(constraint: string, tags: ReadonlySet<string>): boolean {
  const digit = (value: boolean) => (value ? '1' : '0');
  const flat = (text: string) =>
    text.split('||').some((all) => all.split('&&').every((each) => /^(?:!!)*(?:1|!0)$/.test(each)));
  let text = constraint.replace(/[\w.]+/g, (tag) => digit(tags.has(tag) || tag.startsWith('go1.'))).replace(/\s/g, '');
  while (/\([^()]*\)/.test(text)) text = text.replace(/\(([^()]*)\)/g, (_, inner: string) => digit(flat(inner)));
  return flat(text);
}
