// What the stubs cannot say about Kotlin's types. Its numbers are Java's boxed ones, since they may be null.
import type { StandardTypes } from '../../../resolve/rules.js';
import { standardTypes as java } from '../standard-types.js';

const BOXES = {
  byte: 'Byte',
  short: 'Short',
  char: 'Character',
  int: 'Integer',
  long: 'Long',
  float: 'Float',
  double: 'Double',
  boolean: 'Boolean',
};

export const standardTypes: StandardTypes = {
  root: 'Object',
  literals: {
    string: 'String',
    char: 'Character',
    integer: 'Integer',
    long: 'Long',
    float: 'Float',
    double: 'Double',
    boolean: 'Boolean',
  },
  void: 'Unit',
  // No number widens by itself.
  conversions: Object.fromEntries(
    Object.entries(BOXES).flatMap(([primitive, box]) => [
      [primitive, [box, ...(primitive === 'char' || primitive === 'boolean' ? [] : ['Number'])]],
      [box, [primitive]],
    ]),
  ),
  constantConversions: new Map(['Long', 'long', 'Short', 'short', 'Byte', 'byte'].map((name) => [name, 25])),
  omittedSupertypes: java.omittedSupertypes ?? [],
  operators: {
    element: [
      ['iterator', 'next'],
      ['entrySet', 'iterator', 'next'],
    ],
  },
};
