// What stands beside the picture.
import { EVIDENCE } from '../../../facts/evidence.js';
import { isSymbolKind } from '../data.js';
import {
  contains,
  firstFork,
  gather,
  isCertain,
  isFile,
  type Atlas,
  type Item,
  type Link,
  type Place,
} from './atlas.js';
import { counted, element, figure, list, type Content } from './dom.js';
import { badge, callShares, itemRow, linkRow, loreCard, placeRow, routeRow, trail } from './rows.js';
import { search } from './search.js';
import { usageNote } from './usage-note.js';

const LONG_PAGE = 50;
const SHORT_PAGE = 6;

const note = (text: string) => element('p', 'quiet', text);

const linesIn = ({ files }: Place) => files.reduce((sum, { lines }) => sum + lines, 0);

const loreList = (atlas: Atlas, target: Item | Place) =>
  list('Lore', atlas.loreOn(target), (lore) => loreCard(atlas, lore), 3);

export function symbolPanel(atlas: Atlas, item: Item): Content[] {
  const members = item.members.toSorted((a, b) => a.place.path.localeCompare(b.place.path) || a.line - b.line);
  return [
    trail(item.place),
    element('h2', '', item.name),
    element('p', 'quiet', badge(item.kind), `line ${item.line}`),
    item.signature && item.signature !== item.name && element('pre', '', item.signature),
    item.doc && element('p', '', item.doc),
    loreList(atlas, item),
    ...(item.kind === 'route' ? routeLists(item) : symbolLists(item)),
    list('Members', members, itemRow),
  ];
}

const strongestFirst = (a: Link, b: Link) => EVIDENCE.indexOf(a.evidence) - EVIDENCE.indexOf(b.evidence);

const linkList = (title: string, links: Link[], end: 'from' | 'to') =>
  list(title, links.sort(strongestFirst), (link) => linkRow(link, link[end]), SHORT_PAGE);

function routeLists({ outgoing }: Item): Content[] {
  const listOf = (title: string, wanted: Link['relation']) =>
    list(
      title,
      outgoing.filter(({ relation }) => relation === wanted),
      ({ to }) => itemRow(to),
    );
  return [
    listOf('Handler', 'routes_to') ?? note('Its handler was not found in the mapped code.'),
    listOf('Middleware', 'passes_through'),
    listOf('Uses', 'references'),
  ];
}

function symbolLists(item: Item): Content[] {
  const { outgoing } = item;
  const fromRoutes = item.incoming.filter(({ from }) => from.kind === 'route');
  const incoming = item.incoming.filter(({ from }) => from.kind !== 'route');
  const isCall = ({ relation }: Link) => relation === 'calls' || relation === 'handles';
  const isPossibleUse = (link: Link) => link.relation === 'references' && !isCertain(link);
  const usage = usageNote(item);
  const callLists = (certainTitle: string, possibleTitle: string, links: Link[], end: 'from' | 'to') => {
    const calls = links.filter(isCall);
    const possible = calls.filter((link) => !isCertain(link));
    return [linkList(certainTitle, calls.filter(isCertain), end), linkList(possibleTitle, possible, end)];
  };
  const usedBy = incoming.filter((link) => !isCall(link) && !isPossibleUse(link));
  const uses = outgoing.filter((link) => !isCall(link));
  return [
    linkList('Routes', fromRoutes, 'from'),
    ...callLists('Callers', 'Possible callers', incoming, 'from'),
    linkList('Used by', usedBy, 'from'),
    linkList('Possibly used by', incoming.filter(isPossibleUse), 'from'),
    usage && note(usage),
    ...callLists('Callees', 'Possible callees', outgoing, 'to'),
    linkList('Uses', uses, 'to'),
  ];
}

export function placePanel(atlas: Atlas, place: Place): Content[] {
  const symbols = atlas.items.filter((item) => isSymbolKind(item.kind) && contains(place, item.place));
  const skipped = place.parent ? 0 : atlas.data.skippedFiles;
  const facts = [
    !isFile(place) && counted(place.files.length, 'file'),
    counted(linesIn(place), 'line'),
    counted(symbols.length, 'symbol'),
    skipped > 0 && `${figure(skipped)} skipped`,
  ];
  const topLevel = atlas.itemsById.get(place.path);
  return [
    place.parent && trail(place.parent),
    element('h2', '', place.name),
    note(facts.filter(Boolean).join(' · ')),
    callShares(place),
    loreList(atlas, place),
    place.parent &&
      list(
        'Routes',
        symbols.filter(({ kind }) => kind === 'route'),
        routeRow,
        SHORT_PAGE,
      ),
    ...neighbourLists(atlas, place),
    contentsList(place),
    isFile(place)
      ? list(
          'Symbols',
          place.items.filter(({ kind }) => isSymbolKind(kind) && kind !== 'route'),
          itemRow,
          LONG_PAGE,
        )
      : mostCalledList(symbols),
    topLevel && list('Top-level code', topLevel.outgoing, (link) => linkRow(link, link.to), SHORT_PAGE),
  ];
}

/** Each other file counts towards the largest folder around it that does not hold this place. */
function neighbourLists({ dependencies }: Atlas, place: Place): Content[] {
  const sums = gather(dependencies, (file) => {
    if (contains(place, file)) return place;
    let end = file;
    while (end.parent && !contains(end.parent, place)) end = end.parent;
    return end;
  });
  const rows = (title: string, own: 'from' | 'to', other: 'from' | 'to') =>
    list(
      title,
      sums.filter((sum) => sum[own] === place),
      (sum) => placeRow(sum[other], sum[other].path, counted(sum.count, 'use')),
      SHORT_PAGE,
    );
  return [rows('Depends on', 'from', 'to'), rows('Used by', 'to', 'from')];
}

function contentsList(place: Place): Content {
  const sized = firstFork(place)
    .children.map((child) => ({ child, lines: linesIn(child) }))
    .sort((a, b) => b.lines - a.lines);
  return list(
    'Holds',
    sized,
    ({ child, lines }) => placeRow(child, child.path.slice(place.path.length), counted(lines, 'line')),
    SHORT_PAGE,
  );
}

function mostCalledList(symbols: readonly Item[]): Content {
  const ranked = symbols
    .map((item) => ({
      item,
      callers: item.incoming.filter((link) => link.relation === 'calls' && isCertain(link)).length,
    }))
    .filter(({ callers }) => callers > 0)
    .sort((a, b) => b.callers - a.callers);
  return list('Called, by most callers', ranked, ({ item }) => itemRow(item), SHORT_PAGE);
}

export const searchPanel = ({ items }: Atlas, query: string): Content[] => [
  list('Matches', search(items, query), itemRow, LONG_PAGE) ?? note('No symbol, route or file matches.'),
];

export const routesIn = ({ items }: Atlas): Item[] => items.filter(({ kind }) => kind === 'route');

export const routesPanel = (atlas: Atlas): Content[] => [
  list('Routes', routesIn(atlas), routeRow, LONG_PAGE) ?? note('No routes were found.'),
];

export const lorePanel = (atlas: Atlas): Content[] => [
  list('Lore', atlas.data.lore, (lore) => loreCard(atlas, lore), LONG_PAGE) ??
    note('No lore is recorded for this repository. Add some with create_lore or loregrep lore add.'),
];
