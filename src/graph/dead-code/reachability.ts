// Which suspects the live code leads to.
import { append, groupBy } from '../../base/collections.js';
import type { KeepRule } from './keep-rules.js';
import type { Mentions } from './mentions.js';
import { ROOT, forEachLink, type Links, type NodeNumbers } from './node-numbers.js';
import type { Judgement, KeptByRule, Suspect } from './suspects.js';

export interface Candidate extends Suspect {
  id: string;
  /** The ids of the suspects that use it, sorted. */
  users: string[];
}

export interface DeadCode {
  /** By path and line. What is inside a candidate is not listed again. */
  candidates: Candidate[];
  kept: KeptByRule[];
}

/** The suspects of all files, without what lives with a type that is alive in any case. */
export function suspectsInDoubt(judgements: readonly Judgement[]): Map<number, Suspect> {
  const suspects = new Map<number, Suspect>();
  for (const judgement of judgements) for (const suspect of judgement.suspects) suspects.set(suspect.node, suspect);
  // A member that is defined outside its nested class may come before that class.
  for (let before = -1; before !== suspects.size;) {
    before = suspects.size;
    for (const { node, owner, keepReason } of suspects.values())
      if (keepReason && owner !== undefined && !suspects.has(owner)) suspects.delete(node);
  }
  return suspects;
}

export class Reachability {
  private readonly kept: KeptByRule[];
  private readonly targets = new Map<number, number[]>();
  private readonly alive = new Set<number>();

  constructor(
    private readonly suspects: ReadonlyMap<number, Suspect>,
    judgements: readonly Judgement[],
    private readonly uses: readonly Links[],
    others: readonly Links[],
    private readonly nodes: NodeNumbers,
  ) {
    this.kept = judgements.flatMap(({ kept }) => kept);
    const link = (from: number, to: number) => append(this.targets, from, to);
    const linkFromCode = (from: number, to: number) => link(suspects.has(from) ? from : ROOT, to);
    for (const { links } of judgements) forEachLink(links, link);
    for (const { node, owner, keepReason } of suspects.values()) {
      if (owner !== undefined) link(node, owner);
      if (owner !== undefined && keepReason) link(owner, node);
    }
    for (const links of uses) forEachLink(links, (from, to) => suspects.has(to) && linkFromCode(from, to));
    for (const links of others) forEachLink(links, linkFromCode);
    this.revive(ROOT);
  }

  unreached(): Suspect[] {
    return [...this.suspects.values()].filter(({ node }) => !this.alive.has(node));
  }

  finish(mentions: Mentions): DeadCode {
    const keep = (rule: KeepRule, { node, path, keepReason }: Suspect) => {
      if (!keepReason && !this.alive.has(node)) this.kept.push({ path, rule });
      this.revive(node);
    };
    // A member that lives with its type says nothing about the type by its name alone.
    const inDoubt = this.unreached().filter(({ keepReason, isExtension }) => !keepReason || isExtension);
    for (const [name, namesakes] of groupBy(inDoubt, ({ name }) => name))
      if (mentions.has(name)) for (const each of namesakes) keep('mentioned', each);
    const byGuess = groupBy(inDoubt, ({ name, folder }) => this.nodes.ofGuess(name, folder));
    for (let before = -1; before !== this.alive.size;) {
      before = this.alive.size;
      for (const [guess, namesakes] of byGuess)
        if (this.alive.has(guess) && byGuess.delete(guess)) for (const each of namesakes) keep('possible_caller', each);
    }
    return { candidates: this.candidates(), kept: this.kept };
  }

  private candidates(): Candidate[] {
    const { suspects, nodes } = this;
    const isDead = (node: number | undefined) => node !== undefined && suspects.has(node) && !this.alive.has(node);
    const listed = this.unreached().filter(({ owner, around }) => !isDead(owner) && !isDead(around));
    const users = new Map(listed.map(({ node }) => [node, new Set<string>()]));
    for (const uses of this.uses) {
      forEachLink(uses, (from, to) => {
        const ofTarget = users.get(to);
        if (ofTarget && from !== to && suspects.get(from)?.owner !== to) ofTarget.add(nodes.idOf(from));
      });
    }
    return listed.map((each) => ({
      ...each,
      id: nodes.idOf(each.node),
      users: [...(users.get(each.node) ?? [])].sort(),
    }));
  }

  private revive(first: number): void {
    const stack = [first];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (this.alive.has(node)) continue;
      this.alive.add(node);
      for (const next of this.targets.get(node) ?? []) stack.push(next);
    }
  }
}
