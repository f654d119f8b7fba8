import * as spec from '@jsii/spec';
import { code, linkTo, paragraphs, table } from './markdown';

const LIBRARY = 'cdktf-kubeready';

const isOurs = (fqn: string): boolean => fqn.startsWith(`${LIBRARY}.`);

/** Such as `eks.Cluster` for one of ours, and `Construct` for another's. */
const nameOf = (fqn: string): string =>
  isOurs(fqn) ? fqn.slice(LIBRARY.length + 1) : fqn.split('.').at(-1)!;

function typeText(type: spec.TypeReference | undefined): string {
  if (!type) return 'void';
  if (spec.isNamedTypeReference(type)) return nameOf(type.fqn);
  if (spec.isPrimitiveTypeReference(type)) return type.primitive;
  if (spec.isUnionTypeReference(type)) return type.union.types.map(typeText).join(' | ');
  if (spec.isIntersectionTypeReference(type)) return type.intersection.types.map(typeText).join(' & ');
  const element = typeText(type.collection.elementtype);
  return type.collection.kind === spec.CollectionKind.Array ? `${element}[]` : `Record<string, ${element}>`;
}

/** The named type that a type is, or is a collection of. */
function fqnIn(type: spec.TypeReference | undefined): string | undefined {
  if (spec.isCollectionTypeReference(type)) return fqnIn(type.collection.elementtype);
  return spec.isNamedTypeReference(type) ? type.fqn : undefined;
}

/** A type as code, and a link if it is, or holds, one of ours. */
function typeCell(type: spec.TypeReference | undefined, suffix = ''): string {
  const fqn = fqnIn(type);
  const text = typeText(type) + suffix;
  return fqn && isOurs(fqn) ? linkTo(nameOf(fqn), text) : code(text);
}

const meaningOf = ({ docs }: spec.Documentable): string =>
  [docs?.summary, docs?.remarks].filter(Boolean).join(' ');

/** A default that begins with a dash is a description. Any other is a value, and may go on after a dash or a comma. */
function defaultOf({ optional, docs }: spec.Property): string {
  if (!optional) return '**required**';
  const text = docs?.default ?? '- none';
  if (text.startsWith('- ')) return text.slice(2);
  const [, value = text, remark = ''] = /^(.*?)((?: - |, ).*)$/s.exec(text) ?? [];
  return code(value) + remark.replace(/^ - /, ': ');
}

function callRow(name: string, call: spec.Callable, returns: string): string[] {
  const { parameters = [] } = call;
  const list = parameters.map(
    ({ name, type, optional, variadic }) =>
      `${variadic ? '...' : ''}${name}${optional ? '?' : ''}: ${typeCell(type, variadic ? '[]' : '')}`,
  );
  const notes = parameters
    .filter(meaningOf)
    .map((parameter) => `${code(parameter.name)}: ${meaningOf(parameter)}`);
  return [`${code(name)}(${list.join(', ')})`, returns, [meaningOf(call), ...notes].join(' ')];
}

function membersOf(type: spec.ClassType | spec.InterfaceType): string[] {
  const properties = (type.properties ?? []).filter((property) => !property.protected);
  if (spec.isInterfaceType(type) && type.datatype) {
    const sorted = properties.toSorted((a, b) => Number(a.optional ?? 0) - Number(b.optional ?? 0));
    const rows = sorted.map((one) => [code(one.name), typeCell(one.type), defaultOf(one), meaningOf(one)]);
    return [table(['Prop', 'Type', 'Default', 'Meaning'], rows)];
  }
  const qualified = (member: spec.Method | spec.Property): string =>
    member.static ? `${type.name}.${member.name}` : member.name;
  const initializer = spec.isClassType(type) && !type.abstract ? type.initializer : undefined;
  const calls = [
    ...(initializer && !initializer.protected ? [callRow(`new ${type.name}`, initializer, '')] : []),
    ...(type.methods ?? [])
      .filter((method) => !method.protected)
      .map((method) =>
        callRow(qualified(method), method, method.returns ? typeCell(method.returns.type) : ''),
      ),
  ];
  const rows = properties.map((one) => [
    code(qualified(one) + (one.optional ? '?' : '')),
    typeCell(one.type),
    meaningOf(one),
  ]);
  return [table(['Call', 'Returns', 'Meaning'], calls), table(['Property', 'Type', 'Meaning'], rows)];
}

function section(type: spec.Type): string {
  const head = [`### ${code(nameOf(type.fqn))}`, type.docs?.summary, type.docs?.remarks];
  if (spec.isEnumType(type)) {
    return paragraphs(
      ...head,
      table(
        ['Member', 'Meaning'],
        type.members.map((one) => [code(one.name), meaningOf(one)]),
      ),
    );
  }
  const parents = [...(spec.isClassType(type) && type.base ? [type.base] : []), ...(type.interfaces ?? [])];
  const inherits =
    parents.length > 0 && `It has all of ${parents.map((fqn) => typeCell({ fqn })).join(' and ')}.`;
  return paragraphs(...head, inherits, ...membersOf(type));
}

export function apiPage(assembly: spec.Assembly): string {
  const types = Object.values(assembly.types ?? {}).sort((a, b) => a.kind.localeCompare(b.kind, 'en'));
  const modules = [...new Set(types.map(({ namespace = '' }) => namespace))].sort().map((name) => ({
    title: name ? `The ${name} module` : 'Shared by all clusters',
    members: types.filter(({ namespace = '' }) => namespace === name),
  }));
  const classes = modules.map(({ title, members }) => [
    title,
    members
      .filter(spec.isClassType)
      .map(({ fqn }) => linkTo(nameOf(fqn)))
      .join(', '),
  ]);
  return paragraphs(
    '# API reference',
    "`npm run docs` writes this page from the library's jsii assembly. For other languages, see [Languages](languages.md).",
    table(['Module', 'Classes'], classes),
    ...modules.flatMap(({ title, members }) => [`## ${title}`, ...members.map(section)]),
  );
}
