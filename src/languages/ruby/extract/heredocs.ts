// The text of a heredoc starts on the next line, so the tree has it somewhere after the expression that it belongs to.
import { firstAbove } from '../../../base/collections.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

export class Heredocs {
  private bodies: (SyntaxNode | undefined)[] | undefined;
  private starts: number[] = [];

  constructor(private readonly root: SyntaxNode) {}

  /** Gives each text once. Those that start on one line follow each other. */
  takeBodyOf(beginning: SyntaxNode): SyntaxNode | undefined {
    const bodies = (this.bodies ??= this.findBodies());
    let place = firstAbove(this.starts, beginning.start);
    while (place < bodies.length && !bodies[place]) place++;
    const body = bodies[place];
    if (body) bodies[place] = undefined;
    return body;
  }

  private findBodies(): SyntaxNode[] {
    const bodies: SyntaxNode[] = [];
    const pending = [this.root];
    for (let node; (node = pending.pop());) {
      if (node.type === 'heredoc_body') bodies.push(node);
      for (const child of node.children) if (child.children.length > 0) pending.push(child);
    }
    this.starts = bodies.sort((a, b) => a.start - b.start).map(({ start }) => start);
    return bodies;
  }
}
