// Adds and removes the marked lines, in a host's instructions file, that say when to use which tool.
import { join } from 'node:path';
import { statsOf } from '../../workspace/disk/read.js';
import type { Host } from '../hosts/table.js';
import type { HostReport } from './changes.js';
import { markedLines, withMarkedLines } from './marked-lines.js';
import type { Project } from './project.js';

const WHAT = 'the guidance';
const MARKERS = { start: '<!-- loregrep:start -->', end: '<!-- loregrep:end -->' };
const SHARED = 'AGENTS.md';
/** Claude Code reads this beside `CLAUDE.md`, and it is not for committing. */
const PERSONAL = 'CLAUDE.local.md';

export function guidanceFileOf({ instructions }: Host, { drafts, folder }: Project): string | undefined {
  const existing = instructions.find((name) => drafts.exists(join(folder, name)));
  if (instructions.includes(PERSONAL)) return existing === SHARED ? SHARED : PERSONAL;
  return existing ?? instructions.find((name) => name === SHARED) ?? instructions[0];
}

/** Hosts read `AGENTS.md` or Claude's files, whichever they find first. So a file that is only ours points to the other. */
function pointerFrom(name: string, { drafts, folder }: Project): string[] {
  const claudes = ['CLAUDE.md', '.claude/CLAUDE.md'].find((other) => drafts.exists(join(folder, other)));
  if (name === PERSONAL && !claudes) return ['', `@${SHARED}`];
  return name === SHARED && claudes ? ['', `The project's own instructions are in ${claudes}.`] : [];
}

export function addGuidance(host: Host, project: Project, guidance: string, report: HostReport): void {
  const name = guidanceFileOf(host, project);
  if (!name) return;
  const file = join(project.folder, name);
  const isThere = project.drafts.read(file, (text) => markedLines(text, MARKERS).length > 0);
  const isChanged = project.drafts.edit(file, (text) => {
    const pointer = withMarkedLines(text, MARKERS, []).trim() ? [] : pointerFrom(name, project);
    // With the blank lines that a Markdown formatter would add.
    return withMarkedLines(text, MARKERS, ['', ...guidance.split('\n'), ...pointer, '']);
  });
  if (isChanged) report.changes.push({ action: isThere ? 'updated' : 'added', what: WHAT, file });
  if (name === PERSONAL) project.exclude(file);
}

/** `staying` are the hosts that are still connected, whose files keep the lines. */
export function removeGuidance(host: Host, project: Project, staying: readonly Host[], report: HostReport): void {
  const needed = staying.map((other) => guidanceFileOf(other, project));
  for (const name of host.instructions) {
    const file = join(project.folder, name);
    if (needed.includes(name) || !project.drafts.exists(file)) continue;
    const isChanged = project.drafts.edit(file, (text) => {
      const rest = withMarkedLines(text, MARKERS, []);
      return rest || !text || statsOf(file)?.isSymbolicLink() || project.isShared(file) ? rest : undefined;
    });
    if (isChanged) report.changes.push({ action: 'removed', what: WHAT, file });
  }
}
