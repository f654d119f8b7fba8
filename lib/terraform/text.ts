import { Fn, Token } from 'cdktf';

const STRING_TOKEN = /(\$\{TfToken\[[^\]]+\]\})/;
const NUMBER_TOKEN = /-\d\.\d+e\+2\d\d/g;

/** Cuts a string at its tokens: plain text has the even places, and one string token each odd place. */
export function splitTokens(text: string): string[] {
  return text
    .replace(NUMBER_TOKEN, (match) =>
      Token.isUnresolved(Number(match)) ? Fn.tostring(Number(match)) : match,
    )
    .split(STRING_TOKEN);
}

/** Whether a string holds a token. Unlike `Token.isUnresolved`, it sees a number token that was interpolated. */
export function hasToken(text: string): boolean {
  return (
    STRING_TOKEN.test(text) ||
    (text.match(NUMBER_TOKEN) ?? []).some((match) => Token.isUnresolved(Number(match)))
  );
}

/** Rewrites the tokens of a string and leaves its plain text alone. */
export function mapTokens(text: string, rewrite: (token: string) => string): string {
  return splitTokens(text)
    .map((part, index) => (index % 2 ? rewrite(part) : part))
    .join('');
}
