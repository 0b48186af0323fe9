export const STYLES = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --text: #1c2330; --faint: #5b6577; --line: #dde1e8;
  --error: #c02b2b; --warning: #9a6200; --info: #1f63b5; --good: #1a7a43; }
@media (prefers-color-scheme: dark) { :root { --page: #12151b; --card: #1b2029; --text: #e4e8ef; --faint: #9aa4b5;
  --line: #313947; --error: #ff8080; --warning: #f0b849; --info: #7db4ff; --good: #5fd08e; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0 0 1rem; font-size: 1.7rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
p, li, td, summary { overflow-wrap: anywhere; }
a { color: var(--info); }
code, pre, .place { font: 13px/1.45 ui-monospace, monospace; }
pre { margin: .4rem 0; padding: .5rem .7rem; overflow-x: auto; background: var(--page); border-radius: 6px; }
.error, .blocked, .bad { --tone: var(--error); } .warning, .review, .doubtful { --tone: var(--warning); }
.info { --tone: var(--info); } .clear, .good { --tone: var(--good); }
.card, details { margin: .5rem 0; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.card { padding: .8rem 1rem; overflow-x: auto; }
.verdict, details.error, details.warning, details.info { border-left: 5px solid var(--tone); }
.verdict strong { color: var(--tone); font-size: 1.35rem; }
.card p, .finding p { margin: .2rem 0; }
.card ol, .card > ul { margin: 0; padding-left: 1.4rem; }
summary { padding: .6rem 1rem; cursor: pointer; font-weight: 600; }
.faint, .rule, .size { color: var(--faint); font-weight: 400; }
.size, .rule { margin-left: .6rem; }
.finding { padding: .7rem 1rem; border-top: 1px solid var(--line); }
.label, .marker, td.bad, td.good, td.doubtful { color: var(--tone); font-weight: 600; }
.label { margin-right: .6rem; }
#filters { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin-top: 2rem; }
#filters input[type=search] { flex: 1 1 14rem; }
#filters input[type=search], select { padding: .35rem .6rem; font: inherit; color: inherit; background: var(--page); border: 1px solid var(--line); border-radius: 6px; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .35rem 1rem; text-align: left; vertical-align: top; }
.rows { overflow-x: auto; } .rows tr { border-top: 1px solid var(--line); } .rows td { overflow-wrap: break-word; }
.chart th, .chart td { padding: .25rem .6rem .25rem 0; vertical-align: middle; white-space: nowrap; }
.chart td:nth-child(2) { width: 100%; } .chart td:last-child { color: var(--faint); }
.track { display: flex; gap: 2px; height: 1.1rem; min-width: 5rem; border-left: 2px solid var(--line); }
.bar { min-width: 3px; background: var(--tone); border-radius: 2px; }
@media print { #filters { display: none; } }
`;

/** Without it the page shows everything, and no filters. */
export const FILTERS = `
const form = document.getElementById('filters');
function apply() {
  const words = form.words.value.toLowerCase().split(/\\s+/).filter(Boolean);
  const findings = [...document.querySelectorAll('.finding')];
  for (const item of document.querySelectorAll('.finding, .host')) {
    const { severity, area } = item.dataset;
    const text = item.textContent.toLowerCase();
    item.hidden = (severity !== undefined && !form[severity].checked) || ![area, ''].includes(form.area.value) ||
      !words.every((word) => text.includes(word));
  }
  for (const group of document.querySelectorAll('.filtered')) {
    group.hidden = !group.querySelector('.finding:not([hidden]), .host:not([hidden])');
    if (words.length > 0 && group.tagName === 'DETAILS') group.open = true;
  }
  form.shown.value = findings.filter((item) => !item.hidden).length + ' of ' + findings.length + ' shown';
}
form.addEventListener('input', apply);
form.addEventListener('submit', (event) => event.preventDefault());
form.hidden = false;
apply();
`;
