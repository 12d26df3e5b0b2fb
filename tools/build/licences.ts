import fs from 'node:fs';

/** Bundling a library is distributing it, which its licence allows only together with its notice. */
export function writeLicences(inputs: readonly string[], outdir: string, further: readonly string[] = []): void {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8')) as Record<
      string,
      string
    >;
    const file = fs.readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
  });
  fs.writeFileSync(`${outdir}/THIRD_PARTY_LICENSES.txt`, [...notices, ...further].join(`\n${'-'.repeat(80)}\n\n`));
}
