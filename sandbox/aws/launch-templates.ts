import type { Moto } from './moto';
import { buildXml, parseXml } from './xml';

interface List<Item> {
  item?: Item[];
}

interface Answer {
  readonly launchTemplates?: List<{ launchTemplateId: string; tagSet?: List<object> }>;
  readonly launchTemplateVersionSet?: List<{
    launchTemplateData: { tagSpecificationSet?: List<{ resourceType: string }> };
  }>;
}

/**
 * Corrects what moto says of a launch template's own tags, over which no plan would settle. It reports them
 * as they first were, and again as part of the template's data.
 */
export async function withTrueTags(
  moto: Moto,
  region: string,
  action: string,
  text: string,
): Promise<string> {
  const answer = parseXml<Answer>(text);
  for (const template of answer.launchTemplates?.item ?? []) {
    const filter = { 'Filter.1.Name': 'resource-id', 'Filter.1.Value.1': template.launchTemplateId };
    template.tagSet = (
      await moto.query<{ tagSet: List<object> }>(region, 'ec2', 'DescribeTags', filter)
    ).tagSet;
  }
  for (const { launchTemplateData } of answer.launchTemplateVersionSet?.item ?? []) {
    const list = launchTemplateData.tagSpecificationSet;
    if (list) list.item = list.item?.filter(({ resourceType }) => resourceType !== 'launch-template');
  }
  return buildXml({ [`${action}Response`]: answer });
}
