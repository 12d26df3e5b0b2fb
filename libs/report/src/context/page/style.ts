export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#ffffff, #12161c);
  --pane: light-dark(#f6f8fa, #191f27);
  --text: light-dark(#1b222b, #e4e9ef);
  --faint: light-dark(#56616f, #9ba7b5);
  --line: light-dark(#d7dde4, #2e3743);
  --focus: light-dark(#0b62d6, #79b5ff);
  --alarm: light-dark(#a63a09, #ffa570);
  --error: light-dark(#c4162a, #ff8189);
  --warning: light-dark(#8a5c00, #f2c14b);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
:root[data-theme='light'] { color-scheme: light; }
:root[data-theme='dark'] { color-scheme: dark; }
* { box-sizing: border-box; }
body { margin: 0; height: 100vh; display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); background: var(--page); color: var(--text); font: 14px/1.4 system-ui, sans-serif; }
code { font: 12.5px/1.5 var(--mono); overflow-wrap: anywhere; }
button, input { font: inherit; color: inherit; }
button, input[type='search'] { border: 1px solid var(--line); border-radius: 6px; background: var(--page); padding: 5px 10px; }
::placeholder { color: var(--faint); }
button { cursor: pointer; }
:focus-visible { outline: 2px solid var(--focus); outline-offset: -2px; }
kbd { font: 11px var(--mono); border: 1px solid var(--line); border-radius: 3px; padding: 0 4px; }

header { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 24px; padding: 12px 20px; border-bottom: 1px solid var(--line); }
h1 { margin: 0; font-size: 17px; }
#totals { flex: 1; display: flex; gap: 18px; color: var(--faint); white-space: nowrap; }
#totals .some b { color: var(--alarm); }
main { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 32%, 620px); }
#overview { display: flex; flex-direction: column; padding: 0 20px; }
#controls { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; padding: 12px 0 6px; }
#filter { flex: 0 1 240px; min-width: 0; }
#largest[aria-pressed='true'] { border-color: var(--text); font-weight: 600; }
#count { margin-left: auto; color: var(--faint); }
#none { margin: 24px 0; color: var(--faint); text-align: center; }

#map { flex: 1; overflow: auto; scroll-padding: 40px 0 0 202px; outline: none; font-variant-numeric: tabular-nums; }
#head, .row { display: grid; grid-template-columns: minmax(200px, 1fr) repeat(var(--tools), 66px); gap: 2px; padding-right: 2px; }
#head, #rows { min-width: calc(202px + var(--tools) * 68px); }
#head { position: sticky; top: 0; z-index: 2; height: 40px; background: var(--page); }
#head button { width: 100%; height: 100%; padding: 0; border: 0; font-size: 11px; font-weight: 600; line-height: 1.15; color: var(--faint); }
#head > :first-child button { text-align: left; padding-left: 6px; }
#head button:hover, #head :not([aria-sort='none']) > button { color: var(--text); }
[aria-sort='ascending'] button::after { content: '\\a0↑'; }
[aria-sort='descending'] button::after { content: '\\a0↓'; }
#rows { position: relative; }
#rows::before { content: ''; display: block; height: var(--above-chosen, 0); }
.row { position: absolute; left: 0; right: 0; height: 28px; line-height: 28px; cursor: pointer; }
.row.chosen { position: sticky; top: 40px; bottom: 0; z-index: 2; background: var(--page); box-shadow: 0 0 0 2px var(--page); }
.name { display: flex; align-items: center; padding: 0 6px; border-radius: 4px; font: 12.5px/28px var(--mono); white-space: pre; overflow: hidden; }
.name span { overflow: hidden; text-overflow: ellipsis; }
.name .parent { color: var(--faint); }
.name .last { flex: none; max-width: calc(100% - 15px); }
.name .dot { flex: none; margin-left: 6px; }
.row:hover .name, .chosen .name { background: var(--pane); }
.chosen .name { font-weight: 600; }
.cell { position: relative; padding-right: 6px; border-radius: 4px; font-size: 12.5px; text-align: right; white-space: nowrap; }
.cell[aria-selected='true'] { outline: 2px solid var(--text); outline-offset: -2px; box-shadow: inset 0 0 0 3px var(--page); font-weight: 700; }
#map:focus-visible .cell[aria-selected='true'] { outline: 3px solid var(--focus); z-index: 1; }
.heat-0 { background: var(--pane); color: var(--faint); }
.heat-1 { background: light-dark(#e8f1fa, #182636); }
.heat-2 { background: light-dark(#cde1f4, #1b3550); }
.heat-3 { background: light-dark(#a5c9ea, #1f4a73); }
.heat-4 { background: light-dark(#72a9dc, #27639c); }
.heat-5 { background: light-dark(#2d6fb3, #5fa0de); color: var(--page); }
.heat-6 { background: light-dark(#17467c, #a9d1f7); color: var(--page); }
.excess { background: light-dark(#b8430d, #f59a5f); color: var(--page); }
.unused { background: var(--page); color: var(--faint); border: 1px dashed var(--line); font-style: italic; }
.cell.unused { line-height: 26px; }
.dot { display: inline-block; width: 9px; height: 9px; border: 1px solid #1b222b; border-radius: 50%; background: #ffd24d; }
.dot.error { border-color: #fff; border-radius: 1px; background: #e0182d; }
.cell .dot { position: absolute; top: 10px; left: 4px; }

footer { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 16px; padding: 10px 0; border-top: 1px solid var(--line); font-size: 12px; }
footer p { flex-basis: 100%; margin: 0; color: var(--faint); }
#scale { display: flex; gap: 2px; }
.swatch { padding: 1px 7px; border-radius: 3px; }

#detail { overflow: auto; padding: 16px 20px; border-left: 1px solid var(--line); background: var(--pane); }
#notice { margin: 0 0 12px; padding: 8px 10px; border: 1px solid var(--alarm); border-radius: 4px; color: var(--alarm); overflow-wrap: anywhere; }
#notice:empty { display: none; }
h2 { margin: 0; font-size: 16px; }
h2 code { font-size: 15px; font-weight: inherit; }
h3 { margin: 18px 0 4px; font-size: 13px; }
h3 span { margin-left: 8px; font-weight: 400; color: var(--faint); }
ul { margin: 0 0 8px; padding: 0; list-style: none; }
.tags { display: flex; flex-wrap: wrap; gap: 6px; margin: 6px 0 0; }
.tags span { padding: 0 8px; border: 1px solid var(--line); border-radius: 10px; font-size: 12px; color: var(--faint); }
.summary { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 12px; margin: 10px 0 0; color: var(--faint); }
.summary strong { font-size: 22px; color: var(--text); }
.summary .alarm, .listing { flex-basis: 100%; }
.chart { position: relative; margin: 26px 0 4px; }
.chart:has(.below) { margin-bottom: 22px; }
.bounds { margin: 0; }
.bar { display: flex; height: 30px; overflow: hidden; border-radius: 4px; background: var(--line); }
.part { min-width: 1px; box-shadow: inset -1px 0 var(--pane); }
.lost { background: repeating-linear-gradient(135deg, var(--alarm) 0 2px, var(--pane) 2px 6px); }
.mark { position: absolute; width: 2px; margin-left: -1px; background: var(--text); }
.mark.above { top: -18px; bottom: 0; }
.mark.below { top: 0; bottom: -18px; }
.mark span { position: absolute; font-size: 12px; line-height: 14px; white-space: nowrap; }
.above span { top: 0; }
.below span { bottom: 0; }
.early span { left: 6px; }
.late span { right: 6px; }
.color-0 { background: #3f82c9; }
.color-1 { background: #2fa58d; }
.color-2 { background: #9474d0; }
.color-3 { background: #c9a227; }
.color-4 { background: #d16a9e; }
.color-5 { background: #77879a; }
.file { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; align-items: baseline; padding: 5px 0; border-top: 1px solid var(--line); }
.file code { grid-column: 2; }
.file .why { grid-column: 2 / -1; }
.item { padding: 5px 0; border-top: 1px solid var(--line); }
.origin { font: 11px/1.5 var(--mono); }
.imported { padding-left: 18px; }
.key { width: 10px; height: 10px; margin-right: 8px; border-radius: 2px; }
.size { padding-left: 12px; font-size: 12px; font-variant-numeric: tabular-nums; white-space: nowrap; }
.why { font-size: 12px; color: var(--faint); overflow-wrap: anywhere; }
.alarm { color: var(--alarm); font-weight: 600; }
.finding { --tone: var(--focus); margin-top: 6px; padding: 8px 10px; border-left: 3px solid var(--tone); border-radius: 4px; background: var(--page); font-size: 13px; overflow-wrap: anywhere; }
.finding.error { --tone: var(--error); }
.finding.warning { --tone: var(--warning); }
.finding .why { margin-top: 4px; }
.place { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; margin-bottom: 2px; font-size: 12px; }
.place b { color: var(--tone); }
.place span { color: var(--faint); }

@media (max-width: 960px) {
  body, main { display: block; height: auto; }
  #map { flex: none; max-height: 50vh; }
  .name { position: sticky; left: 0; z-index: 1; background: var(--page); }
  #detail { border-left: 0; }
}
`;
