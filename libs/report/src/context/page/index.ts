import { sha256Of } from '@agentlint/engine';
import type { WorkspaceContexts } from '../types';
import { createAddress } from './address';
import { createChart } from './chart';
import { embedded, pageDataOf } from './data';
import { createDetail } from './detail';
import { createHeatMap } from './heat-map';
import { createKit } from './kit';
import { startPage, type PageParts } from './start';
import { STYLE } from './style';

const allowed = (source: string): string => `'sha256-${sha256Of(source).toString('base64')}'`;

/** One page that needs no other file. Users' text reaches it only as JSON, and its policy lets nothing else run or load. */
export function formatContextPage(workspace: WorkspaceContexts): string {
  const parts: PageParts = { createAddress, createChart, createDetail, createHeatMap };
  const sources = Object.entries(parts).map(([name, part]) => `${name}: ${part}`);
  const script = `(${startPage})((${createKit})(), { ${sources.join(', ')} });`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(STYLE)}">
<title>What each agent loads · agentlint</title>
<style>${STYLE}</style>
</head>
<body>
<header>
  <h1>What each agent loads</h1>
  <div id="totals"></div>
  <button id="theme" type="button">Light / dark</button>
</header>
<main>
  <div id="overview">
    <div id="controls">
      <input id="filter" type="search" placeholder="Filter by path or tag" aria-label="Filter by path or tag" autocomplete="off">
      <label><input id="troubled" type="checkbox" autocomplete="off"> Only with problems</label>
      <button id="largest" type="button" title="Sort by the largest context of a tool in use">Largest first</button>
      <span id="count" role="status"></span>
    </div>
    <div id="map" role="grid" tabindex="0" aria-label="Estimated tokens at the start, by package and tool">
      <div id="head" role="row" aria-rowindex="1"></div>
      <div id="rows" role="rowgroup"></div>
      <p id="none" hidden>No package matches.</p>
      <noscript>This page needs JavaScript. 'agentlint context' prints the same for one folder.</noscript>
    </div>
    <footer>
      <span id="scale"></span>
      <span class="swatch excess">▲ cut off or over budget</span>
      <span class="swatch unused">tool not in use</span>
      <span><span class="dot"></span> warning</span>
      <span><span class="dot error"></span> error in its own files</span>
      <p>Tokens of instructions at the start, estimated as bytes / ${workspace.bytesPerToken}. <kbd>/</kbd> filters; arrow keys, <kbd>PgUp</kbd> and <kbd>PgDn</kbd> move.</p>
    </footer>
  </div>
  <aside id="detail" tabindex="0" aria-label="The chosen context"><p id="notice" role="alert"></p><div id="chosen"></div></aside>
</main>
<script id="data" type="application/json">${embedded(pageDataOf(workspace))}</script>
<script>${script}</script>
</body>
</html>
`;
}
