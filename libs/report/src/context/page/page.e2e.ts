import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeWorkspaceContexts, formatContextPage } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { CHROMIUM, FIREFOX } from '@agentlint/testing/browsers';
import puppeteer from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';

const ODD = '</script><img src=x onerror=alert(1)>';
const lines = (count) => `${'x'.repeat(99)}\n`.repeat(count);
const FILES = {
  'nx.json': {},
  'AGENTS.md': lines(20),
  'CLAUDE.md': '@AGENTS.md\n',
  '.codex/config.toml': 'project_doc_max_bytes = 5000\n',
  'agentlint.json': {
    overrides: [{ tags: ['small'], rules: { 'context/budget': ['warning', { claudeMaxTokens: 600 }] } }],
  },
  ...Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [`libs/p${String(index).padStart(3, '0')}/project.json`, {}]),
  ),
  'libs/p500/AGENTS.md': lines(60),
  'libs/p500/CLAUDE.md': '@AGENTS.md\n',
  'libs/p700/project.json': { tags: ['small', ODD] },
  'libs/p700/.claude/rules/<img src=x onerror=alert(1)>.md': lines(30),
};

const LONG = 'packages/integrations/payments/adapters/subscription-billing-webhooks';
const TEAM = {
  'agentlint.json': {
    platforms: ['claude', 'cursor'],
    rules: { 'context/budget': ['warning', { maxTokens: 90_000 }] },
  },
  'CLAUDE.md': '# Ferry\n\nPrices are in `src/gone.ts`.\n',
  'src/index.ts': '',
  '.claude/skills/release/SKILL.md': `---\nname: release\ndescription: Use to ship ${ODD}\n---\n\nGo.\n`,
  '.claude/settings.json': { permissions: { deny: ['Read(.env)'] } },
  'broken/.claude/settings.json': '{ "permissions": ',
  'huge/CLAUDE.md': lines(1100),
  'sound/project.json': {},
  [`${LONG}/project.json`]: {},
};

/** One system prefers light and the other dark. Puppeteer drives Firefox as it is released, which Playwright cannot. */
const BROWSERS = [
  ['Chromium', 'light', { executablePath: CHROMIUM, args: process.getuid?.() === 0 ? ['--no-sandbox'] : [] }],
  [
    'Firefox',
    'dark',
    {
      executablePath: FIREFOX,
      browser: 'firefox',
      extraPrefsFirefox: { 'layout.css.prefers-color-scheme.content-override': 0 },
    },
  ],
].filter(([, , { executablePath }]) => executablePath || process.env.CI);

let folder;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'agentlint-page-'));
  for (const [name, files] of Object.entries({ wide: FILES, team: TEAM })) {
    const workspace = await withTree({ files }, (cwd) => describeWorkspaceContexts({ cwd, workers: 0 }));
    writeFileSync(join(folder, `${name}.html`), formatContextPage(workspace));
  }
  writeFileSync(join(folder, 'other.html'), '<!doctype html><meta charset="utf-8"><title>Other</title>');
});
afterAll(() => rmSync(folder, { recursive: true }));
const addressOf = (name, hash = '') => pathToFileURL(join(folder, `${name}.html`)).href + hash;

it.runIf(BROWSERS.length === 0).todo('the context page, once Chromium or Firefox is on the PATH');

