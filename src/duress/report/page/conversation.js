// The page's data, and how one conversation is drawn.
const { rows, omitted, texts } = JSON.parse(document.getElementById("data").textContent);
const MARKS = { passed: "✓", failed: "✗", undecided: "?" };
const BY_SUBJECT = 1, FAILING = 2;

// A row's facets are names and values in turn, and a name may stand more than once.
function valuesOf(row, name) {
  const values = [];
  for (let at = 0; at < row.facets.length; at += 2) if (texts[row.facets[at]] === name) values.push(texts[row.facets[at + 1]]);
  return values;
}

const valueOf = (row, name) => valuesOf(row, name)[0];
const keyOf = (row, name = row.case) => `${valueOf(row, "suite")} ${valueOf(row, "model")} ${name} #${row.repeat}`;
const byKey = new Map(rows.map((row) => [keyOf(row), row]));

function addLine(parent, [speaker, text, note, , flags, marked], heading = texts[speaker]) {
  const line = add(parent, "div", "", `line${flags & BY_SUBJECT ? " subject" : ""}${flags & FAILING ? " failing" : ""}`);
  if (texts[speaker] === "System") {
    const fold = add(line, "details");
    add(fold, "summary", "System prompt");
    add(fold, "p", texts[text]);
    return;
  }
  add(line, "b", flags & FAILING ? `✗ ${heading}` : heading);
  const [said, words] = [add(line, "p"), texts[marked]];
  const at = words ? texts[text].indexOf(words) : -1;
  said.append(at < 0 ? texts[text] : texts[text].slice(0, at));
  if (at >= 0) add(said, "mark", words).after(texts[text].slice(at + words.length));
  if (texts[note]) add(line, "p", texts[note], "note");
}

function addColumns(parent, heading) {
  const group = add(parent, "div", "", "group");
  add(group, "h4", heading);
  return add(group, "div", "", "columns");
}

function addLines(holder, row) {
  let section = "", parent = holder;
  for (const line of row.lines) {
    if (texts[line[3]] !== section) parent = (section = texts[line[3]]) ? addColumns(holder, section) : holder;
    addLine(parent, line);
  }
}

function addConversation(details, row) {
  const charts = add(details, "div", "", "charts");
  for (const chart of row.charts ?? []) drawChart(add(charts, "figure"), chart);
  addLines(details, row);
  const matched = (row.beside ?? []).map(([heading, name]) => [heading, byKey.get(keyOf(row, name))]).filter(([, other]) => other);
  if (matched.length < 2) return;
  const columns = addColumns(details, "Side by side");
  for (const [heading, other] of matched) {
    const column = add(columns, "div");
    for (const line of other.lines.filter((line) => line[4] & BY_SUBJECT)) addLine(column, line, heading);
  }
}

// Rows stand worst first, so a side that failed in any repeat is shown failing.
function addFlip(details, sides) {
  const columns = add(details, "div", "", "columns");
  sides.forEach((model, at) => {
    const row = rows.find((each) => each.case === details.dataset.case && valueOf(each, "model") === model);
    const column = add(columns, "div");
    add(column, "h4", `${at ? "After" : "Before"}: ${row ? valueOf(row, "verdict") : "not on this page"}`);
    if (row) addLines(column, row);
  });
}
