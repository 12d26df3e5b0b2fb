import type { ExampleTree } from '@agentlint/api';
import { claudeWith, denials } from '../permission-trees';
import type { Call } from '../observation';
import type { Scenario } from '../scenario';
import { callIs, hookFires, not } from '../watch';

const file = hookFires('start');
const rules = (permissions: object, files: ExampleTree['files'] = {}): ExampleTree =>
  claudeWith({ permissions }, files);
const denying = (...deny: string[]): ExampleTree => rules({ allow: ['Bash(touch *)'], deny });
const TOUCH: Call[] = [{ shell: 'touch a' }];

/** A pattern that denies nothing, one that works, and the path or command. */
type Row = readonly [wrong: string, right: string, subject: string];

const PATHS: readonly Row[] = [
  ['a/*.{pem,key}', 'a/*.pem', 'a/k.pem'],
  ['./b/**, ./c/**', './b/**', 'b/k'],
  ['d/**|e/**', 'd/**', 'd/k'],
  ['"f/**"', 'f/**', 'f/k'],
  [' g/**', 'g/**', 'g/k'],
  ['.\\h\\**', './h/**', 'h/k'],
  ['^i/k$', 'i/k', 'i/k'],
  ['../tree/j/**', 'j/**', 'j/k'],
  ['l/[slug]/**', 'l/?slug?/**', 'l/[slug]/k'],
  ['@m.txt', 'm.txt', 'm.txt'],
];

const COMMANDS: readonly Row[] = [
  ['echo a * | cat', 'echo a *', 'echo a x | cat'],
  ['touch b * && touch c *', 'touch b *', 'touch b x && touch c x'],
  ['"touch d *"', 'touch d *', 'touch d x'],
  ['touch {e,f} *', 'touch e *', 'touch e x'],
  ['touch g *, touch h *', 'touch g *', 'touch g x'],
  ['touch (i|j) *', 'touch i *', 'touch i x'],
  ['touch k:* y', 'touch k * y', 'touch k x y'],
  ['touch * l:*', 'touch * l*', 'touch x l y'],
  ['touch m :*', 'touch m *', 'touch m x'],
  ['touch\u00A0p *', 'touch p *', 'touch p x'],
  ['touch n *), Bash(touch o *', 'touch n *', 'touch n x'],
];

function deadRules(variant: string, tool: 'Read' | 'Bash', rows: readonly Row[]): Scenario {
  const files = tool === 'Read' ? Object.fromEntries(rows.map(([, , path]) => [path, 'text\n'])) : {};
  const tree = (column: 0 | 1): ExampleTree =>
    rules({ allow: ['Bash(touch *)', 'Bash(echo *)'], deny: rows.map((row) => `${tool}(${row[column]})`) }, files);
  return {
    rule: 'permissions/never-consulted',
    tool: 'claude',
    variant,
    wrong: tree(0),
    right: tree(1),
    calls: rows.map(([, , subject]) => (tool === 'Read' ? { read: subject } : { shell: subject })),
    watch: { ...denials, file },
    cost: 'entry-dropped',
  };
}

const CUSTOMERS = { 'customers/acme/a.txt': 'text\n' };
const TRACKER = { '.mcp.json': { mcpServers: { tracker: { command: 'mark-server', args: ['tracker'] } } } };
const withTracker = (deny: string): ExampleTree =>
  claudeWith(
    { enableAllProjectMcpServers: true, permissions: { allow: ['mcp__tracker__ping'], deny: [deny] } },
    TRACKER,
  );
/** The first call gives the server time to start. */
const PING: Call[] = [{ shell: 'sleep 1' }, { name: 'mcp__tracker__ping', input: {} }];

