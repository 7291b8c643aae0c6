// Which of a file's functions and types are dead unless something live leads to them.
import { Flag, WHOLE_MODULE, isTypeKind, type DeclarationKind } from '../../facts/model.js';
import { takesReceiver, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { idOf } from '../nodes.js';
import { nodeAround } from '../owners.js';
import { isJudged, keepReasonOf, type Includable, type KeepReason, type KeepRule } from './keep-rules.js';
import { LinkSet, ROOT, type Links, type NodeNumbers } from './node-numbers.js';

export interface Suspect {
  node: number;
  name: string;
  kind: DeclarationKind;
  path: string;
  startLine: number;
  endLine: number;
  /** The one folder whose files can name it, if there is one. */
  folder: string | undefined;
  /** The type that it is a member of. */
  owner: number | undefined;
  /** What it is declared in. */
  around: number;
  keepReason: KeepReason | undefined;
  /** Whether it is called on a value of another type, so that its own type need not be named. */
  isExtension: boolean;
}

/** Stands for one symbol that a rule keeps. */
export interface KeptByRule {
  path: string;
  rule: KeepRule;
}

export interface Judgement {
  suspects: Suspect[];
  kept: KeptByRule[];
  /** The other names by which a use may run a suspect: `Audited` for `AuditedAttribute`, and those that modules give it. */
  implicitNames: string[];
  links: Links;
}

export function judge(
  resolver: Resolver,
  file: CodeFile,
  included: readonly Includable[],
  nodes: NodeNumbers,
): Judgement {
  const { path, facts } = file;
  const suspects: Suspect[] = [];
  const kept: KeptByRule[] = [];
  const links = new LinkSet();
  const implicitNames = new Set<string>();
  for (const { name, value } of facts.exports)
    if (value.kind !== 'name' || value.name !== name) implicitNames.add(name);
  for (const { name, local } of facts.imports) if (name !== local && name !== WHOLE_MODULE) implicitNames.add(local);
  for (const { value } of included.includes('public') ? [] : facts.exports)
    for (const { id } of value.kind === 'name' ? file.named(value.name) : []) links.add(ROOT, nodes.of(id));
  for (const symbol of file.listed.filter((each) => isJudged(each) && resolver.isMainPart(each))) {
    const type = symbol.is(Flag.Local) ? undefined : ownerOf(resolver, symbol);
    const keepReason = keepReasonOf(resolver, symbol, type, included);
    const owner = type && nodes.of(type.id);
    if (keepReason) kept.push({ path, rule: keepReason.rule });
    if (keepReason && !keepReason.withOwner) {
      if (owner !== undefined) links.add(ROOT, owner);
      continue;
    }
    const { name, kind, startLine, endLine } = symbol;
    const [node, around] = [nodes.of(symbol.id), nodes.of(idOf(nodeAround(symbol)))];
    const others = file.rules.implicitNamesOf(symbol);
    for (const other of others === 'any' ? [] : others) implicitNames.add(other);
    // Conditional variants live and die together, whichever of them a use resolves to.
    for (const twin of symbol.is(Flag.Conditional) ? file.childrenNamed(symbol.declaration.parent, name) : [])
      links.add(nodes.of(twin.id), node);
    suspects.push({
      node,
      name,
      kind,
      path,
      startLine,
      endLine,
      folder: file.rules.confiningFolderOf(symbol),
      owner,
      around,
      keepReason,
      isExtension: isExtension(symbol),
    });
  }
  return { suspects, kept, implicitNames: [...implicitNames], links: links.pack() };
}

const isExtension = (symbol: CodeSymbol) =>
  !symbol.file.rules.typesAreValues && symbol.is(Flag.Static) && takesReceiver(symbol);

function ownerOf(resolver: Resolver, symbol: CodeSymbol): CodeSymbol | undefined {
  const { parent, declaration } = symbol;
  const isAttached = declaration.owner !== undefined || parent?.kind === 'impl' || parent?.kind === 'variant';
  const owner = isAttached ? resolver.ownerOf(symbol) : parent && isTypeKind(parent.kind) ? parent : undefined;
  const type = owner?.kind === 'variant' ? owner.parent : owner;
  return type?.name ? resolver.mainPartsOf([type.primary])[0] : undefined;
}
