import { sha256Of } from '@agentlint/engine';
import type { WorkspaceContexts } from '../types';
import { embedded, pageDataOf } from './data';
import { createDetail } from './detail';
import { createHeatMap } from './heat-map';
import { createKit } from './kit';
import { startPage } from './start';
import { STYLE } from './style';

const allowed = (source: string): string => `'sha256-${sha256Of(source).toString('base64')}'`;

/** One page that needs no other file. Users' text reaches it only as JSON, and its policy lets nothing else run or load. */
export function formatContextPage(workspace: WorkspaceContexts): string {
  const script = `(${startPage})((${createKit})(), ${createHeatMap}, ${createDetail});`;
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
      <label><input id="troubled" type="checkbox"> Only with problems</label>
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
      <span><span class="dot"></span> warning</span>
      <span><span class="dot error"></span> error</span>
      <p>Tokens at the start, estimated as bytes / ${workspace.bytesPerToken}. <kbd>/</kbd> filters; arrow keys, <kbd>PgUp</kbd> and <kbd>PgDn</kbd> move.</p>
    </footer>
  </div>
  <aside id="detail" tabindex="0" aria-label="The chosen context"></aside>
</main>
<script id="data" type="application/json">${embedded(pageDataOf(workspace))}</script>
<script>${script}</script>
</body>
</html>
`;
}