describe.each(BROWSERS)('the context page in %s', (browserName, scheme, options) => {
  let browser, page, mishaps;

  beforeAll(async () => {
    if (!options.executablePath)
      throw new Error(`No ${browserName} on the PATH. Under CI this test may not be skipped.`);
    browser = await puppeteer.launch({
      ...options,
      handleSIGTERM: false,
      timeout: 0,
      defaultViewport: { width: 1280, height: 700 },
    });
  });
  afterEach(async () => {
    await page.close();
    expect(mishaps).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function open(hash = '', name = 'wide') {
    page = await browser.newPage();
    mishaps = [];
    page.on('pageerror', (error) => mishaps.push(error.message));
    page.on('console', (message) => mishaps.push(message.text()));
    page.on(
      'request',
      (request) => request.url().startsWith(pathToFileURL(folder).href) || mishaps.push(request.url()),
    );
    await page.goto(addressOf(name, hash));
  }
  const soon = (read) => expect.poll(read, { timeout: 30_000 });
  const goBack = () => page.evaluate(() => void setTimeout(() => history.back()));
  const setHash = (hash) => page.evaluate((next) => void (location.hash = next), hash);
  const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
  const textOf = async (selector) => (await texts(selector))[0];
  const sectionOf = async (title) => (await texts('section')).find((text) => text.startsWith(title));
  const isVisible = (selector) => page.$eval(selector, (one) => one.checkVisibility());
  const clickCell = (label) => page.locator(`.cell[aria-label^="${label}"]`).click();
  const sortBy = (tool) => page.click(`#head button[title*="${tool}"]`);
  const filterBy = async (text) => {
    await page.$eval('#filter', (input) => (input.focus(), input.select()));
    await page.keyboard.press('Backspace');
    await page.keyboard.type(text);
  };
  const isChoiceInView = () =>
    page.$eval('#map', (map) => {
      const [cell, box] = [document.getElementById(map.getAttribute('aria-activedescendant')), map].map((one) =>
        one.getBoundingClientRect(),
      );
      return cell.top >= box.top && cell.bottom <= box.bottom + 1;
    });
  const heading = () => textOf('h2');
  const names = () => texts('[role=rowheader]');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  it('draws only the rows in view of 1,000 projects, and the rest on scrolling', async () => {
    await open();
    expect(await textOf('#count')).toBe('1,001 packages');
    expect((await names()).length).toBeLessThan(50);
    await page.$eval('#map', (map) => map.scrollTo(0, map.scrollHeight));
    await clickCell('Pi in libs/p999');
    expect(await heading()).toBe('Pi in libs/p999');
  });

  it('shows the files against the limit, with the cut and the finding of that tool alone', async () => {
    await open('#package=libs/p500&tool=codex');
    const widths = await page.$$eval('.part', (parts) => parts.map((part) => part.style.width));
    expect(widths).toEqual(['25%', '37.5%', '37.5%']);
    expect(await page.$eval('.mark', (mark) => mark.style.left)).toBe('62.5%');
    expect(await textOf('.finding')).toContain('Codex cuts this file off at line 31');
    await clickCell('Claude Code in libs/p500');
    expect(await texts('.finding')).toHaveLength(0);
  });

  it('filters by path, tag and trouble, and sorts by size', async () => {
    await open();
    await filterBy('SMALL');
    expect([await names(), await heading()]).toEqual([['libs/p700'], 'Claude Code in libs/p700']);
    expect(await textOf('.summary')).toContain('153 tokens over budget');
    await filterBy('zz');
    expect(await isVisible('#none')).toBe(true);
    await filterBy('');
    await sortBy('Claude Code');
    expect((await names()).slice(0, 2)).toEqual(['libs/p500', 'libs/p700']);
    await page.click('#troubled');
    await sortBy('Claude Code');
    expect(await names()).toEqual(['libs/p700', 'libs/p500']);
  });

  it('works by keyboard alone, and keeps the choice in view and in the address', async () => {
    await open();
    await press('/', 'p', '9', 'Enter', 'ArrowDown', 'ArrowRight');
    expect(await heading()).toBe('Codex in libs/p901');
    await page.keyboard.down('Control');
    await press('End');
    await page.keyboard.up('Control');
    await press('End', 'ArrowDown');
    expect(await heading()).toBe('Copilot in libs/p999');
    expect(await isChoiceInView()).toBe(true);
    await press('Tab', 'Enter');
    expect((await names())[0]).toBe('libs/p999');
    await page.reload();
    expect(await heading()).toBe('Copilot in libs/p999');
  });

  it('keeps the place through a sort, and the tool through a filter that matches nothing', async () => {
    await open('#package=libs/p900&tool=codex');
    await sortBy('Codex');
    expect([(await names())[0], await isChoiceInView()]).toEqual(['libs/p500', true]);
    await press('ArrowDown');
    expect(await heading()).toBe('Codex in libs/p901');
    await filterBy('zz');
    await filterBy('p7');
    expect(await heading()).toBe('Codex in libs/p700');
  });

  it('sorts by the largest context of any tool in use', async () => {
    await open();
    await page.click('#largest');
    expect((await names()).slice(0, 2)).toEqual(['libs/p500', 'libs/p700']);
  });

  it('follows the address as it changes and goes back, even to a package that is filtered out', async () => {
    await open('#package=libs/p500&tool=codex&filter=p5');
    await setHash('#package=libs/p700&tool=pi&filter=p5');
    await soon(heading).toBe('Pi in libs/p700');
    expect(await page.$eval('#filter', (input) => input.value)).toBe('');
    await goBack();
    await soon(heading).toBe('Codex in libs/p500');
    expect(await textOf('#count')).toBe('100 of 1,001 packages');
  });

  it('says so where the address names what is not on the page', async () => {
    await open('#package=huge/gone&tool=emacs', 'team');
    expect(await heading()).toBe('Claude Code in huge');
    expect(await textOf('#notice')).toMatch(/'huge\/gone' is not on this page.*'emacs' is not/);
    await clickCell('Cursor in sound');
    expect(await isVisible('#notice')).toBe(false);
  });

  it('has only the packages with problems of their own, also after Back from another page', async () => {
    await open('', 'team');
    await page.click('#troubled');
    expect(await names()).toEqual(['(workspace root)', 'broken', 'huge']);
    await page.goto(addressOf('other'));
    await goBack();
    await soon(names).toEqual(['(workspace root)', 'broken', 'huge']);
    expect(await page.$eval('#troubled', (box) => box.checked)).toBe(true);
  });

  it("shows a finding under its tool, and the root's apart from a package's own", async () => {
    await open('#package=broken&tool=claude', 'team');
    expect(await textOf('.finding.error')).toContain('broken/.claude/settings.json:1');
    expect(await sectionOf('Findings in files from outside')).toContain('src/gone.ts');
    await clickCell('Cursor in broken');
    expect(await texts('.finding.error')).toHaveLength(0);
  });

  it('names the limit and the budget that the bar has no mark for, and the tools that are not in use', async () => {
    await open('#package=huge&tool=cursor', 'team');
    expect(await textOf('.bounds')).toBe('The tool cuts a file at 102,400 bytes.');
    expect(await texts('.chosen .unused')).toHaveLength(5);
    await clickCell('Pi in huge');
    expect(await textOf('.bounds')).toContain('budget of 90,000 tokens holds only for tools in use');
  });

  it('lists what the tool has in the folder, and never calls an unmodelled list empty', async () => {
    await open('#package=.&tool=claude', 'team');
    expect(await sectionOf('Permissions')).toContain('deny Read(.env)');
    expect(await textOf('.listing')).toContain('(56 bytes)');
    await clickCell('Claude Code in sound');
    expect(await sectionOf('Skills')).toContain(`releaseUse to ship ${ODD}.claude/skills/release/SKILL.md:2`);
    expect(await sectionOf('Permissions')).toBe('Permissionsnone');
    await clickCell('Pi in sound');
    expect(await sectionOf('Permissions')).toContain('not modelled');
  });

  it('shows the last part of a long path whole at 1280 px', async () => {
    await open('', 'team');
    const isCut = (part) => page.$eval(`[title="${LONG}"] ${part}`, (span) => span.scrollWidth > span.clientWidth);
    expect([await isCut('.parent'), await isCut('.last')]).toEqual([true, false]);
  });

  it('keeps names and tags as text', async () => {
    await open('#package=libs/p700');
    expect(await textOf('#detail')).toContain(ODD);
    expect(await textOf('#detail')).toContain('rules/<img src=x onerror=alert(1)>.md');
    expect(await texts('img')).toHaveLength(0);
  });

  it(`follows the ${scheme} scheme, switches, and keeps every cell legible`, async () => {
    await open('', 'team');
    const look = () =>
      page.evaluate(() => {
        const luminance = (color) => {
          const [red, green, blue] = color.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
          return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        };
        const contrasts = [...document.querySelectorAll('.swatch')].map((swatch) => {
          const { color, backgroundColor } = getComputedStyle(swatch);
          const [low, high] = [color, backgroundColor].map(luminance).sort((a, b) => a - b);
          return (high + 0.05) / (low + 0.05);
        });
        return { isDark: luminance(getComputedStyle(document.body).backgroundColor) < 0.5, contrasts };
      });
    const { isDark, contrasts } = await look();
    expect([isDark, contrasts.length]).toEqual([scheme === 'dark', 8]);
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
    await page.click('#theme');
    const switched = await look();
    expect(switched.isDark).toBe(!isDark);
    expect(Math.min(...switched.contrasts)).toBeGreaterThan(4.5);
  });
});
