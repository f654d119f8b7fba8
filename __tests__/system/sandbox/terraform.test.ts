import { TerraformOutput, TerraformResource } from 'cdktf';
import { Project } from '../../support/project';

test.each(['terraform', 'tofu'] as const)('%s applies a stack, and then a change to it', async (engine) => {
  const project = new Project({ engine });
  const synth = (input: string) =>
    project.synth((stack) => {
      const data = new TerraformResource(stack, 'it', { terraformResourceType: 'terraform_data' });
      data.addOverride('input', input);
      new TerraformOutput(stack, 'value', { value: data.getStringAttribute('output') });
    });

  await synth('one');
  expect((await project.terraform.converge()).changes).toEqual({ 'terraform_data.it': 'create' });
  await synth('two');
  expect((await project.terraform.converge()).changes).toEqual({ 'terraform_data.it': 'update' });
  expect(await project.terraform.outputs()).toEqual({ value: 'two' });
});

test('a stack that never settles does not pass for converged', async () => {
  const project = new Project();
  await project.write({ 'main.tf': 'resource "terraform_data" "it" { input = uuid() }' });

  await expect(project.terraform.converge()).rejects.toThrow('The plan after the apply is not empty');
});

test('a provider that the sandbox lacks is not fetched from a registry', async () => {
  const project = new Project();

  await expect(project.write({ 'main.tf': 'resource "random_id" "it" {}' })).rejects.toThrow(
    /does not\s+offer\s+a\s+Terraform\s+provider\s+registry/,
  );
});
