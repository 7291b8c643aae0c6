// The files as setup would leave them. Nothing is written until all is worked out, which also gives `--dry-run`.
import { accessSync, chmodSync, constants, mkdirSync, rmSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { encodeLike } from '../../base/decode.js';
import { attempt, codeOf, messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { resolveLinks } from '../../workspace/disk/locate.js';
import { statsOf } from '../../workspace/disk/read.js';
import { replaceFile } from '../../workspace/disk/replace-file.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { readText } from '../hosts/settings-file.js';

/** A file that setup leaves as it is. The message is the cause, as a clause. */
export class FileProblem extends Refusal {
  constructor(
    readonly file: string,
    cause: string,
  ) {
    super(cause);
  }
}

interface Draft {
  stored: ReturnType<typeof readText>;
  /** Undefined for no file. */
  text: string | undefined;
}

export class Drafts {
  /** By real path, since `CLAUDE.md` is often a link to `AGENTS.md`. */
  private readonly drafts = new Map<string, Draft>();

  constructor(private readonly project: string) {}

  exists(file: string): boolean {
    const draft = this.drafts.get(resolveLinks(file));
    return draft ? draft.text !== undefined : statsOf(resolveLinks(file))?.isFile() === true;
  }

  /** What `reader` makes of a file's text, which is '' if there is no file. */
  read<T>(file: string, reader: (text: string) => T): T {
    return about(file, () => reader(this.draftOf(file).text ?? ''));
  }

  /** `change` gives the new text, or undefined to delete the file. Says whether that is a change. */
  edit(file: string, change: (text: string) => string | undefined): boolean {
    return about(file, () => {
      const draft = this.draftOf(file);
      const text = change(draft.text ?? '');
      if (text === draft.text || text === (draft.text ?? '')) return false;
      if (draft.stored) accessSync(file, constants.W_OK);
      accessSync(existingFolderOf(resolveLinks(file)), constants.W_OK);
      draft.text = text;
      return true;
    });
  }

  /** Writes a file if its draft differs from it. */
  save(file: string): void {
    const path = resolveLinks(file);
    const draft = this.drafts.get(path);
    if (!draft || draft.text === draft.stored?.text) return;
    about(file, () => {
      const { stored, text } = draft;
      // A running host may have rewritten its own file.
      if (readText(path)?.text !== stored?.text) throw new Refusal('it has changed meanwhile; run setup again');
      if (text === undefined) this.remove(path);
      else {
        mkdirSync(dirname(path), { recursive: true });
        // A user's settings come to hold keys.
        const mode = stored?.mode ?? (pathWithin(this.project, path) ? 0o666 : 0o600);
        replaceFile(path, (copy) => {
          writeFileSync(copy, encodeLike(stored?.bytes ?? Buffer.of(), text), { flag: 'wx', flush: true, mode });
          if (stored) chmodSync(copy, mode);
        });
      }
      this.drafts.delete(path);
    });
  }

  /** With the project's folders that this leaves empty. */
  private remove(path: string): void {
    rmSync(path);
    let folder = dirname(path);
    while (pathWithin(this.project, folder) && attempt(() => (rmdirSync(folder), true))) folder = dirname(folder);
  }

  private draftOf(file: string): Draft {
    const path = resolveLinks(file);
    let draft = this.drafts.get(path);
    if (statsOf(path)?.isSymbolicLink()) throw new Refusal('it is a link to nothing');
    // A cloned project may have a link to anything, such as the user's `.bashrc` or one of git's hooks.
    if (path !== file && pathWithin(this.project, file) && !isProjectFile(pathWithin(this.project, path)))
      throw new Refusal("it is a link that leads out of the project's files");
    if (!draft) {
      const stored = readText(path);
      this.drafts.set(path, (draft = { stored, text: stored?.text }));
    }
    return draft;
  }
}

const existingFolderOf = (path: string): string =>
  statsOf(dirname(path)) || dirname(path) === path ? dirname(path) : existingFolderOf(dirname(path));

const isProjectFile = (relative: string | undefined) => relative !== undefined && !/(?:^|\/)\.git\//i.test(relative);

function about<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const code = codeOf(error);
    if (error instanceof FileProblem || !(error instanceof Refusal || code)) throw error;
    throw new FileProblem(file, code ? `it cannot be read or written (${code})` : messageOf(error));
  }
}
