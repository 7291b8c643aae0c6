// What the files of one `.lore` folder say, at one moment.
import { decodeExactly } from '../../base/decode.js';
import { Refusal } from '../../base/refusal.js';
import { LORE_FOLDER } from '../../workspace/data-folder.js';
import { idFrom } from '../ids.js';
import { fileNameFor, idInName, versionsIn } from './file-format.js';
import { versionAfter, type Version } from './record.js';

export interface LoreFile {
  name: string;
  /** Empty if it cannot be read. */
  versions: Version[];
  fault?: string | undefined;
  /** It still has the id of the file that it was copied from. */
  isCopy?: true | undefined;
}

/** A lore's file. `unknown` means that it may be there, but cannot be read. */
export type FileState = LoreFile | 'absent' | 'unknown';

export function parseLoreFile(name: string, bytes: Uint8Array): LoreFile {
  try {
    return { name, versions: versionsIn(decodeExactly(bytes), name) };
  } catch (error) {
    if (error instanceof Refusal) return { name, versions: [], fault: error.message };
    throw error;
  }
}

export class LoreFiles {
  readonly byId = new Map<string, LoreFile>();
  /** Why a file, or the whole folder, cannot be read. */
  readonly faults: string[];
  private readonly byName: ReadonlyMap<string, LoreFile>;

  constructor(
    readonly all: readonly LoreFile[],
    readonly folderFault?: string | undefined,
  ) {
    // Names that differ in letter case alone are one name on Windows and macOS.
    this.byName = new Map(all.map((file) => [file.name.toLowerCase(), file]));
    this.faults = all.flatMap(({ name, fault }) => (fault ? `${LORE_FOLDER}/${name}: ${fault}` : []));
    if (folderFault) this.faults.unshift(`${LORE_FOLDER}: ${folderFault}`);
    const readable = all.filter(({ fault }) => !fault);
    const hasOwnName = (file: LoreFile) => file.name === fileNameFor(claimedId(file));
    for (const file of readable.filter(hasOwnName)) this.byId.set(claimedId(file), file);
    for (const file of readable.filter((each) => !hasOwnName(each))) this.addUnderOtherName(file);
  }

  stateOf(id: string): FileState {
    const isUnread = this.faults.length > 0 && (this.folderFault || this.byName.get(fileNameFor(id))?.fault);
    return this.byId.get(id) ?? (isUnread ? 'unknown' : 'absent');
  }

  /** The file to write a lore to, which is never another lore's. */
  nameFor(id: string): string {
    const usual = fileNameFor(id);
    return this.byId.get(id)?.name ?? (this.byName.has(usual) ? fileNameFor(idFrom(usual)) : usual);
  }

  /** People start a note by copying another's file. The copy is a lore of its own. */
  private addUnderOtherName(file: LoreFile): void {
    if (!this.byId.has(claimedId(file))) return void this.byId.set(claimedId(file), file);
    const id = this.byId.has(idInName(file.name)) ? idFrom(file.name) : idInName(file.name);
    const versions = file.versions.map(({ record }) => versionAfter([], { ...record, id }));
    this.byId.set(id, { ...file, versions, isCopy: true });
  }
}

const claimedId = ({ versions }: LoreFile) => versions[0]?.record.id ?? '';
