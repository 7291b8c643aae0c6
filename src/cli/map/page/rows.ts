// The pieces that the panels share.
import type { Evidence } from '../../../facts/evidence.js';
import { totalCalls, type CallCounts, type LoreRow } from '../data.js';
import type { Atlas, Item, Link, Place } from './atlas.js';
import { anchor, counted, element, figure, type Content } from './dom.js';

const EVIDENCE_MEANINGS: Record<Evidence, string> = {
  compiler_proved: "A compiler's index says so.",
  resolved: 'Follows from scopes, imports and declarations.',
  inferred: 'Follows from the inferred type of the receiver.',
  framework: "Follows from a framework's conventions.",
  dispatch: 'Goes through an interface, trait or base method.',
  name_candidate: 'Rests on the name alone.',
  runtime_unknown: 'Is decided only when the code runs.',
};

const DESTINATIONS: [key: keyof CallCounts, label: string, meaning: string][] = [
  ['workspace', 'Workspace', 'Resolved to a definition in these files.'],
  ['library', 'Library', 'Traced to a dependency or a standard library.'],
  ['unknown', 'Unknown', 'A receiver of unknown type, or a function that was passed in.'],
];

export function badge(text: string, kind = '', meaning = ''): HTMLElement {
  const made = element('span', `badge ${kind}`, text);
  made.title = meaning;
  return made;
}

const row = (at: string, name: string, aside: Content, detail: Content) =>
  anchor({ at }, 'row', element('span', 'name', name), aside, detail && element('span', 'detail', detail));

export const itemRow = (item: Item): Node =>
  row(item.id, item.name, badge(item.kind), `${item.place.path}:${item.line}`);

export function routeRow(route: Item): Node {
  const handler = route.outgoing.find(({ relation }) => relation === 'routes_to')?.to;
  const aside = handler && element('span', 'aside', handler.kind === 'closure' ? 'inline' : handler.name);
  return row(route.id, route.name, aside, `${route.place.path}:${route.line}`);
}

export const placeRow = (place: Place, label: string, aside: string): Node =>
  row(place.path, label, element('span', 'aside', aside), undefined);

export function linkRow(link: Link, other: Item): Node {
  const { relation, evidence, place, line, count } = link;
  const detail = `${relation.replace('_', ' ')} at ${place.path}:${line}${count > 1 ? ` and ${figure(count - 1)} more` : ''}`;
  return row(other.id, other.name, badge(evidence, evidence, EVIDENCE_MEANINGS[evidence]), detail);
}

export function loreCard(atlas: Atlas, lore: LoreRow): Node {
  const anchors = lore.anchors.map(({ symbol, state }) => {
    const target = atlas.targetOf(symbol);
    return row('id' in target ? target.id : target.path, symbol, badge(state, state), undefined);
  });
  return element(
    'article',
    'lore',
    badge(lore.type, 'framework'),
    lore.status !== 'living' && badge(lore.status),
    lore.isSuperseded && badge('superseded', 'changed'),
    element('p', '', lore.content),
    lore.why && element('p', 'quiet', `Why: ${lore.why}`),
    ...anchors,
  );
}

export function callShares({ files }: Place): Content {
  const calls = totalCalls(files);
  const total = calls.workspace + calls.library + calls.unknown;
  if (total === 0) return undefined;
  const bar = element('div', 'bar');
  const legend = element('div', 'shares');
  for (const [key, label, meaning] of DESTINATIONS) {
    if (calls[key] > 0) bar.appendChild(element('span', key)).style.flexGrow = String(calls[key]);
    const percent = element('strong', '', `${((100 * calls[key]) / total).toFixed(1)}%`);
    legend.appendChild(element('div', key, percent, `${label} · ${figure(calls[key])}`)).title = meaning;
  }
  return element(
    'section',
    '',
    element('h3', '', `Where ${counted(total, 'call')} ${total === 1 ? 'leads' : 'lead'}`),
    bar,
    legend,
  );
}

/** The folders around a place, and the place itself. */
export function trail(place: Place): HTMLElement {
  const made = element('nav', 'trail');
  for (let step: Place | undefined = place; step; step = step.parent)
    made.prepend(anchor({ at: step.path }, '', step.name));
  made.ariaLabel = 'Path';
  return made;
}
