import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeWorkspaceContexts, formatContextPage } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { CHROMIUM as executablePath } from '@agentlint/testing/chromium';
import { chromium } from 'playwright-core';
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
  'libs/p700/.claude/rules/<img src=x onerror=alert(1)>.md': lines(10),
};

describe.skipIf(!executablePath && !process.env.CI)('the context page in Chromium', () => {
  let browser, folder, page, mishaps;

  beforeAll(async () => {
    if (!executablePath) throw new Error('No chromium on the PATH. Install it: under CI this test may not be skipped.');
    folder = mkdtempSync(join(tmpdir(), 'agentlint-page-'));
    const workspace = await withTree({ files: FILES }, (cwd) => describeWorkspaceContexts({ cwd, workers: 0 }));
    writeFileSync(join(folder, 'page.html'), formatContextPage(workspace));
    browser = await chromium.launch({
      executablePath,
      handleSIGTERM: false,
      args: ['--disable-background-networking'],
    });
  });
  afterEach(async () => {
    await page.close();
    expect(mishaps).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    if (folder) rmSync(folder, { recursive: true });
  });

  async function open(hash = '', colorScheme = 'light') {
    page = await browser.newPage({ colorScheme, offline: true, viewport: { width: 1200, height: 700 } });
    mishaps = [];
    page.on('pageerror', (error) => mishaps.push(error.message));
    page.on('console', (message) => mishaps.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || mishaps.push(request.url()));
    await page.goto(pathToFileURL(join(folder, 'page.html')).href + hash);
  }
  const heading = () => page.textContent('h2');
  const names = () => page.getByRole('rowheader').allTextContents();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  it('draws only the rows in view of 1,000 projects, and the rest on scrolling', async () => {
    await open();
    expect(await page.textContent('#count')).toBe('1,001 packages');
    expect((await names()).length).toBeLessThan(50);
    await page.locator('#map').evaluate((map) => map.scrollTo(0, map.scrollHeight));
    await page.getByRole('gridcell', { name: 'Pi in libs/p999' }).click();
    expect(await heading()).toBe('Pi in libs/p999');
  });

  it('shows the files against the limit, with the cut and the finding of that tool alone', async () => {
    await open('#package=libs/p500&tool=codex');
    const widths = await page.locator('.part').evaluateAll((parts) => parts.map((part) => part.style.width));
    expect(widths).toEqual(['25%', '37.5%', '37.5%']);
    expect(await page.locator('.mark').evaluate((mark) => mark.style.left)).toBe('62.5%');
    expect(await page.textContent('.finding')).toContain('Codex cuts this file off at line 31');
    await page.getByRole('gridcell', { name: 'Claude Code in libs/p500' }).click();
    expect(await page.locator('.finding').count()).toBe(0);
  });

  it('filters by path, tag and trouble, and sorts by size', async () => {
    await open();
    await page.fill('#filter', 'SMALL');
    expect([await names(), await heading()]).toEqual([['libs/p700'], 'Claude Code in libs/p700']);
    expect(await page.textContent('.summary')).toContain('153 tokens over budget');
    await page.fill('#filter', 'nothing like it');
    expect(await page.isVisible('#none')).toBe(true);
    await page.fill('#filter', '');
    await page.getByRole('button', { name: 'Claude Code' }).click();
    expect((await names()).slice(0, 2)).toEqual(['libs/p500', 'libs/p700']);
    await page.check('#troubled');
    await page.getByRole('button', { name: 'Claude Code' }).click();
    expect(await names()).toEqual(['libs/p700', 'libs/p500']);
  });

  it('works by keyboard alone, and keeps the choice in view and in the address', async () => {
    await open();
    await press('/', 'p', '9', 'Enter', 'ArrowDown', 'ArrowRight');
    expect(await heading()).toBe('Codex in libs/p901');
    await press('Control+End', 'End', 'ArrowDown');
    expect(await heading()).toBe('Copilot in libs/p999');
    const isInView = await page.locator('#map').evaluate((map) => {
      const [cell, box] = [document.getElementById(map.getAttribute('aria-activedescendant')), map].map((one) =>
        one.getBoundingClientRect(),
      );
      return cell.top >= box.top && cell.bottom <= box.bottom + 1;
    });
    expect(isInView).toBe(true);
    await press('Tab', 'Enter');
    expect((await names())[0]).toBe('libs/p999');
    await page.reload();
    expect(await heading()).toBe('Copilot in libs/p999');
  });

  it('keeps names and tags as text', async () => {
    await open('#package=libs/p700');
    expect(await page.textContent('#detail')).toContain(ODD);
    expect(await page.textContent('#detail')).toContain('rules/<img src=x onerror=alert(1)>.md');
    expect(await page.locator('img').count()).toBe(0);
  });

  it.each(['light', 'dark'])('follows the %s scheme, switches, and keeps every cell legible', async (scheme) => {
    await open('', scheme);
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
    expect([isDark, contrasts.length]).toEqual([scheme === 'dark', 7]);
    expect(Math.min(...contrasts)).toBeGreaterThan(4.5);
    await page.click('#theme');
    expect((await look()).isDark).toBe(!isDark);
  });
});
