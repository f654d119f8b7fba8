import { Token } from 'cdktf';
import { hcl } from '../terraform/expression';
import { library } from '../late-require';
import { hasToken } from '../terraform/text';

const MAX_DEPTH = 200;
const TOKEN = /\$\{TfToken\[[^\]]+\]\}|-\d\.\d+e\+2\d\d/g;
const PLACEHOLDER = /kubeready_token_(\d+)_/g;

export interface ManifestText {
  /** YAML or JSON, with tokens in it. */
  readonly text: string;
  /** Its objects cannot be told at synth. */
  readonly opaque: boolean;
}

/** Terraform would compose the accents of a text. In escapes they pass unchanged. */
const isComposed = (text: string): boolean => text === text.normalize();

function jsonString(text: string): string {
  if (hasToken(text)) return hcl`jsonencode(tostring(${text}))`;
  const json = JSON.stringify(text);
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(isComposed(text) ? /[\x7f-\x9f\ufeff]/g : /[^ -~]/g, escape);
}

/** JSON in which Terraform encodes each token, so that no value can become syntax. */
function toJson(value: unknown, depth: number): string {
  if (depth > MAX_DEPTH) throw new Error(`it nests deeper than ${MAX_DEPTH} levels, or refers to itself`);
  if (typeof value === 'string') return jsonString(value);
  if (Token.isUnresolved(value)) return hcl`jsonencode(${value})`;
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`it has the number ${value}`);
  if (Array.isArray(value)) return `[${value.map((item) => toJson(item ?? null, depth + 1)).join(',')}]`;
  if (typeof value !== 'object' || value === null || value instanceof Date) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${fields.map(([key, item]) => `${jsonString(key)}:${toJson(item, depth + 1)}`).join(',')}}`;
}

/** A token that is a whole unquoted scalar keeps its Terraform type, so `replicas: ${count}` is a number. */
function encodeScalar(value: string, isPlain: boolean): string {
  if (!isPlain || value.match(TOKEN)?.[0] !== value) return jsonString(value);
  return hcl`jsonencode(${Token.isUnresolved(Number(value)) ? Number(value) : value})`;
}

/** Rewrites just the scalars that hold tokens. The provider parses the rest, as it does for any text. */
function protectScalars(source: string): ManifestText {
  const { parseAllDocuments, visit } = library('yaml');
  const tokens: string[] = [];
  const plain = source.replace(TOKEN, (token) =>
    hasToken(token) ? `kubeready_token_${tokens.push(token) - 1}_` : token,
  );
  const restore = (text: string): string =>
    text.replace(PLACEHOLDER, (_, index: string) => tokens[Number(index)]);

  let [text, done, opaque] = ['', 0, false];
  for (const document of parseAllDocuments(plain, { schema: 'failsafe', logLevel: 'error' })) {
    const [error] = document.errors;
    if (error) throw new Error(`its YAML is not valid at line ${error.linePos?.[0].line} (${error.code})`);
    visit(document, {
      Scalar(_, { value, range, type }, ancestors) {
        const scalar = restore(String(value));
        if (!hasToken(scalar) && isComposed(scalar)) return;
        // A token in place of a whole document is YAML itself, such as `Fn.file`.
        const isDocument = ancestors.length === 1;
        opaque ||= isDocument;
        const [start, end] = range!;
        const ending = /\n*$/.exec(plain.slice(start, end))![0];
        text +=
          plain.slice(done, start) +
          (isDocument ? restore(plain.slice(start, end)) : encodeScalar(scalar, type === 'PLAIN') + ending);
        done = end;
      },
    });
  }
  // What tokens are left are in comments.
  return { text: (text + plain.slice(done)).replace(PLACEHOLDER, ''), opaque };
}

/** The text for `kubeready_manifest` from YAML, an object or a list of either. Throws a reason. */
export function manifestText(manifest: unknown): ManifestText {
  if (typeof manifest === 'string') {
    const text = manifest.replace(/^\uFEFF/gm, '').replace(/\r\n?/g, '\n');
    return hasToken(text) || !isComposed(text) ? protectScalars(text) : { text, opaque: false };
  }
  if (typeof manifest !== 'object' || manifest === null) throw new Error(`it is ${String(manifest)}`);
  if (Token.isUnresolved(manifest)) return { text: toJson(manifest, 0), opaque: true };
  if (!Array.isArray(manifest)) return { text: toJson(manifest, 0), opaque: false };
  const parts = manifest.map(manifestText);
  const documents = parts.map(({ text }) => (text.endsWith('\n') ? text : `${text}\n`));
  return { text: documents.join('---\n'), opaque: parts.some(({ opaque }) => opaque) };
}
