// A fixture is one string of code, in which comments say what LoreGrep must answer. Each `//- path` line starts a
// file, and a marker stands directly before the name that it is about.
//
//   /*def*/          A declaration. Its calls must be exactly those that are marked with the same label, as in
//                    `/*def a*/` and `/*call a*/`.
//   /*call*/         A call that resolves to it.
//   /*dispatch*/     A call that may reach it through an override.
//   /*maybe*/        A call that may mean it, since the receiver or the overload is not known.
//   /*ref*/          A use that is not a call. If one is marked, all must be.
//   /*subtype*/      A direct subtype of it. If one is marked, all must be.
//   /*base*/         A direct supertype of it, and /*member*/ one of its members. If one is marked, all must be.
//   /*method*/       A call that counts as that of a method, and /*function*/ one that does not.
//   /*type Box<A>*/  The type of a name, or of the result of its call. After the `(` of a call: of the first argument.
//   /*id A.b(int)*/  A declaration's id, without its path.
//   /*named a::b*/   The one declaration that this name means when it is given to a tool.
//   /*dead*/         A declaration that is reported as dead code, and /*live*/ one that is not. With the label `public`,
//                    public symbols are judged too.
//   /*unused*/       An import that is reported as unused, /*unresolved*/ as unresolved, and /*fine*/ as neither. If one
//                    is marked, all that are reported must be.
//   /*from a/b.ts*/  The file or folder that the import on this line leads to, or `external`.
//   /*apart a/b.go*/ This file is not even searched for imports of that one. With /*importer a/b.go*/ it imports that one.
//   /*broken*/       A use that an edit broke. `//- path (before)` gives a file's text before the edit, and
//                    `«old|new»` an edit in place.
//   /*sought*/       The one declaration whose references are listed. Each other place of its name has /*is ROLE*/, with a
//                    `?` if it is only possible, or the kind of its mention, or `other` for a namesake.
//   /*rename b*/     A declaration whose rename to `b` is certain, and edits just the names that have /*edit*/. With
//                    /*unsure b*/ it is not certain, and with /*refused b*/ it is refused. /*moves B.java*/: its file moves.
import { parseFixture } from '../support/fixture.js';

const ROLES = `def call dispatch maybe ref subtype base member method function type id named dead live unused unresolved
  fine from apart importer broken sought is rename edit unsure refused moves`.split(/\s+/);
const MARKER = new RegExp(`/\\*(${ROLES.join('|')})(?: (.+?))?\\*/`);
const EDIT = /«(.*?)\|(.*?)»/gs;
const BEFORE = ' (before)';

/** Takes the markers out of the files, and says where each stood. Code before the first `//- path` goes to `firstPath`. */
export function readMarkers(text: string, firstPath = '') {
  const [, indent, startsFile] = /^\n*( *)(\/\/- )?/.exec(text);
  const fixture = startsFile ? text : `${indent}//- ${firstPath}\n${text.replace(/^\n+/, '')}`;
  const files = {};
  const before = {};
  const marks = [];
  for (const [path, marked] of Object.entries(parseFixture(fixture))) {
    let content = marked.replace(EDIT, '$2');
    if (content !== marked) before[path] = marked.replace(EDIT, '$1').replace(new RegExp(MARKER, 'g'), '');
    for (let found; (found = MARKER.exec(content));) {
      content = content.replace(MARKER, '');
      const lines = content.slice(0, found.index).split('\n');
      const place = `${path}:${lines.length}:${lines.at(-1).length + 1}`;
      marks.push({ role: found[1], label: found[2] ?? '', path, at: found.index, line: lines.length, place });
    }
    if (path.endsWith(BEFORE)) before[path.slice(0, -BEFORE.length)] = content;
    else files[path] = content;
  }
  return { files, marks, filesBefore: Object.keys(before).length ? { ...files, ...before } : undefined };
}
