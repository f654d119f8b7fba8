import { messageOf, Problem, type Path } from '../problem';
import type { Attributes, Schema } from './schema';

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

function attributeMessages(attributes: Attributes, parentWriteOnly?: boolean): object[] {
  return Object.entries(attributes).map(([name, { type, nested, ...rest }]) => {
    const writeOnly = parentWriteOnly ?? rest.writeOnly;
    const nesting = type[0] === 'list' ? NESTING.list : NESTING.single;
    return {
      ...rest,
      name,
      writeOnly,
      optional: !rest.required && !rest.computed,
      ...(nested
        ? { nestedType: { nesting, attributes: attributeMessages(nested, writeOnly) } }
        : { type: Buffer.from(JSON.stringify(type)) }),
    };
  });
}

export function schemaMessage({ version, description, attributes }: Schema): object {
  return { version, block: { description, attributes: attributeMessages(attributes) } };
}

export function schemaMessages(types: Readonly<Record<string, { readonly schema: Schema }>>): object {
  return Object.fromEntries(Object.entries(types).map(([name, { schema }]) => [name, schemaMessage(schema)]));
}
