import { hcl } from '../../terraform/expression';
import { hasToken, mapTokens } from '../../terraform/text';
import { each, isLate, loop, matches, plain, type Collection, type List } from './late';

/** Input that cannot become user data. The message lacks only whose input it was. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** A value for a message: short, and without the password of a URL. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  const text = mapTokens(value, () => '<token>').replace(/^(\s*\w+:\/\/)?[^/:@]*:.*@/s, '$1***@');
  return JSON.stringify(text.length > 100 ? `${text.slice(0, 100)}...` : text);
}

/** What a piece of text must look like. Text that passes has no quote, space or control character. */
export interface Rule {
  readonly must: RegExp;
  readonly mustNot?: RegExp;
  readonly fix: string;
}

export interface Check {
  readonly condition: string;
  readonly message: string;
}

/** Refuses bad values at once, and collects conditions for those that only Terraform will know. */
export class Checks {
  public readonly late: Check[] = [];

  public text(prop: string, text: string, { must, mustNot, fix }: Rule): string {
    if (!hasToken(text)) {
      return must.test(text) && !mustNot?.test(text) ? text : refuse(`${prop} is ${show(text)}. ${fix}`);
    }
    const condition = mustNot
      ? hcl`(${matches(text, must)} && !${matches(text, mustNot)})`
      : matches(text, must);
    this.require(condition, `${prop} is not valid. ${fix}`);
    return plain(text);
  }

  /** Messages leave late values out: Terraform prints them, unless they are sensitive. */
  public require(condition: string, message: string): void {
    this.late.push({ condition, message });
  }

  /** Like `each`, and what `map` checks is checked for every item of a late collection. */
  public each<T, R>(name: string, collection: Collection<T>, map: (item: T, key: string) => R): List<R> {
    const before = this.late.length;
    const result = each(name, collection, map);
    if (isLate(collection)) {
      for (const { condition, message } of this.late.splice(before)) {
        this.require(hcl`alltrue(${loop(name, collection, condition)})`, message);
      }
    }
    return result;
  }
}
