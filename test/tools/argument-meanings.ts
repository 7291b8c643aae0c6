// What docs/tools.md says of the arguments that have no description. It is not in the schemas, since a host sends
// those to the model with every request.

const SOURCE_FILE = 'The source file';
const FILE_OF_SYMBOL = 'The file that defines the symbol. Alone, it means the whole file';
const LORE_ID = 'The id of the lore';
const LORES = 'The most lores to give';

const LORE_FILTERS = {
  type: 'Only lore of this type',
  province: 'Only lore of this package of a monorepo, in any letter case',
  status: 'Only lore with this status. By default, all but archived',
  limit: LORES,
};

const RELATION = {
  from_lore_id: 'The lore that the relation leads from',
  to_lore_id: 'The lore that the relation leads to',
  type: 'What the first lore does to the second. Two lores can have one relation of each type',
};

/** By tool, and then by argument. */
export const ARGUMENT_MEANINGS = {
  search_functions: { limit: 'The most functions to give' },
  search_structs: { limit: 'The most types to give' },
  analyze_file: {
    file_path: SOURCE_FILE,
    end_line: 'Only up to this line, which is included',
    limit: 'The most functions, types, imports and exports to give, counted together',
  },
  get_dependencies: {
    file_path: SOURCE_FILE,
    limit: 'The most imports, exports and importers to give, counted together',
  },
  find_callers: { limit: 'The most callers and possible callers to give, counted together' },
  get_status: { limit: 'The most skipped files to list' },
  get_context: {
    file_path: FILE_OF_SYMBOL,
    max_tokens: 'The budget for the source and its neighbours, in estimated tokens. It does not apply with tier',
    max_hops: 'How many steps to follow callers and callees, from 1 to 5',
    limit: 'With tier: the most items to give. The tier target is cut by its size alone',
  },
  get_impact: {
    file_path: `${FILE_OF_SYMBOL}. With since: only the changes in this file or folder`,
    direction: 'upstream follows what uses it; downstream follows what it uses',
    limit: 'The most affected symbols to give',
  },
  get_symbol: {
    file_path: FILE_OF_SYMBOL,
    include_source: 'Give the source. It comes on the first page only',
    limit: 'The most members to give. For a symbol without members: the most references, by default 10',
  },
  find_references: {
    file_path: 'The file that defines the symbol',
    role: 'Only the references and possible references with this role',
    include_namesakes: 'Also list the lines that are known to mean something else',
    limit: 'The most entries to give, the four lists counted together',
  },
  rename_symbol: {
    file_path: 'The file that defines the symbol',
    new_name: 'The name that it is to have',
    limit: 'The most edits to show. All of them are applied',
  },
  search_code: {
    query: 'Words that describe the code, the exact text, or a JavaScript regex, as mode says',
    mode: 'ranked finds symbols by their words. literal finds lines, in the same letter case. regex finds lines, in any case unless it has a capital letter',
    limit: 'The most symbols or lines to give',
  },
  check_changes: { limit: 'The most files to give' },
  diff_symbols: { limit: 'The most changes to give' },
  find_dead_code: { limit: 'The most candidates to give' },
  get_diagnostics: { severity: 'Only findings of exactly this severity', limit: 'The most findings to give' },
  get_source: {
    file_path: SOURCE_FILE,
    start_line: 'The first line to give. By default, the first of the file',
    end_line: 'The last line to give. Without it, the answer ends with the file or at 8,000 characters',
  },
  search_reference: {
    query: 'A name, a few words, or a type shape, which has ->',
    limit: 'The most declarations to give',
  },
  get_module_reference: { limit: 'The most declarations to give' },
  create_lore: { content: 'The text of the note', why: 'The reason behind it' },
  search_lores: {
    ...LORE_FILTERS,
    mode: 'literal finds the text. semantic finds lore that is near in meaning. hybrid ranks by meaning and shared words',
  },
  update_lore: {
    lore_id: LORE_ID,
    content: 'Replaces the text',
    type: 'Replaces the type',
    why: 'Replaces the reason. An empty text removes it',
    status: 'Replaces the status. Only archived hides the lore',
    sigils: 'Replaces all the tags',
    provinces: 'Replaces all the monorepo packages that it belongs to',
  },
  list_lores: LORE_FILTERS,
  get_lore: { lore_id: LORE_ID },
  list_realms: { limit: 'The most realms to give' },
  delete_lore: { lore_id: LORE_ID },
  archive_lore: { lore_id: LORE_ID },
  restore_lore: { lore_id: LORE_ID },
  create_relation: RELATION,
  delete_relation: { ...RELATION, type: 'The type of the relation to remove' },
  list_relations: {
    lore_id: LORE_ID,
    direction: 'Whether to list the relations that lead from the lore, to it, or both',
    limit: 'The most relations to give',
  },
  semantic_search_lores: { query: 'A question or a description', limit: LORES },
  find_similar_lores: { lore_id: 'The lore to compare the others with', limit: LORES },
};
