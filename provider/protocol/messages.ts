import { MessageType, RepeatType, ScalarType, type PartialFieldInfo } from '@protobuf-ts/runtime';

/**
 * The part of plugin protocol 6 that we speak. A field is `[number, type]`, where `T[]` repeats and
 * `{T}` maps strings to `T`. Fields that are left out here are skipped when they arrive.
 */
type Message = Record<string, readonly [number, string]>;

const VALUE = 'DynamicValue';
const DIAGNOSTICS = 'Diagnostic[]';

const SHARED: Record<string, Message> = {
  DynamicValue: { msgpack: [1, 'bytes'] },
  RawState: { json: [1, 'bytes'] },
  Diagnostic: {
    severity: [1, 'int32'],
    summary: [2, 'string'],
    detail: [3, 'string'],
    attribute: [4, 'Path'],
  },
  Path: { steps: [1, 'Step[]'] },
  Step: { name: [1, 'string'], index: [3, 'int64'] },
  Schema: { version: [1, 'int32'], block: [2, 'Block'] },
  Block: { attributes: [2, 'Attribute[]'], blocks: [3, 'NestedBlock[]'], description: [4, 'string'] },
  NestedBlock: {
    name: [1, 'string'],
    block: [2, 'Block'],
    nesting: [3, 'int32'],
    minItems: [4, 'int32'],
    maxItems: [5, 'int32'],
  },
  Attribute: {
    name: [1, 'string'],
    type: [2, 'bytes'],
    description: [3, 'string'],
    required: [4, 'bool'],
    optional: [5, 'bool'],
    computed: [6, 'bool'],
    sensitive: [7, 'bool'],
    nestedType: [10, 'NestedType'],
    writeOnly: [11, 'bool'],
  },
  NestedType: { attributes: [1, 'Attribute[]'], nesting: [3, 'int32'] },
  Capabilities: { getProviderSchemaOptional: [2, 'bool'] },
  Imported: { typeName: [1, 'string'], state: [2, VALUE] },
};

const typeName = [1, 'string'] as const;
const typedConfig: Message = { typeName, config: [2, VALUE] };
const onlyDiagnostics: Message = { diagnostics: [1, DIAGNOSTICS] };

/** Each call's request and response. */
const CALLS = {
  GetProviderSchema: [
    {},
    {
      provider: [1, 'Schema'],
      resources: [2, '{Schema}'],
      diagnostics: [4, DIAGNOSTICS],
      capabilities: [6, 'Capabilities'],
      ephemeralResources: [8, '{Schema}'],
    },
  ],
  GetResourceIdentitySchemas: [{}, {}],
  GetFunctions: [{}, {}],
  ValidateProviderConfig: [{}, {}],
  ValidateResourceConfig: [typedConfig, onlyDiagnostics],
  ValidateEphemeralResourceConfig: [{}, {}],
  ConfigureProvider: [{ config: [2, VALUE] }, onlyDiagnostics],
  UpgradeResourceState: [
    { typeName, version: [2, 'int32'], rawState: [3, 'RawState'] },
    { state: [1, VALUE], diagnostics: [2, DIAGNOSTICS] },
  ],
  ReadResource: [
    { typeName, state: [2, VALUE] },
    { state: [1, VALUE], diagnostics: [2, DIAGNOSTICS] },
  ],
  PlanResourceChange: [
    { typeName, prior: [2, VALUE], config: [4, VALUE] },
    { state: [1, VALUE], replace: [2, 'Path[]'], diagnostics: [4, DIAGNOSTICS] },
  ],
  ApplyResourceChange: [
    { typeName, prior: [2, VALUE], planned: [3, VALUE], config: [4, VALUE] },
    { state: [1, VALUE], diagnostics: [3, DIAGNOSTICS], legacy: [4, 'bool'] },
  ],
  ImportResourceState: [
    { typeName, id: [2, 'string'] },
    { imported: [1, 'Imported[]'], diagnostics: [2, DIAGNOSTICS] },
  ],
  OpenEphemeralResource: [typedConfig, { ...onlyDiagnostics, result: [3, VALUE], handle: [4, 'string'] }],
  CloseEphemeralResource: [{ handle: [2, 'string'] }, onlyDiagnostics],
  StopProvider: [{}, {}],
  Shutdown: [{}, {}],
} satisfies Record<string, [Message, Message]>;

export type Call = keyof typeof CALLS;

const SCALARS: Partial<Record<string, ScalarType>> = {
  bool: ScalarType.BOOL,
  bytes: ScalarType.BYTES,
  int32: ScalarType.INT32,
  string: ScalarType.STRING,
};

function field([name, [no, type]]: [string, readonly [number, string]]): PartialFieldInfo {
  // The only int64 is a list index, which must be sent even when it is 0.
  if (type === 'int64') return { no, name, kind: 'scalar', T: ScalarType.INT64, opt: true };
  const scalar = SCALARS[type];
  if (scalar) return { no, name, kind: 'scalar', T: scalar };
  const message = { kind: 'message', T: () => shared[type.replace(/\W/g, '')] } as const;
  if (type.startsWith('{')) return { no, name, kind: 'map', K: ScalarType.STRING, V: message };
  if (type.endsWith('[]')) return { no, name, ...message, repeat: RepeatType.UNPACKED };
  return { no, name, ...message };
}

const typeOf = (name: string, fields: Message): MessageType<object> =>
  new MessageType(name, Object.entries(fields).map(field));

const shared = Object.fromEntries(
  Object.entries(SHARED).map(([name, fields]) => [name, typeOf(name, fields)]),
);

export interface Method {
  readonly call: Call;
  readonly path: string;
  readonly decode: (request: Buffer) => object;
  readonly encode: (response: object) => Buffer;
}

export const METHODS: readonly Method[] = (Object.keys(CALLS) as Call[]).map((call) => {
  const [request, response] = CALLS[call].map((fields) => typeOf(call, fields));
  return {
    call,
    path: `/${call === 'Shutdown' ? 'plugin.GRPCController' : 'tfplugin6.Provider'}/${call}`,
    decode: (bytes) => request.fromBinary(bytes),
    encode: (message) => Buffer.from(response.toBinary(response.create(message))),
  };
});
