/** As Terraform spells it. */
export const OWN_PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;

/** The first four bytes of a program, where its processor is written, and the codes of the processors. */
const FORMATS = [
  { os: 'linux', magic: '7f454c46', offset: 18, processors: { '3e00': 'amd64', b700: 'arm64' } },
  { os: 'darwin', magic: 'cffaedfe', offset: 4, processors: { '0700': 'amd64', '0c00': 'arm64' } },
] as const;

/** The platform for which a Node program was built. */
export function platformOf(file: string, program: Buffer): string {
  for (const { os, magic, offset, processors } of FORMATS) {
    const processor = (processors as Record<string, string>)[program.toString('hex', offset, offset + 2)];
    if (program.toString('hex', 0, 4) === magic && processor && program.includes('NODE_OPTIONS'))
      return `${os}_${processor}`;
  }
  throw new Error(
    `${file} is not Node for Linux or macOS on amd64 or arm64. Give --node the bin/node of a download from nodejs.org.`,
  );
}
