export interface Change {
  action: 'added' | 'updated' | 'removed';
  what: string;
  file: string;
}

/** What setup does for one host. */
export interface HostReport {
  host: string;
  /** The command that starts the server. */
  command?: readonly string[] | undefined;
  changes: Change[];
  notes: string[];
  /** The files that were left alone, each with the cause. */
  problems: string[];
}
