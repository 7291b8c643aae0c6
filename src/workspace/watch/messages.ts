export interface WantedFolder {
  id: number;
  path: string;
  hasFiles: boolean;
}

/** Folders go by ids that are never reused. Those in `watch` come after their parents. */
export type Request =
  | { kind: 'folders'; unwatch: number[]; watch: WantedFolder[] }
  /** Asks for the events of every change that was made before this was sent. */
  | { kind: 'barrier' };

export interface Hint {
  id: number;
  /** The names that changed in the folder; undefined for any. */
  names: string[] | undefined;
  /** Those that were created, removed or moved. */
  renamed: string[];
}

export interface Events {
  kind: 'events';
  hints: Hint[];
  /** The system may have dropped events. */
  overflowed: boolean;
}

export type Report =
  | Events
  | { kind: 'watching'; ids: number[] }
  /** Events are waiting for the next barrier. */
  | { kind: 'changed' }
  | { kind: 'failed'; reason: string };
