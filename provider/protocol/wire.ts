import { messageOf, Problem, type Path } from '../problem';
import type { Attributes, Schema, Type } from './schema';

const SEVERITY = { error: 1, warning: 2 };
const NESTING = { single: 1, list: 2 };

export function pathMessage(path: Path): object {
  return { steps: path.map((step) => (typeof step === 'number' ? { index: step } : { name: step })) };
}

export function warningMessage(summary: string, detail: string): object {
  return { severity: SEVERITY.warning, summary, detail };
}

export function errorMessage(error: unknown): object {
  const { summary, detail, path } =
    error instanceof Problem ? error : new Problem('The provider failed unexpectedly', messageOf(error));
  return { severity: SEVERITY.error, summary, detail, attribute: path && pathMessage(path) };
}

function nestingOf(type: Type): number {
  return type[0] === 'list' ? NESTING.list : NESTING.single;
}

function attributeMessages(attributes: Attributes, parentWriteOnly?: boolean): object[] {
  return Object.entries(attributes).map(([name, { type, nested, ...rest }]) => {
    const writeOnly = parentWriteOnly ?? rest.writeOnly;
    return {
      ...rest,
      name,
      writeOnly,
      optional: rest.optional ?? (!rest.required && !rest.computed),
      ...(nested
        ? { nestedType: { nesting: nestingOf(type), attributes: attributeMessages(nested, writeOnly) } }
        : { type: Buffer.from(JSON.stringify(type)) }),
    };
  });
}

function blockMessage(description: string, members: Attributes): object {
  const entries = Object.entries(members);
  return {
    description,
    attributes: attributeMessages(Object.fromEntries(entries.filter(([, { block }]) => !block))),
    blocks: entries.flatMap(([name, { block, type, nested, description }]) =>
      block ? { ...block, name, nesting: nestingOf(type), block: blockMessage(description, nested!) } : [],
    ),
  };
}

export function schemaMessage({ version, description, attributes }: Schema): object {
  return { version, block: blockMessage(description, attributes) };
}

export function schemaMessages(types: Readonly<Record<string, { readonly schema: Schema }>>): object {
  return Object.fromEntries(Object.entries(types).map(([name, { schema }]) => [name, schemaMessage(schema)]));
}
