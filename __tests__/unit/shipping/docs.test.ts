import * as fs from 'node:fs';
import * as path from 'node:path';
import ts from 'typescript';
import { PROJECT_ROOT } from '../../../sandbox/tools';
import { allPages, codeBlocks, quotedErrors, readPage } from '../../support/docs';

/** Type-checks blocks against the built package, each as a module of its own, in one compiler run. */
function typeErrors(blocks: ReturnType<typeof codeBlocks>) {
  const files = new Map(blocks.map((block, index) => [path.join(PROJECT_ROOT, `block-${index}.ts`), block]));
  const globals = path.join(PROJECT_ROOT, 'block-globals.d.ts');
  const options: ts.CompilerOptions = {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    lib: ['lib.es2022.d.ts'],
    module: ts.ModuleKind.Node16,
    esModuleInterop: true,
    skipLibCheck: true,
    types: ['node'],
  };
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.readFile = (file) =>
    file === globals
      ? "declare const stack: import('cdktf').TerraformStack;"
      : (files.get(file)?.code ?? ts.sys.readFile(file));
  const program = ts.createProgram([globals, ...files.keys()], options, host);
  return [...files].flatMap(([file, { page, line }]) => {
    const source = program.getSourceFile(file)!;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ start = 0, messageText }) =>
        `${page}:${line + source.getLineAndCharacterOfPosition(start).line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
  });
}

test('every ts block in the docs compiles', () => {
  const blocks = allPages().flatMap((page) => codeBlocks(page, 'ts'));
  const code = "import { ExternalCluster } from 'cdktf-kubeready';\nnew ExternalCluster(stack, 'prod', {});";

  const errors = typeErrors([...blocks, { page: 'a wrong block', line: 1, code }]);

  expect(blocks.length).toBeGreaterThan(0);
  expect(errors).toEqual([expect.stringMatching(/^a wrong block:2: .*endpoints/)]);
});

test('each of our errors that the troubleshooting page quotes is in the source', () => {
  const source = ['lib', 'provider', 'cli']
    .flatMap((folder) =>
      fs.readdirSync(path.join(PROJECT_ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((file) => /\.(ts|sh)$/.test(file))
    .map(readPage)
    .join('\n');
  // `…` stands for something that the source interpolates, and a number may.
  const patternOf = (quote: string) =>
    new RegExp(quote.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/…|\d+/g, '($&|\\$\\{.*\\})'));

  const { ours } = quotedErrors();

  expect(ours.length).toBeGreaterThan(15);
  expect(ours.filter((quote) => !patternOf(quote).test(source))).toEqual([]);
});
