// Declares members that are not written in the file.
import { Flag, type Declaration, type DeclarationKind, type TypeRef } from '../../../../facts/model.js';
import { createParameter } from '../../../../syntax/declarations.js';
import type { JavaBuilder } from '../builder.js';
import type { Annotations } from './annotations.js';

/** A field or a parameter. */
export interface Typed {
  name: string;
  type: TypeRef | undefined;
  typeText: string;
}

/** What an accessor or a builder's method is written for. */
export interface Property extends Typed {
  field?: Declaration;
  annotations?: Annotations;
}

export interface MemberSpec {
  kind?: DeclarationKind;
  name: string;
  flags: number;
  parameters?: readonly Typed[];
  result?: Omit<Typed, 'name'>;
  /** The field that its uses belong to. */
  field?: Declaration | undefined;
}

/** Adds to one type. */
export class GeneratedMembers {
  /** As Lombok does, a written method keeps out any other of its name that takes as many arguments. */
  private readonly written: ReadonlySet<string>;

  constructor(
    readonly builder: JavaBuilder,
    readonly owner: Declaration,
  ) {
    const methods = this.members().filter(({ kind }) => kind === 'method');
    this.written = new Set(methods.map(({ name, parameters }) => `${name.toLowerCase()} ${parameters.length}`));
  }

  /** An instance of the type, or of the subtype that a member is called on. */
  get self(): Omit<Typed, 'name'> {
    return { type: { kind: 'self', scope: this.owner.index }, typeText: this.owner.name };
  }

  members(): Declaration[] {
    return this.builder.declarations.slice(this.owner.index).filter(({ parent }) => parent === this.owner.index);
  }

  named(path: readonly string[]): Omit<Typed, 'name'> {
    return { type: { kind: 'named', path: [...path], args: [], scope: this.owner.index }, typeText: path.join('.') };
  }

  add({ kind = 'method', name, flags, parameters = [], result, field }: MemberSpec): Declaration | undefined {
    if (kind === 'method' && this.written.has(`${name.toLowerCase()} ${parameters.length}`)) return undefined;
    const { nameAt } = field ?? this.owner;
    const span = { start: nameAt, end: nameAt };
    const declaration = this.builder.declare({
      kind,
      span,
      name,
      flags: flags | Flag.Implicit,
      parent: this.owner.index,
    });
    const list = parameters.map((parameter) => `${parameter.typeText} ${parameter.name}`).join(', ');
    return Object.assign(declaration, result && { type: result.type, typeText: result.typeText }, {
      primary: (field ?? declaration).index,
      signature: `${name}(${list})`,
      parameters: parameters.map(({ name, type, typeText }) => createParameter(name, { type, typeText })),
    });
  }
}
