import { Token } from 'cdktf';
import type { IConstruct } from 'constructs';
import * as ipaddr from 'ipaddr.js';
import { invalid } from './errors';
import { hasToken } from './text';

/** What a string prop must look like. No pattern admits Terraform syntax, so a match needs no escaping. */
export interface Format {
  readonly pattern: RegExp;
  /** Completes the sentence "Use ...". */
  readonly rule: string;
  /** Whether letter case tells two values apart. Otherwise the value is put in lower case. */
  readonly keepCase?: boolean;
}

/** Cleans and checks the props of one construct. Tokens pass, and an absent value stays absent. */
export class Input {
  constructor(private readonly scope: IConstruct) {}

  /** The error for a value that is wrong by itself. */
  wrong(prop: string, value: unknown, rule: string): Error {
    return this.problem(`${prop} is ${JSON.stringify(value) ?? 'missing'}. Use ${rule}.`);
  }

  problem(message: string): Error {
    return invalid(this.scope, message);
  }

  required(prop: string, value: string, format: Format): string {
    if (typeof value !== 'string') throw this.wrong(prop, value, format.rule);
    if (hasToken(value)) return value.trim();
    const clean = format.keepCase ? value.trim() : value.trim().toLowerCase();
    if (!format.pattern.test(clean)) throw this.wrong(prop, value, format.rule);
    return clean;
  }

  optional(prop: string, value: string | undefined, format: Format): string | undefined {
    return value === undefined ? undefined : this.required(prop, value, format);
  }

  /** Checks each item, and drops repeats. */
  list(prop: string, values: string[], check: (prop: string, value: string) => string): string[] {
    if (Token.isUnresolved(values)) return values;
    if (!Array.isArray(values)) throw this.wrong(prop, values, 'a list');
    return [...new Set(values.map((value, index) => check(`${prop}[${index}]`, value)))];
  }

  /** A list of strings in one format. */
  all(prop: string, values: string[], format: Format): string[] {
    return this.list(prop, values, (item, value) => this.required(item, value, format));
  }

  /** A list of members of one enum. */
  members(prop: string, values: string[], members: Record<string, string>): string[] {
    return this.list(prop, values, (item, value) => this.member(item, value, members));
  }

  integer<T extends number | undefined>(prop: string, value: T, min: number, max: number): T {
    if (value === undefined || Token.isUnresolved(value)) return value;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw this.wrong(prop, value, `a whole number from ${min} to ${max}`);
  }

  member<T extends string | undefined>(prop: string, value: T, members: Record<string, string>): T {
    if (value === undefined || Token.isUnresolved(value) || Object.values(members).includes(value))
      return value;
    throw this.wrong(prop, value, `one of ${Object.keys(members).join(', ')}`);
  }

  /** An IPv4 range with no host bits set. */
  cidr(prop: string, value: string): string {
    if (typeof value === 'string' && hasToken(value)) return value;
    const clean = String(value).trim();
    if (!ipaddr.IPv4.isValidCIDRFourPartDecimal(clean)) {
      throw this.wrong(prop, value, 'an IPv4 range such as "10.0.0.0/16"; a single address ends in "/32"');
    }
    const range = `${ipaddr.IPv4.networkAddressFromCIDR(clean).toString()}/${Number(clean.split('/')[1])}`;
    if (range !== clean) throw this.wrong(prop, value, `"${range}", the range that it lies in`);
    return clean;
  }

  cidrs(prop: string, values: string[]): string[] {
    return this.list(prop, values, (item, value) => this.cidr(item, value));
  }
}
