import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Option, type Command } from 'commander';
import { messageOf } from '../base/errors.js';
import { printable } from '../base/printable.js';
import { Refusal } from '../base/refusal.js';
import { sourceKindOf } from '../languages/index.js';
import { chooseRoots } from '../library/roots.js';
import type { KnowledgeBase } from '../lore/knowledge-base.js';
import { RealmFinder } from '../lore/realms/finder.js';
import { syncLore } from '../lore/sync/sync.js';
import { exportLore } from '../lore/transfer/export.js';
import { readImport } from '../lore/transfer/import-file.js';
import { importLore } from '../lore/transfer/import.js';
import { markdownOf } from '../lore/transfer/markdown.js';
import { InvalidArguments } from '../tools/errors.js';
import { lines, plural } from '../tools/text.js';
import { replaceFile } from '../workspace/disk/replace-file.js';
import { realPathOf } from '../workspace/disk/roots.js';
import { rootsOf, withSession } from './one-shot.js';
import { settingsFrom } from './options.js';
import { withProgressBar } from './progress-bar.js';
import { warner } from './warner.js';

/** The commands that no tool stands for. None of them scans the code. */
export function addTransferCommands(lore: Command): void {
  lore
    .command('export')
    .description("write the realm's lore as JSON, or with --format markdown for people")
    .option('-o, --output <file>', 'where to write it (default: stdout)')
    .option('--all', 'every realm')
    .addOption(new Option('--realm <id|name|path>', 'another realm').conflicts('all'))
    .action((options: ExportOptions) => runExport(lore, options));
  lore
    .command('import')
    .description('take in an export or a list of lores, all or nothing')
    .argument('<file>', 'a JSON file, or - for stdin')
    .action((file: string) => runImport(lore, file));
  lore
    .command('sync')
    .description("write the realm's new and changed lore to .lore/, to share it through git")
    .action(() => runSync(lore));
  lore
    .command('embed')
    .description('make the vectors for semantic search again')
    .action(() => runEmbed(lore));
}

interface ExportOptions {
  output?: string;
  all?: boolean;
  realm?: string;
}

function withRealms<T>(lore: Command, work: (realms: RealmFinder, base: KnowledgeBase) => Promise<T>): Promise<T> {
  const roots = rootsOf(lore);
  return withSession(settingsFrom(lore), roots, async (services) => {
    const base = await services.lore();
    return work(new RealmFinder(base, await base.store(), () => chooseRoots(roots), warner()), base);
  });
}

function report(lore: Command, result: object, text: string): void {
  console.log(
    printable(settingsFrom(lore).format === 'json' ? JSON.stringify({ status: 'success', ...result }) : text),
  );
}

async function runExport(lore: Command, { output, all, realm }: ExportOptions): Promise<void> {
  const typed: string[] = lore.getOptionValue('format') ?? [];
  const format = typed.at(-1)?.toLowerCase() ?? (/\.(md|markdown)$/i.test(output ?? '') ? 'markdown' : 'json');
  if (!['json', 'markdown', 'md', 'text'].includes(format))
    throw new InvalidArguments(`--format takes json or markdown for an export, not "${format}".`);
  lore.setOptionValueWithSource('format', undefined, 'default');
  const exported = await withRealms(lore, async (realms) => {
    const chosen = all ? await realms.all() : [await realms.oneToRead(realm)];
    const { lores, realms: table } = realms.store;
    const others = table.all().filter(({ id }) => !chosen.some((each) => each.id === id) && lores.hasAny(id));
    // A backup must not be taken for complete.
    if (others.length)
      console.error(`This leaves out the lore of ${plural(others.length, 'other realm')}; --all has it.`);
    return exportLore(chosen, all ? 'all' : 'realm');
  });
  const text = format === 'json' ? `${printable(JSON.stringify(exported, null, 2))}\n` : markdownOf(exported);
  if (!output || output === '-') return void process.stdout.write(text);
  save(output, text);
  console.error(`Exported ${plural(exported.lores.length, 'lore')} to ${output}.`);
}

/** An earlier backup in that place survives a failure. */
function save(output: string, text: string): void {
  const path = realPathOf(output) ?? output;
  try {
    const old = statSync(output, { throwIfNoEntry: false });
    if (old?.size && sourceKindOf(path)) throw new Error('it is a source file');
    if (old && !old.isFile()) return writeFileSync(output, text);
    replaceFile(path, (draft) => writeFileSync(draft, text, { flush: true, mode: old?.mode }));
  } catch (error) {
    throw new Refusal(`Cannot write ${output}: ${messageOf(error)}.`);
  }
}

async function runImport(lore: Command, path: string): Promise<void> {
  const refuse = (error: unknown): never => {
    if (error instanceof InvalidArguments) throw error;
    throw new Refusal(`Cannot import ${path}: ${messageOf(error).replace(/\.$/, '')}. Nothing was imported.`);
  };
  const read = async () => readImport(path === '-' ? await buffer(process.stdin) : readFileSync(path));
  const file = await read().catch(refuse);
  const result = await withRealms(lore, (realms) => importLore(file, realms)).catch(refuse);
  const { created, updated, unchanged, relations_created, relations_skipped, ignored_fields, realms } = result;
  const text = lines(
    `Imported ${plural(created, 'new lore')} and ${plural(relations_created, 'relation')}; ${updated} updated, ${unchanged} already there.`,
    realms.map(({ id, name, path, lore_count }) => `  ${plural(lore_count, 'lore')} in ${name} (${path}, id ${id})`),
    realms.some(({ has_checkout }) => !has_checkout) &&
      'Not every realm has a folder here. To give one to a project, run there: loregrep lore export --realm ID | loregrep lore import -',
    relations_skipped && `Left out ${plural(relations_skipped, 'relation')} to lore that is not here.`,
    ignored_fields.length && `Ignored these fields: ${JSON.stringify(ignored_fields)}`,
  );
  report(lore, result, text);
}

async function runSync(lore: Command): Promise<void> {
  const result = await withRealms(lore, async (realms) => syncLore(await realms.toWrite(undefined)));
  const { folder, files_written, files_removed, conflicts, not_in_checkout, waiting } = result;
  const text = lines(
    `${folder}: ${files_written} written, ${files_removed} removed.`,
    conflicts.length && `Edited on both sides, so both texts were kept: ${conflicts.join(', ')}`,
    not_in_checkout && `Archived here, for lack of a file in this checkout: ${plural(not_in_checkout, 'lore')}.`,
    waiting.length && `Edited on another branch, and left for a sync there or for restore_lore: ${waiting.join(', ')}`,
  );
  report(lore, result, text);
}

async function runEmbed(lore: Command): Promise<void> {
  const result = await withRealms(lore, async (realms, { vectors }) => {
    const lores = (await realms.all()).flatMap((realm) => realm.all());
    return withProgressBar((onProgress) => vectors.rebuild(realms.store, lores, { onProgress }));
  });
  const unread = result.unreadable ? ` It cannot read ${result.unreadable} more.` : '';
  report(lore, result, `Embedded ${plural(result.embedded, 'lore')} with ${result.model}.${unread}`);
}
