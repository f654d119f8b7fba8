import { BUNDLED_SOURCE, REQUIRED_ENGINE } from '../../lib/terraform/bundle';
import { kubeready } from '../../provider/kubeready';
import type { Attribute, Attributes, Schema, Type } from '../../provider/protocol/schema';
import { code, linkTo, paragraphs, table } from './markdown';

function typeName(type: Type): string {
  if (typeof type === 'string') return type;
  return type[0] === 'object' ? 'object' : `${type[0]}(${typeName(type[1])})`;
}

function useOf({ required, computed, optional, sensitive, writeOnly }: Attribute): string {
  const presence = required ? 'required' : computed && !optional ? 'read-only' : 'optional';
  return [presence, sensitive && 'sensitive', writeOnly && 'write-only'].filter(Boolean).join(', ');
}

function rowsOf(attributes: Attributes, prefix = ''): string[][] {
  return Object.entries(attributes).flatMap(([name, attribute]) => [
    [code(prefix + name), typeName(attribute.type), useOf(attribute), attribute.description],
    ...rowsOf(attribute.nested ?? {}, `${prefix}${name}${attribute.type[0] === 'list' ? '[]' : ''}.`),
  ]);
}

const section = (title: string, { description, attributes }: Schema, note?: string): string =>
  paragraphs(
    `## ${title}`,
    description,
    note,
    table(['Attribute', 'Type', 'Use', 'Meaning'], rowsOf(attributes)),
  );

export function providerPage(): string {
  const { schema, resources, ephemeralResources } = kubeready;
  const names = [...Object.keys(resources), ...Object.keys(ephemeralResources)];
  return paragraphs(
    '# Provider reference',
    "`npm run docs` writes this page from the provider's schema.",
    `The library configures the provider by itself. For plain HCL, run \`npx kubeready mirror\`, require the source ${code(BUNDLED_SOURCE)}, and start from [the example](../examples/hcl/main.tf). It needs Terraform or OpenTofu ${code(REQUIRED_ENGINE)}.`,
    names.map((name) => linkTo(name)).join(' · '),
    section('The provider block', schema),
    ...Object.entries(resources).map(([name, resource]) => section(code(name), resource.schema as Schema)),
    ...Object.entries(ephemeralResources).map(([name, resource]) =>
      section(
        code(name),
        resource.schema,
        'It is declared with `ephemeral`, and is in neither plan nor state.',
      ),
    ),
  );
}
