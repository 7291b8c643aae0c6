// Which earlier findings a run of a tool speaks for. A log does not list the files that were clean, so this goes by
// where the log lies and by the projects of the files that it does name.
import { dirname } from 'node:path';
import { memoised } from '../../base/memo.js';
import { folderOf, foldersUpFrom, isInside } from '../../base/paths.js';
import type { Language } from '../language.js';
import type { View } from '../view.js';
import { projectFolders } from './projects.js';
import type { Origin, StoredFinding } from './records.js';
import type { SarifRun } from './sarif-reader.js';
import { existingPath, type InputSite } from './source-paths.js';

export class Coverage {
  /** The log's folder if all its files are in there, as for `api/build.sarif`. It bounds a project as a manifest does. */
  private readonly home: string;
  /** The innermost folder that has all its files. */
  private readonly folder: string;
  private readonly projects: ReadonlySet<string>;
  private readonly manifestFolders = memoised((language: Language | undefined) => projectFolders(this.view, language));

  constructor(
    private readonly view: View,
    private readonly run: SarifRun,
    private readonly site: InputSite,
    /** The files of the workspace that the run names. */
    private readonly files: ReadonlySet<string>,
  ) {
    const paths = [...files];
    const holdsAll = (folder: string) => paths.every((path) => isInside(path, folder));
    const logFolder = existingPath(site, dirname(site.file)) ?? '';
    this.home = holdsAll(logFolder) ? logFolder : '';
    this.folder = foldersUpFrom(paths[0] ? folderOf(paths[0]) : this.home).find(holdsAll) ?? '';
    this.projects = new Set(paths.length > 0 ? paths.map((path) => this.projectOf(path)) : [this.home]);
  }

  originFor(path: string): Origin {
    return { log: this.site.file, category: this.run.category, project: this.projectOf(path), folder: this.folder };
  }

  /** Whether the run would have reported this earlier finding again if it still held. */
  covers(path: string, { source, origin }: StoredFinding): boolean {
    const { run, files, projects, folder } = this;
    if (run.hasFailed || source !== run.tool || (origin && origin.category !== run.category)) return false;
    if (files.has(path)) return true;
    if (!origin) return [...projects].some((project) => isInside(path, project));
    const isSameProject = projects.has(origin.project);
    // `api.sarif` and `web.sarif` may lie side by side, with no manifest to tell `api/` from `web/`.
    const overlaps = isInside(folder, origin.folder) || isInside(origin.folder, folder);
    // One file name may serve for each project in turn.
    return origin.log === this.site.file ? files.size === 0 || isSameProject || overlaps : isSameProject && overlaps;
  }

  private projectOf(path: string): string {
    const folders = this.manifestFolders(this.view.files.get(path)?.language);
    return foldersUpFrom(folderOf(path)).find((folder) => folder === this.home || folders.has(folder)) ?? '';
  }
}
