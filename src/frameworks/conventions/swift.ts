import { anyOf, type Convention } from './convention.js';

export const SWIFT: readonly Convention[] = [
  // Xcode, and the system's Shortcuts and widgets, find these in the built program.
  {
    is: 'type',
    base: anyOf('(?:Preview|AppShortcuts|LibraryContent)Provider \\w+Intent App(?:Entity|Enum|IntentsPackage)'),
  },
];
