import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { LANGUAGE_TABLE } from '../../src/languages/index.js';
import { defaultSettings } from '../../src/library/default-settings.js';
import { takeIn } from '../../src/workspace/compiler/intake.js';
import { openWorkspace } from '../../src/workspace/workspace.js';

/** Our own sample source, with what scip-typescript 0.4.0 or the C# compiler 4.11 wrote about it. */
export function sample(name: 'scip' | 'scip-aliases' | 'sarif'): Record<string, Buffer> {
  const folder = join(import.meta.dirname, '../fixtures/compiler', name);
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
}

/** Takes files of the root in, as `loregrep index` does, for the data folder of the current test. */
export async function takeInto(root: string, files: Partial<Record<'scip' | 'sarif', string | string[]>>) {
  const settings = defaultSettings();
  const workspace = openWorkspace({ languageTable: LANGUAGE_TABLE, ...settings, freshness: 'manual', roots: [root] });
  const paths = Object.entries(files).map(([kind, names]) => [kind, [names].flat().map((name) => join(root, name))]);
  try {
    return await takeIn(workspace, settings.dataDir, Object.fromEntries(paths));
  } finally {
    await workspace.close();
  }
}

/** What `get_diagnostics` has once the library has scanned again. */
export async function listed({ call, write }, args = {}): Promise<string[]> {
  await write({});
  const { diagnostics } = await call('get_diagnostics', args);
  return diagnostics.map(
    (each) => `${each.file_path}:${each.line_number}:${each.column} ${each.severity} ${each.code}`,
  );
}

export const log = (name: string, results: object[] | undefined, rest = {}) =>
  JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: { name } }, results, ...rest }] });

export const result = (ruleId: string, uri: string, region: object = { startLine: 1 }, rest = {}) => ({
  ruleId,
  message: { text: ruleId },
  locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
  ...rest,
});

type Fields = [number, number | string | Fields][];

export function protobuf(fields: Fields): Uint8Array {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).int32(value);
    else
      writer
        .tag(number, WireType.LengthDelimited)
        .bytes(typeof value === 'string' ? Buffer.from(value) : protobuf(value));
  }
  return writer.finish();
}