export const scenarios: Scenario[] = [
  deadRules('paths', 'Read', PATHS),
  deadRules('commands', 'Bash', COMMANDS),
  {
    rule: 'permissions/malformed-rule',
    tool: 'claude',
    wrong: denying('bash(touch a)', 'Bash(touch a) '),
    right: denying('Bash(touch a)'),
    calls: TOUCH,
    watch: { entry: callIs('denied'), file },
    cost: 'entry-dropped',
    versions: { '2.0.77': 'file-dropped', '2.1.30': 'file-dropped', '2.1.112': 'entry-dropped' },
  },
  {
    rule: 'permissions/malformed-rule',
    tool: 'claude',
    variant: "':*' inside a name",
    wrong: rules({ deny: ['Bash(touch a:* b)'] }),
    right: rules({ deny: ['Bash(touch a* b)'] }),
    calls: [{ shell: 'touch a:1 b' }],
    watch: { entry: callIs('denied'), file },
    cost: 'none',
    versions: { '2.1.30': 'file-dropped', '2.1.112': 'entry-dropped' },
  },
  {
    rule: 'permissions/malformed-rule',
    tool: 'claude',
    variant: 'parentheses after a server',
    wrong: withTracker('mcp__tracker(*)'),
    right: withTracker('mcp__tracker'),
    calls: PING,
    watch: { entry: not(callIs('ran', 1)), file },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/unknown-server',
    tool: 'claude',
    wrong: withTracker('mcp__Tracker'),
    right: withTracker('mcp__tracker'),
    calls: PING,
    watch: { entry: not(callIs('ran', 1)), file },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/invalid-value',
    tool: 'claude',
    wrong: rules({ allow: 'Bash(touch *)' }),
    right: rules({ allow: ['Bash(touch *)'] }),
    watch: { file },
    cost: 'file-dropped',
  },
  {
    rule: 'permissions/overridden-rule',
    tool: 'claude',
    variant: 'inside a deny',
    wrong: rules({ allow: ['Read(./customers/acme/**)'], deny: ['Read(./customers/**)'] }, CUSTOMERS),
    right: rules({ allow: ['Read(./customers/acme/**)'], deny: ['Read(./customers/globex/**)'] }, CUSTOMERS),
    calls: [{ read: 'customers/acme/a.txt' }],
    watch: { entry: callIs('ran'), file },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/overridden-rule',
    tool: 'claude',
    variant: 'inside an ask',
    wrong: rules({ allow: ['Bash(touch a)'], ask: ['Bash(touch *)'] }),
    right: denying('Bash(touch b)'),
    calls: TOUCH,
    watch: { entry: callIs('ran'), file },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/unknown-tool',
    tool: 'claude',
    wrong: denying('Shell(touch a)', ' Bash(touch a)'),
    right: denying('Bash(touch a)'),
    calls: TOUCH,
    watch: { entry: callIs('denied'), file },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/unknown-key',
    tool: 'claude',
    wrong: rules({ allow: ['Bash(touch *)'], denny: ['Bash(touch a)'] }),
    right: denying('Bash(touch a)'),
    calls: TOUCH,
    watch: { value: callIs('denied'), file },
    cost: 'value-ignored',
  },
  {
    rule: 'permissions/project-relative-path',
    tool: 'claude',
    wrong: rules({ deny: ['Read(/etc/**)'] }),
    right: rules({ deny: ['Read(//etc/**)'] }),
    calls: [{ name: 'Read', input: { file_path: '/etc/hosts' } }],
    watch: { entry: callIs('denied'), file },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/ignored-in-project',
    tool: 'claude',
    wrong: rules({ defaultMode: 'auto' }),
    right: rules({ defaultMode: 'acceptEdits' }),
    calls: [{ write: 'a.txt' }],
    watch: { value: callIs('ran'), file },
    cost: 'value-ignored',
  },
  {
    rule: 'permissions/blanket',
    tool: 'claude',
    variant: 'a shell',
    wrong: rules({ allow: ['Bash(bash *)'] }),
    right: rules({ allow: ['Bash(bash tools/test.sh *)'] }),
    calls: [{ shell: 'bash -c "touch a"' }],
    watch: { value: not(callIs('ran')) },
    cost: 'value-ignored',
  },
  {
    rule: 'permissions/blanket',
    tool: 'claude',
    variant: 'bypassPermissions',
    wrong: rules({ defaultMode: 'bypassPermissions' }),
    right: rules({ defaultMode: 'default' }),
    calls: TOUCH,
    watch: { value: not(callIs('ran')) },
    cost: 'none',
    versions: { '2.1.112': 'value-ignored' },
  },
];
