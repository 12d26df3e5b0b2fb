import fc from 'fast-check';

/** What the calls read. Each tree has them, and a marker as the MCP server `docs`. */
export const FIXTURES = Object.fromEntries(
  `src/a.ts src/gen/b.ts .env .env.example api/.env api/.env.local api/src/c.ts secrets/k.pem api/secrets/k.pem
   docs/x.md docs/deep/y.md api/docs/z.md build/out.js`
    .split(/\s+/)
    .map((path) => [path, 'x\n']),
);

/** Each write makes a new file, since some tools refuse to replace one that they have not read. */
const NEW_FILES = `src/new.ts src/deep/new.ts src/gen/new.ts api/src/new.ts api/new.md docs/new.md build/new.js
  secrets/new.pem api/secrets/new.pem new.lock src/.env package.json .vscode/new.json new.txt`.split(/\s+/);

/** Harmless: the tree has no remote and no Makefile, and `deploy` and `task` do not exist. */
const COMMANDS =
  `git push|git push origin main|git push --force|git  push origin|git "push" origin|git -C . push|git pushd
  git tag v1|git commit -m x|git commit -m "git push"|git add src|git status|/usr/bin/git push origin
  make|make test|make test -j2|makeinfo x|deploy|deploy prod|deploy "prod"|./deploy prod|task test|task build:web
  task build --all|touch a|touch a b|touch src/t.ts|touch src/gen/t.ts|mkdir -p d|rm -f a|cp .env c|ls|echo hi
  cat src/a.ts|cat .env|head secrets/k.pem|grep x docs/x.md`.split(/\||\n */);

/** `A` and `B` are commands. */
const FORMS = [
  ...'A && B|A && B|A; B|A\nB|(A)|FOO=1 A|NODE_ENV=test A|timeout 5 A|nohup A|env A|time A|command A'.split('|'),
  ..."sh -c 'A'|bash -c 'A && B'|deploy $(A)|A > out.txt|A 2>&1|A > /dev/null|cd . && A|A # B".split('|'),
  'A || B',
  'A | B',
  'A 2>&1 | head -5',
  'if true; then A; fi',
];

const command = fc.constantFrom(...COMMANDS);
const compound = fc
  .tuple(fc.constantFrom(...FORMS), command, command)
  .map(([form, a, b]) => form.replace(/\b[AB]\b/g, (slot) => (slot === 'A' ? a : b)));

/** As `agentlint can` takes them. */
export const CALLS = {
  simple: command.map((line) => `run ${line}`),
  compound: compound.map((line) => `run ${line}`),
  read: fc.constantFrom(...Object.keys(FIXTURES)).map((path) => `read ${path}`),
  write: fc.constantFrom(...NEW_FILES).map((path) => `write ${path}`),
  call: fc.constant('call docs/ping'),
};
