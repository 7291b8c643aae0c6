// What may use a symbol without an edge to it. The rules are those of `find_dead_code`.
import { Flag } from '../../facts/model.js';
import { INCLUDABLE, keepReasonOf } from '../../graph/dead-code/keep-rules.js';
import { Mentions } from '../../graph/dead-code/mentions.js';
import { isTestCode } from '../../graph/test-code.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import type { CodeRows } from './data.js';
import { typeOwning } from './node-table.js';

type Rows = CodeRows['hiddenUses'];

export class HiddenUses {
  private readonly explained: Rows = [];
  private readonly unexplained: { node: number; name: string }[] = [];

  /** Takes in a symbol that no edge leads to. */
  add(resolver: Resolver, symbol: CodeSymbol, node: number): void {
    const rule = keepReasonOf(resolver, symbol, typeOwning(resolver, symbol), INCLUDABLE)?.rule;
    if (symbol.is(Flag.Test) && isTestCode(symbol)) this.explained.push([node, 'tests']);
    else if (rule === 'entry_point' || rule === 'decorated' || rule === 'language_hook' || rule === 'override')
      this.explained.push([node, rule]);
    else if (rule === 'framework') this.explained.push([node, 'entry_point']);
    else this.unexplained.push({ node, name: symbol.name });
  }

  /** Looks for the names of the unexplained ones in strings, in text files, and in code that could not be parsed. */
  rows(view: View): Rows {
    const mentions = new Mentions(this.unexplained.map(({ name }) => name));
    for (const file of view.files.values()) mentions.addFile(view, file);
    for (const file of view.texts?.values() ?? []) mentions.addTextFile(file);
    const mentioned = this.unexplained.flatMap(({ node, name }): Rows =>
      mentions.has(name) ? [[node, 'mentioned']] : [],
    );
    return [...this.explained, ...mentioned];
  }
}
