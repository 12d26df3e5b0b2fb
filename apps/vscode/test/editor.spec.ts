import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withHouseRules, writeTree } from '@agentlint/testing';
import { CHROMIUM } from '@agentlint/testing/browsers';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { startCodeServer } from './code-server';

const AGENT = '.claude/agents/reviewer.md';
const SCREENSHOTS = 'apps/vscode/screenshots';
const FILES = {
  ...withHouseRules(),
  'nx.json': {},
  [AGENT]: '---\ndescription: Reviews a change for mistakes. Use after each edit.\n---\n\nReview the change.\n',
  'AGENTS.md': '# Harbor\n\nTODO: say how to deploy.\n',
  'py/pyproject.toml': '[project]\nname = "tides"\nversion = "1.0.0"\n\n[tool.toolint]\n',
  'py/tides/__init__.py': '',
  'py/tides/high.py': 'def high(:\n    pass\n',
  'web/agentlint.json': '// Comments are allowed.\n{\n\n}\n',
};

let home, server, browser, page;

beforeAll(async () => {
  home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'agentlint-editor-')));
  writeTree(join(home, 'harbor'), { files: FILES });
  server = await startCodeServer(home, resolve(`agentlint-${version}.vsix`));
  const onlyLoopback = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
  browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-background-networking', '--no-proxy-server', onlyLoopback],
  });
  page = await browser.newPage({ viewport: { width: 1200, height: 700 } });
  page.setDefaultTimeout(60_000);
  await page.goto(`${server.url}/?folder=${encodeURIComponent(join(home, 'harbor'))}`);
  await page.getByRole('treeitem', { name: 'AGENTS.md' }).waitFor();
});

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') await screenshot(`failed ${task.name}`);
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

const screenshot = (name) => page.screenshot({ path: `${SCREENSHOTS}/${name}.png` });
const inEditor = (selector) => page.locator(`.editor-instance ${selector}`);
const editorText = async () => (await inEditor('.view-lines').innerText()).replaceAll('\u00a0', ' ');

async function open(path, text) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(path);
  await page
    .locator('.quick-input-list .monaco-list-row', { hasText: path.split('/').at(-1) })
    .first()
    .click();
  await expect.poll(editorText).toContain(text);
}

it('marks a mistake, and repairs it with a quick fix', async () => {
  await open(AGENT, 'Review the change.');
  await inEditor('.squiggly-error').first().waitFor();
  await page.keyboard.press('F8');
  await expect.poll(() => inEditor('.marker-widget').innerText()).toMatch(/name.*agentlint/s);
  await screenshot('squiggle');
  await page.keyboard.press('Escape');

  await page.keyboard.press('Control+.');
  await page.locator('.action-widget .monaco-list-row.focused', { hasText: 'name' }).waitFor();
  await screenshot('quick-fix');
  await page.keyboard.press('Enter');
  await expect.poll(editorText).toContain('name: reviewer');
  await expect.poll(() => inEditor('.squiggly-error').count()).toBe(0);
  // The squiggle went with the unsaved text.
  expect(fs.readFileSync(join(home, 'harbor', AGENT), 'utf8')).toBe(FILES[AGENT]);
});

it('completes keys in agentlint.json, which may have comments', async () => {
  await open('web/agentlint.json', 'Comments are allowed');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  const suggestions = async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget.visible').waitFor();
    await page.waitForTimeout(1000);
    return page.locator('.suggest-widget .monaco-list-row').allInnerTexts();
  };
  await expect.poll(async () => (await suggestions()).join()).toContain('extends');
  await screenshot('completion');
  expect(await inEditor('.squiggly-error').count()).toBe(0);
  await page.keyboard.press('Escape');
});

it('holds the Python parser', async () => {
  await open('py/tides/high.py', 'def high');
  await inEditor('[class*="squiggly-"]').first().waitFor();
  await page.keyboard.press('F8');
  await expect.poll(() => inEditor('.marker-widget').innerText()).toContain('python/syntax-error');
  await page.keyboard.press('Escape');
});

it('runs custom rules only once the workspace is trusted', async () => {
  await open('AGENTS.md', 'how to deploy');
  // A built-in finding shows that this text has been linted.
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('\n<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n');
  await inEditor('.squiggly-warning').first().waitFor();
  expect(await inEditor('.squiggly-warning').count()).toBe(1);

  await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).click();
  await page
    .getByRole('button', { name: /^Trust\b/ })
    .first()
    .click();
  await page.getByText('You trust this folder').first().waitFor();
  await page.keyboard.press('Escape');
  await open('AGENTS.md', 'how to deploy');
  await expect.poll(() => inEditor('.squiggly-warning').count()).toBe(2);
  await screenshot('trusted');
});
