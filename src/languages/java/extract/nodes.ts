// Questions about the shape of Java syntax nodes. Nothing here reports a fact.
import { exitTestFor } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

export const isAnnotation = ({ type }: SyntaxNode): boolean => type === 'marker_annotation' || type === 'annotation';

export const alwaysExits = exitTestFor('block');
