// The style sheet of the simulation's HTML report.
export const PAGE_STYLE = `
:root { color-scheme: light dark; --ink: #23201c; --soft: #6a645b; --line: #e3ded4; --paper: #faf8f3; --panel: #fff;
  --bar: #8fb0cc; --above: #b8431f; --below: #23669e; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #ece8e0; --soft: #a8a196; --line: #3a3733; --paper: #1b1a18; --panel: #242220;
    --bar: #4a7094; --above: #f08a63; --below: #76b3e6; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
main { max-width: 62rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0; font: 600 2.1rem/1.2 Georgia, serif; }
h2 { margin: 0 0 .6rem; font: 600 1.25rem/1.3 Georgia, serif; }
h3 { margin: 1rem 0 .2rem; font-size: 1rem; color: var(--above); }
p { margin: .4rem 0; }
.note, thead th, .totals span { color: var(--soft); font-size: .87rem; font-weight: 400; }
section, .totals li { background: var(--panel); border: 1px solid var(--line); border-radius: 8px; }
section { margin-top: 1rem; padding: 1rem 1.25rem; overflow-x: auto; }
.totals { display: flex; flex-wrap: wrap; gap: 1rem; margin: 1.2rem 0 0; padding: 0; list-style: none; }
.totals li { flex: 1 1 6rem; padding: .6rem 1.25rem; }
.totals b { display: block; font-size: 1.6rem; }
.totals .bad b { color: var(--above); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .5rem; text-align: right; }
td { white-space: nowrap; }
th:first-child { padding-left: 0; text-align: left; }
tbody th { font-weight: 500; }
tbody tr { border-top: 1px solid var(--line); }
td.chart { width: 34%; min-width: 9rem; padding-left: 1.2rem; }
td:last-child, td .note { font-size: .87rem; }
.wins td.chart { width: 60%; }
.strip { display: block; width: 100%; height: 24px; overflow: visible; color: var(--soft); }
.wins .strip { color: var(--ink); }
.above { color: var(--above); }
.below { color: var(--below); }
.track { fill: var(--line); opacity: .5; }
.bar { fill: var(--bar); }
.dot { fill: currentColor; }
.whisker { stroke: currentColor; stroke-width: 1.5; }
.mark { stroke: var(--soft); stroke-dasharray: 2 3; }
.grid { stroke: var(--line); }
.histogram { width: 100%; }
.histogram text { fill: var(--soft); font-size: 10px; }
pre { margin: .4rem 0; padding: .6rem .8rem; background: var(--paper); white-space: pre-wrap; font-size: .85rem; }
summary { cursor: pointer; }
`;
