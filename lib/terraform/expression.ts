import { Token, Tokenization, type IResolvable, type IResolveContext } from 'cdktf';
import { splitTokens } from './text';

/** Terraform source, with the tokens that can be resolved only during synth left in place. */
type Source = (string | IResolvable)[];

// eslint-disable-next-line no-control-regex -- control characters end or corrupt a Terraform string
const SYNTAX = /[\x00-\x1f"$%\\{}]/g;

/** An attribute, which needs no brackets around it. */
const TRAVERSAL = /^[\w.-]+(\[\d+\][\w.-]*)*$/;

/** CDKTF's own escaping loses backslashes, `%{` and a `$` before a token. Unicode escapes survive it. */
function escapeText(plain: string): string {
  return plain.replace(SYNTAX, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function append(source: Source, piece: string | IResolvable): void {
  const last = source.at(-1);
  if (typeof piece === 'string' && typeof last === 'string') source[source.length - 1] = last + piece;
  else source.push(piece);
}

function appendToken(source: Source, token: string): void {
  for (const piece of expressions.get(token)?.source() ?? Tokenization.reverse(token)) append(source, piece);
}

function appendString(source: Source, text: string): void {
  if (expressions.has(text)) return appendToken(source, text);
  const pieces = splitTokens(text);
  if (pieces.length === 3 && pieces[0] === '' && pieces[2] === '') return appendToken(source, pieces[1]);
  pieces.forEach((piece, index) => {
    if (index % 2) return appendToken(source, piece);
    append(
      source,
      `${index === 0 ? '"' : '}'}${escapeText(piece)}${index === pieces.length - 1 ? '"' : '${'}`,
    );
  });
}

/** Takes anything that can be written in Terraform's syntax, tokens of every kind included. */
function appendValue(source: Source, value: unknown): void {
  if (typeof value === 'string') return appendString(source, value);
  if (Token.isUnresolved(value)) return append(source, Tokenization.reverse(value)[0]);
  if (typeof value !== 'object' || value === null) return append(source, JSON.stringify(value ?? null));
  const isList = Array.isArray(value);
  append(source, isList ? '[' : '{');
  Object.entries(value).forEach(([key, item], index) => {
    if (index > 0) append(source, ', ');
    if (!isList) {
      append(source, '(');
      appendString(source, key);
      append(source, ') = ');
    }
    appendValue(source, item);
  });
  append(source, isList ? ']' : '}');
}

function write(source: Source, context: IResolveContext): string {
  return source.map((piece) => (typeof piece === 'string' ? piece : writeToken(piece, context))).join('');
}

function writeValue(value: unknown, context: IResolveContext): string {
  const source: Source = [];
  appendValue(source, value);
  return write(source, context);
}

/** A token is a Terraform expression or, like a `Lazy`, a value. Only an expression minds the braces. */
function writeToken(token: IResolvable, context: IResolveContext): string {
  const resolve = (suppressBraces: boolean): unknown =>
    token.resolve(Object.assign(context, { suppressBraces }));
  const [wrapped, bare] = [resolve(false), resolve(true)];
  // This is the form of Fn.rawString, which mangles backslashes. Its toString is the text as given.
  if (typeof wrapped === 'string' && bare === `"${wrapped}"`) return writeValue(token.toString(), context);
  if (typeof bare !== 'string' || wrapped !== `\${${bare}}`) return writeValue(bare, context);
  const resolved = Token.isUnresolved(bare) ? (context.resolve(bare) as string) : bare;
  return TRAVERSAL.test(resolved) ? resolved : `(${resolved})`;
}

class Expression implements IResolvable {
  public readonly creationStack: string[] = [];
  private compiled?: Source;

  constructor(
    private readonly syntax: readonly string[],
    private readonly operands: unknown[],
  ) {}

  public resolve(context: IResolveContext): string {
    const isNested = context.suppressBraces;
    const written = write(this.source(), context);
    return isNested ? written : `\${${written}}`;
  }

  public toString(): string {
    return Token.asString(this);
  }

  /** Kept, since synth resolves everything several times and many resources may share an expression. */
  public source(): Source {
    if (this.compiled) return this.compiled;
    const source: Source = [this.syntax[0]];
    this.operands.forEach((operand, index) => {
      appendValue(source, operand);
      append(source, this.syntax[index + 1]);
    });
    return (this.compiled = source);
  }
}

const expressions = new Map<string, Expression>();

/**
 * A Terraform expression as a string token: ``hcl`upper(${text})` ``. Operands are values, never syntax.
 *
 * `Fn` has no `for`, corrupts text, and resolves each argument twice, which is exponential in the nesting.
 */
export function hcl(syntax: readonly string[], ...operands: unknown[]): string {
  const expression = new Expression(syntax, operands);
  const token = expression.toString();
  expressions.set(token, expression);
  return token;
}

/** `hcl` writes an undefined field as null, where JSON leaves it out. */
function defined(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Token.isUnresolved(value)) return value;
  if (Array.isArray(value)) return value.map(defined);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([key, field]) => [key, defined(field)]));
}

/** A JSON document that may hold tokens anywhere. */
export function json(value: unknown): string {
  return hcl`jsonencode(${defined(value)})`;
}
