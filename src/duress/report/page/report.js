// The address after # holds all that is shown: the filters, the search, and the conversation that is open.
const [form, search, list, more, flips] = ["filters", "search", "episodes", "more", "flips"].map((id) => document.getElementById(id));
const PAGE = 50;
const NOT_FACETS = ["search", "open", "flip"];
const filters = new Map();
let matching = [], listed = null, lowered;

const address = () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
const addressOf = (selection) =>
  `#${new URLSearchParams(Object.entries(selection).flatMap(([name, values]) => [values].flat().map((value) => [name, value])))}`;

function amend(changes, how = "pushState") {
  const wanted = address();
  for (const [name, value] of Object.entries(changes)) value ? wanted.set(name, value) : wanted.delete(name);
  history[how](null, "", wanted.size ? `#${wanted}` : "#conversations");
}

function addFilters() {
  const values = new Map();
  for (const { facets } of rows) {
    for (let at = 0; at < facets.length; at += 2) {
      if (!values.has(facets[at])) values.set(facets[at], new Set());
      values.get(facets[at]).add(facets[at + 1]);
    }
  }
  for (const [name, own] of values) {
    const label = add(form, "label", texts[name]);
    const select = Object.assign(add(label, "select"), { name: texts[name] });
    select.add(new Option("all", ""));
    for (const text of [...own].map((value) => texts[value]).sort()) select.add(new Option(text, text));
    select.addEventListener("change", () => choose({ [select.name]: select.value }));
    form.querySelector("button").before(label);
    filters.set(select.name, { select, isUseful: select.name !== "counted in" && (own.size > 1 || select.name === "broke") });
  }
}

function showFilters(wanted) {
  if (search.value.trim() !== (wanted.get("search") ?? "")) search.value = wanted.get("search") ?? "";
  for (const [name, { select, isUseful }] of filters) {
    const value = wanted.getAll(name).join(" or ");
    select.querySelector(".several")?.remove();
    select.value = value;
    if (select.selectedIndex < 0) select.add(Object.assign(new Option(value, value, false, true), { className: "several" }));
    select.parentNode.hidden = value ? !isUseful && name !== "counted in" : !isUseful || !matching.some((row) => valueOf(row, name));
  }
}

// Opens with the address, and writes itself into it when a reader opens it.
function keepInAddress(details, name, value, fill) {
  details.addEventListener("toggle", fill, { once: true });
  details.addEventListener("toggle", () => {
    if (details.open !== (address().get(name) === value)) amend({ open: "", flip: "", [name]: details.open ? value : "" }, "replaceState");
  });
}

function showMore(count = PAGE) {
  for (const row of matching.slice(list.childElementCount, list.childElementCount + count)) {
    const details = add(list, "details");
    const [summary, result] = [add(details, "summary"), valueOf(row, "result")];
    add(summary, "span", `${MARKS[result]} ${valueOf(row, "verdict")}`, `verdict ${result}`);
    add(summary, "span", `${filters.get("model").isUseful ? `${valueOf(row, "model")} · ` : ""}${row.case} #${row.repeat}`);
    keepInAddress(details, "open", keyOf(row), () => {
      add(details, "a", "Link to this conversation", "permalink").href = addressOf({ open: keyOf(row) });
      addConversation(details, row);
    });
  }
  more.hidden = list.childElementCount >= matching.length;
}

function showList(wanted) {
  const words = (wanted.get("search") ?? "").toLowerCase();
  const chosen = [...new Set(wanted.keys())].filter((name) => !NOT_FACETS.includes(name)).map((name) => [name, wanted.getAll(name)]);
  if (listed === (listed = JSON.stringify([words, chosen]))) return;
  const holds = words && (lowered ??= texts.map((text) => text.toLowerCase())).map((text) => text.includes(words));
  const isFound = (row) => !holds || row.case.toLowerCase().includes(words) || row.lines.some((line) => holds[line[1]] || holds[line[2]]);
  const isChosen = (row) =>
    chosen.every(([name, values]) => (name === "case" ? [row.case] : valuesOf(row, name)).some((value) => values.includes(value)));
  matching = rows.filter((row) => isChosen(row) && isFound(row));
  const total = (groups) => groups.reduce((sum, each) => sum + each.count, 0);
  const elsewhere = words ? 0 : total(omitted.filter(isChosen));
  const [here, found, all] = [matching.length, matching.length + elsewhere, rows.length + total(omitted)].map((n) => n.toLocaleString("en"));
  document.getElementById("count").textContent = `${found} of ${all}, worst first${elsewhere ? `. This page holds ${here} of them` : ""}`;
  list.replaceChildren();
  showMore();
  showFilters(wanted);
}

function choose(changes, how) {
  amend({ ...changes, open: "", flip: "" }, how);
  showList(address());
}

function followAddress() {
  const wanted = address();
  showList(wanted);
  const at = wanted.has("open") ? matching.indexOf(byKey.get(wanted.get("open"))) : -1;
  if (at >= list.childElementCount) showMore(at + 1 - list.childElementCount);
  const flip = [...(flips?.children ?? [])].find((each) => each.dataset.case === wanted.get("flip"));
  const target = list.children[at] ?? flip ?? document.getElementById(wanted.size ? "conversations" : location.hash.slice(1));
  if (target?.tagName === "DETAILS") target.open = true;
  target?.scrollIntoView();
  (target?.querySelector(":scope > summary") ?? target)?.focus({ preventScroll: true });
}

for (const figure of document.querySelectorAll("figure[data-chart]")) {
  const { chart, within, behind, terms } = JSON.parse(figure.dataset.chart);
  const [ofLabels, ofSeries] = chart.facets;
  const linkTo = (label, name) =>
    addressOf(behind[name]?.[label] ?? {
      ...within, ...chart.cases, ...chart.series_cases[name], ...(ofLabels && { [ofLabels]: label }), ...(ofSeries && { [ofSeries]: name }),
    });
  drawChart(figure, { ...chart, terms }, ofLabels || ofSeries ? linkTo : null);
}
for (const details of flips?.children ?? []) {
  keepInAddress(details, "flip", details.dataset.case, () => addFlip(details, JSON.parse(flips.dataset.sides)));
}
for (const fold of document.querySelectorAll(".fold")) {
  fold.querySelector("summary").addEventListener("click", () => fold.open || history.replaceState(null, "", `#${fold.id}`));
}
addFilters();
search.addEventListener("input", () => choose({ search: search.value.trim() }, "replaceState"));
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", (event) => {
  event.preventDefault();
  location.hash = "conversations";
});
more.addEventListener("click", () => {
  const first = list.childElementCount;
  showMore();
  list.children[first].querySelector("summary").focus();
});
addEventListener("hashchange", followAddress);
addEventListener("beforeprint", () => document.querySelectorAll(".fold").forEach((each) => (each.open = true)));
followAddress();
