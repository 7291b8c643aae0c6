// The overview that `get_repository_tree` begins with, in both forms.
import type { Overview } from '../../graph/context/overview.js';
import { tally } from '../statistics.js';
import { plural } from '../text.js';

/** With the first `limit` items of each list. */
export function overviewEntry({ projects, frameworks, entryPoints, routes, testCommands }: Overview, limit: number) {
  const totalIfCut = ({ length }: readonly unknown[]) => (length > limit ? length : undefined);
  const routeFiles = Object.entries(tally(routes.map(({ file }) => file.path)));
  return {
    projects: projects.slice(0, limit).map(({ folder, files }) => ({
      path: folder || '.',
      language: Object.keys(tally(files.map(({ dialect }) => dialect.label)))[0] ?? '',
      file_count: files.length,
    })),
    projects_total: totalIfCut(projects),
    frameworks,
    entry_points: entryPoints.slice(0, limit),
    entry_points_total: totalIfCut(entryPoints),
    routes: Object.fromEntries(routeFiles.slice(0, limit)),
    routes_total: routes.length,
    route_files_total: totalIfCut(routeFiles),
    test_commands: testCommands.slice(0, limit),
    test_commands_total: totalIfCut(testCommands),
  };
}

export function overviewLines(overview: ReturnType<typeof overviewEntry>): string[] {
  const line = (label: string, items: readonly string[], total = items.length, separator = ', ') => {
    const more = total > items.length ? [`${total - items.length} more`] : [];
    return total ? [`${label}: ${[...items, ...more].join(separator)}`] : [];
  };
  const projects = overview.projects.map(
    (each) => `${each.path} (${each.language}, ${plural(each.file_count, 'file')})`,
  );
  const routes = Object.entries(overview.routes).map(([path, count]) => `${path} ${count}`);
  return [
    ...line('Projects', projects, overview.projects_total),
    ...line('Frameworks', overview.frameworks),
    ...line('Entry points', overview.entry_points, overview.entry_points_total),
    ...line(`${plural(overview.routes_total, 'route')}, by file`, routes, overview.route_files_total),
    ...line('Tests', overview.test_commands, overview.test_commands_total, '; '),
  ];
}
