import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import { isInside } from '../../base/paths.js';
import { calledNameOf, isFunctionKind, isTypeKind } from '../../facts/model.js';
import { closeSymbolNames } from '../../graph/names/name-search.js';
import { definitionsOf, parseSymbolName, takesMarkInView } from '../../graph/names/symbol-lookup.js';
import { callersOf, callsNamed, type Call } from '../../graph/uses/callers.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { lineArgument, nameArgument, pathArgument } from '../arguments.js';
import { definitionEntry } from '../entries.js';
import { didYouMean } from '../errors.js';
import { mentionFieldsFor, mentionsText } from '../mentions.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { snippetReader } from '../source.js';
import { symbolFor } from '../symbols.js';
import { lines, moreText, plural, section } from '../text.js';
import { defineTool, type Code } from '../tool.js';

const DEFAULT_LIMIT = 50;

const input = z.strictObject({
  function_name: nameArgument.describe('Name, Type.method or symbol id'),
  file_path: pathArgument.optional().describe('File of the definition'),
  line: lineArgument.describe('Any line of the definition'),
  path: pathArgument.optional().describe('Only calls in this folder or file'),
  ...pageArguments(DEFAULT_LIMIT),
});

interface Found {
  name: string;
  /** The one definition asked about, if the name was not bare. */
  pinned?: CodeSymbol;
  definitions: readonly CodeSymbol[];
  callers: readonly Call[];
  possible?: readonly Call[];
  otherReferences?: number;
  possibleReferences?: number;
  note?: string | undefined;
}

export const findCallers = defineTool({
  name: 'find_callers',
  title: 'Find callers',
  description:
    'Find the calls of a function, method or class, each with its line, caller and evidence; for other uses, see find_references. A bare name lists every call of that name. ' +
    'Type.method, a symbol id, or file_path with line pins one definition: callers then resolve to it, and possible_callers may reach it.',
  useFor: 'who calls a function; pass its id to leave out namesakes',
  isEssential: true,
  toolset: 'core',
  cacheable: true,
  input,
  run: (args, context) =>
    context.ask(async (code) => {
      const area = areaFor(code, args.path);
      const found = await find(code, args, area);
      await context.countFilesOutside(code, [found.name]);
      const mentionFields = await mentionFieldsFor(code, [found.pinned ?? found.name], context, ({ path }) =>
        isInside(path, area),
      );
      const snippetAt = snippetReader(code.view);
      const entryOf = memoised((call: Call) => callEntry(call, found.name, snippetAt(call.file, call.site.at)));
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        function_name: args.function_name,
        symbol: found.pinned?.id,
        definitions: page.side(found.definitions, definitionEntry),
        definitions_total: found.definitions.length,
        callers: page.list(found.callers, entryOf),
        possible_callers: page.list(found.possible ?? [], entryOf),
        possible_total: found.possible?.length ?? 0,
        other_references: found.otherReferences,
        possible_references_total: found.possibleReferences || undefined,
        ...mentionFields(page),
        note: found.note,
      }));
    }),
  text(answer) {
    const isPinned = answer.symbol !== undefined;
    const showTarget = !isPinned && answer.definitions_total > 1;
    const callText = ({ file_path, line_number, caller, target, evidence, snippet }: CallEntry) => {
      const owner = caller === file_path ? '' : ` in ${caller.slice(file_path.length + 1)}`;
      return `${file_path}:${line_number}${owner} [${evidence}${showTarget && target ? ` -> ${target}` : ''}] ${snippet}`;
    };
    return lines(
      `${plural(answer.total, 'call')} of ${answer.symbol ?? answer.function_name}`,
      !isPinned &&
        section(
          `definitions (${answer.definitions_total})`,
          answer.definitions.map((each) => `${each.symbol} (${each.start_line})`),
        ),
      section('callers', answer.callers.map(callText)),
      section(`possible callers (${answer.possible_total})`, answer.possible_callers.map(callText)),
      answer.other_references && `Also used ${plural(answer.other_references, 'time')} without being called.`,
      answer.possible_references_total &&
        `${plural(answer.possible_references_total, 'other place')} may use it without calling it; see find_references.`,
      mentionsText(answer),
      answer.note,
      moreText(answer),
    );
  },
});

async function find(
  code: Code,
  { function_name, file_path, line }: z.output<typeof input>,
  area: string,
): Promise<Found> {
  const { name, qualifiers, suffix } = parseSymbolName(function_name, takesMarkInView(code.view));
  if (file_path || line !== undefined || qualifiers.length || (suffix && suffix !== '()' && suffix !== '=')) {
    const pinned = await symbolFor(code, { symbol: function_name, file_path, line });
    return { name: pinned.name, pinned, definitions: [pinned], ...(await callersOf(code.resolver, pinned, area)) };
  }
  // The calls of a setter `total=` are among those of `total`.
  const isWanted = ({ site }: Call) => suffix !== '=' || calledNameOf(site.expr) === name + suffix;
  const callers = (await callsNamed(code.resolver, name, area)).filter(isWanted);
  const namesakes = definitionsOf(code, name);
  const called = new Set(callers.map(({ target }) => target?.id));
  const definitions = namesakes.filter(({ kind, id }) => isFunctionKind(kind) || isTypeKind(kind) || called.has(id));
  if (callers.length) return { name, definitions, callers };
  if (!namesakes.length) {
    const note = `Nothing of this name is defined or called.${didYouMean(await closeSymbolNames(code.view, name))}`;
    return { name, definitions, callers, note };
  }
  // With no calls, the other uses are what tells a callback from dead code.
  let [otherReferences, possibleReferences] = [0, 0];
  for (const symbol of namesakes) {
    const others = await callersOf(code.resolver, symbol, area);
    otherReferences += others.otherReferences;
    possibleReferences = Math.max(possibleReferences, others.possibleReferences);
  }
  return { name, definitions, callers, otherReferences, possibleReferences };
}

type CallEntry = ReturnType<typeof callEntry>;

function callEntry({ file, site, target, evidence, isMethodCall, receiverType }: Call, name: string, snippet: string) {
  const { line, column } = file.facts.positionAt(site.at);
  return {
    function_name: name,
    file_path: file.path,
    line_number: line,
    column,
    is_method_call: isMethodCall,
    receiver_type: receiverType,
    caller: file.ownerAt(site.at)?.id ?? file.path,
    target: target && !target.file.isStandard ? target.id : null,
    evidence,
    snippet,
  };
}
