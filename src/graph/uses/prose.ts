// Tells text for people, and lists that tools write, from the templates and configuration that may use a symbol.
import type { TextFile } from '../../workspace/view.js';

const PROSE =
  /\.(?:md|markdown|rst|adoc|asciidoc|org|tex|po|pot|mo|lock|sum|log|map|patch|diff)$|[.-]lock\.(?:json|yaml)$|(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|README|CHANGE(?:S|LOG)|NEWS|HISTORY|METADATA|RECORD)(?:[-.][\w.-]*)?$/;
const PLAIN_TEXT = /\.txt$/;
const TEMPLATE_MARK = /\{[{%]|\$\{/;

export const mayUseCode = ({ path, kind }: TextFile): boolean => kind !== 'text' || !PROSE.test(path);

/** A `.txt` file may be the template of an email. */
export const isProse = (path: string, line: string): boolean =>
  PROSE.test(path) || (PLAIN_TEXT.test(path) && !TEMPLATE_MARK.test(line));
