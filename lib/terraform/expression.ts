import { Token, Tokenization, type IResolvable, type IResolveContext } from 'cdktf';
import { escapeText, splitTokens } from './text';

/** Anything that can be written in Terraform's syntax, tokens of every kind included. */
function source(value: unknown, context: IResolveContext): string {
  if (typeof value === 'string') return stringSource(value, context);
  if (Token.isUnresolved(value)) return tokenSource(Tokenization.reverse(value)[0], context);
  if (Array.isArray(value)) return `[${value.map((item) => source(item, context)).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  const pairs = Object.entries(value).map((pair) => pair.map((side) => source(side, context)).join(' = '));
  return `{${pairs.join(', ')}}`;
}

function stringSource(text: string, context: IResolveContext): string {
  const pieces = splitTokens(text).map((piece, index) => {
    if (index % 2 === 0) return escapeText(piece);
    return expressions.get(piece)?.write(context) ?? tokenSource(Tokenization.reverse(piece)[0], context);
  });
  if (pieces.length === 3 && pieces[0] === '' && pieces[2] === '') return pieces[1];
  return `"${pieces.map((piece, index) => (index % 2 ? `\${${piece}}` : piece)).join('')}"`;
}

/** A token is a Terraform expression or, like a `Lazy`, a value. Only an expression minds the braces. */
function tokenSource(token: IResolvable, context: IResolveContext): string {
  const resolve = (suppressBraces: boolean): unknown =>
    token.resolve(Object.assign(context, { suppressBraces }));
  const [wrapped, bare] = [resolve(false), resolve(true)];
  // The second form is that of Fn.rawString, which mangles backslashes. Its toString is the text as given.
  if (typeof wrapped === 'string' && bare === `"${wrapped}"`) return source(token.toString(), context);
  if (typeof bare !== 'string' || wrapped !== `\${${bare}}`) return source(bare, context);
  const resolved = Token.isUnresolved(bare) ? (context.resolve(bare) as string) : bare;
  return /^[\w.-]+$/.test(resolved) ? resolved : `(${resolved})`;
}

class Expression implements IResolvable {
  public readonly creationStack: string[] = [];

  constructor(
    private readonly syntax: readonly string[],
    private readonly operands: unknown[],
  ) {}

  public resolve(context: IResolveContext): string {
    const isNested = context.suppressBraces;
    const written = this.write(context);
    return isNested ? written : `\${${written}}`;
  }

  public toString(): string {
    return Token.asString(this);
  }

  public write(context: IResolveContext): string {
    return this.syntax.reduce(
      (left, right, index) => left + source(this.operands[index - 1], context) + right,
    );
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
