const [{ rows, texts }, behind] = ["data", "behind"].map((id) => JSON.parse(document.getElementById(id).textContent));
const [form, search, list, more] = ["filters", "search", "episodes", "more"].map((id) => document.getElementById(id));
const PAGE = 50;
const MARKS = new Map([[true, ["passed", "✓"]], [false, ["failed", "✗"]], [null, ["undecided", "?"]]]);
const BY_SUBJECT = 1, FAILING = 2;
const filters = new Map();
const keyOf = (row, name) => [row.facets.suite, row.facets.model, row.repeat, name].join("/");
const byCase = new Map(rows.map((row) => [keyOf(row, row.case), row]));
let matching = [], lowered;

function addFilter(name) {
  const values = [...new Set(rows.map((row) => row.facets[name]))].filter((value) => value !== undefined);
  if (values.length < 2) return;
  const label = add(form, "label", name);
  const select = Object.assign(add(label, "select"), { name });
  select.add(new Option("all", ""));
  for (const text of values.map((value) => texts[value]).sort()) select.add(new Option(text, text));
  form.querySelector("button").before(label);
  filters.set(name, select);
}

function addLine(parent, [speaker, text, note, , flags], heading = texts[speaker]) {
  const line = add(parent, "div", "", `line${flags & BY_SUBJECT ? " subject" : ""}${flags & FAILING ? " failing" : ""}`);
  add(line, "b", flags & FAILING ? `✗ ${heading}` : heading);
  add(line, "p", texts[text]);
  if (texts[note]) add(line, "p", texts[note], "note");
}

function addColumns(parent, heading) {
  add(parent, "h4", heading);
  return add(parent, "div", "", "columns");
}

function addTranscript(details, row) {
  const charts = add(details, "div", "", "charts");
  for (const chart of row.charts ?? []) drawChart(add(charts, "figure"), chart);
  let section = "", parent = details;
  for (const line of row.lines) {
    if (texts[line[3]] !== section) parent = (section = texts[line[3]]) ? addColumns(details, section) : details;
    addLine(parent, line);
  }
  const matched = (row.beside ?? []).map(([heading, name]) => [heading, byCase.get(keyOf(row, name))]).filter(([, other]) => other);
  if (matched.length < 2) return;
  const columns = addColumns(details, "Side by side");
  for (const [heading, other] of matched) {
    const column = add(columns, "div");
    for (const line of other.lines.filter((line) => line[4] & BY_SUBJECT)) addLine(column, line, heading);
  }
}

function showMore() {
  for (const row of matching.slice(list.childElementCount, list.childElementCount + PAGE)) {
    const details = add(list, "details");
    const summary = add(details, "summary");
    const [state, mark] = MARKS.get(row.passed);
    add(summary, "span", `${mark} ${texts[row.facets.verdict]}`, `verdict ${state}`);
    add(summary, "span", `${filters.has("model") ? `${texts[row.facets.model]} · ` : ""}${row.case} #${row.repeat}`);
    details.addEventListener("toggle", () => addTranscript(details, row), { once: true });
  }
  more.hidden = list.childElementCount >= matching.length;
}

function refresh() {
  const wanted = search.value.trim().toLowerCase();
  const holds = wanted && (lowered ??= texts.map((text) => text.toLowerCase())).map((text) => text.includes(wanted));
  const chosen = [...filters].filter(([, select]) => select.value);
  const found = (row) => !holds || row.case.toLowerCase().includes(wanted) || row.lines.some((line) => holds[line[1]] || holds[line[2]]);
  matching = rows.filter((row) => chosen.every(([name, select]) => texts[row.facets[name]] === select.value) && found(row));
  for (const [name, select] of filters) select.parentNode.hidden = !select.value && !matching.some((row) => name in row.facets);
  document.getElementById("count").textContent = `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}, worst first`;
  list.replaceChildren();
  showMore();
}

function show(wanted) {
  search.value = wanted.case ?? "";
  for (const [name, select] of filters) {
    select.value = wanted[name] ?? "";
    if (select.selectedIndex < 0) select.add(new Option(wanted[name], wanted[name], false, true));
  }
  refresh();
  document.getElementById("transcripts").scrollIntoView();
}

for (const figure of document.querySelectorAll("figure[data-chart]")) {
  const [chart, within] = [figure.dataset.chart, figure.dataset.within].map((text) => JSON.parse(text));
  const [ofLabels, ofSeries] = chart.facets;
  drawChart(figure, chart, (label, name) =>
    show({ ...within, ...(ofLabels === "metric" ? behind[within.suite][label] : chart.cases), [ofLabels]: label, [ofSeries]: name }));
}
for (const link of document.querySelectorAll("[data-show]")) link.addEventListener("click", () => show(JSON.parse(link.dataset.show)));
new Set(rows.flatMap((row) => Object.keys(row.facets))).forEach(addFilter);
form.addEventListener("input", refresh);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => show({}));
more.addEventListener("click", showMore);
addEventListener("beforeprint", () => document.querySelectorAll(".breakdown").forEach((each) => (each.open = true)));
refresh();
