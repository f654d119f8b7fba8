import { XMLBuilder, XMLParser } from 'fast-xml-parser';

const parser = new XMLParser({
  parseTagValue: false,
  ignoreDeclaration: true,
  isArray: (name) => name === 'item' || name === 'member',
});

/** The content of the root element. */
export function parseXml<T>(text: string): T {
  return Object.values(parser.parse(text) as Record<string, T>)[0];
}

export function buildXml(document: object): string {
  return new XMLBuilder().build(document);
}

/** An answer in the query protocol of STS, IAM and Auto Scaling. */
export function queryAnswer(action: string, result: object): string {
  return buildXml({ [`${action}Response`]: { [`${action}Result`]: result } });
}
