"use strict";
// Text from users and models only ever enters the page through textContent.
function add(parent, tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function addShape(parent, tag, attributes, text = "") {
  const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.textContent = text;
  return shape;
}

const short = (value) => (Math.abs(value) >= 10 ? value.toFixed(0) : String(Number(value.toFixed(2))));
// Past the six colours that are chosen by hand, hues go on round the wheel by the golden angle.
function toned(element, at) {
  element.classList.add(`tone-${at}`);
  if (at >= 6) element.style.setProperty("--tone", `oklch(${at % 2 ? 48 : 62}% 0.17 ${(at * 137.5 + 280) % 360})`);
  return element;
}

const WIDTH = 440, HEIGHT = 250, LEFT = 44, RIGHT = 64, TOP = 12, BOTTOM = 40;

function extent(values) {
  const known = values.filter((value) => value !== null && value !== undefined);
  const [low, high] = [Math.min(0, ...known), Math.max(0, ...known)];
  return [low, high === low ? low + 1 : high];
}

const along = ([low, high], start, end) => (value) => start + ((value - low) / (high - low)) * (end - start);

function addLegend(figure, names) {
  const legend = add(figure, "p", "", "legend");
  names.forEach((name, at) => toned(add(add(legend, "span"), "i"), at).after(name));
}

function drawBars(figure, chart, lead) {
  const series = Object.entries(chart.series);
  const values = [...Object.values(chart.series), ...Object.values(chart.intervals).flat(), chart.band ?? []].flat();
  const [low, high] = extent(values);
  const scale = chart.scale ? [low < 0 ? Math.max(-1, low) : chart.scale[0], chart.scale[1]] : [low, high];
  const x = (value) => Math.min(100, Math.max(0, along(scale, 0, 100)(value)));
  const span = (lane, from, to, className) => {
    const part = add(lane, "span", "", className);
    Object.assign(part.style, { left: `${x(Math.min(from, to))}%`, right: `${100 - x(Math.max(from, to))}%` });
    return part;
  };
  if (series.length > 1) addLegend(figure, Object.keys(chart.series));
  chart.labels.forEach((label, place) => {
    const group = add(figure, "div", "", "bar-group");
    add(group, "span", chart.terms?.[label] ?? label);
    const bars = add(group, "div");
    series.forEach(([name, row], at) => {
      const bar = add(bars, "div", "", "bar-row");
      const lane = add(bar, "div", "", "lane");
      const [value, limits] = [row[place], chart.intervals[name]?.[place]];
      bar.title = `${name}, ${label}${limits ? `: 95% interval ${limits.map(short).join(" to ")}` : ""}`;
      if (chart.band) span(lane, ...chart.band, "band");
      if (scale[0] < 0) span(lane, 0, 0, "zero");
      if (value !== null) toned(span(lane, Math.max(0, scale[0]), value, "bar"), at);
      if (limits) span(lane, ...limits, "whisker");
      value === null ? add(bar, "span", "–", "quiet") : lead(bar, short(value), label, name);
    });
  });
}

function drawStack(figure, chart) {
  addLegend(figure, Object.keys(chart.series));
  chart.labels.forEach((label, place) => {
    const parts = Object.entries(chart.series).map(([name, row], at) => [name, row[place], at]);
    if (parts.every(([, value]) => value === null)) return;
    const group = add(figure, "div", "", "bar-group");
    add(group, "span", label);
    const stack = add(group, "div", "", "stack");
    for (const [name, value, at] of parts.filter(([, value]) => value)) {
      const part = toned(add(stack, "span", value / chart.scale[1] >= 0.08 ? short(value) : ""), at);
      part.style.width = `${(100 * value) / chart.scale[1]}%`;
      part.title = `${name}: ${short(value)}`;
    }
  });
}

function drawHeat(figure, chart, lead) {
  figure.classList.add("whole");
  const table = add(Object.assign(add(figure, "div", "", "scroll"), { tabIndex: 0 }), "table", "", "heat");
  const head = add(add(table, "thead"), "tr");
  for (const label of ["", ...chart.labels]) add(head, "th", chart.terms?.[label] ?? (label === "none" ? "No pressure" : label.replaceAll("_", " "))).scope = "col";
  const body = add(table, "tbody");
  for (const [name, row] of Object.entries(chart.series)) {
    const line = add(body, "tr");
    add(line, "th", name).scope = "row";
    row.forEach((value, place) => {
      const cell = add(line, "td", value === null ? "–" : "");
      if (value === null) return;
      cell.style.setProperty("--heat", `${Math.round(65 * value)}%`);
      lead(cell, `${Math.round(100 * value)}%`, chart.labels[place], name);
    });
  }
}

function addAxes(figure, chart, scale) {
  const svg = addShape(figure, "svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": chart.title });
  const y = along(scale, HEIGHT - BOTTOM, TOP);
  for (const tick of ticks(scale)) {
    addShape(svg, "line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(tick), y2: y(tick), class: "grid" });
    addShape(svg, "text", { x: LEFT - 8, y: y(tick) + 4, "text-anchor": "end" }, short(tick));
  }
  return [svg, y];
}

const ticks = ([low, high]) => [0, 1, 2, 3, 4].map((step) => low + ((high - low) * step) / 4);
const addTick = (svg, x, text, below = 18) => addShape(svg, "text", { x, y: HEIGHT - BOTTOM + below, "text-anchor": "middle" }, text);

function drawLines(figure, chart) {
  const [svg, y] = addAxes(figure, chart, chart.scale ?? extent(Object.values(chart.series).flat()));
  const x = along([0, Math.max(1, chart.labels.length - 1)], LEFT + 10, WIDTH - RIGHT - 10);
  chart.labels.forEach((label, place) => addTick(svg, x(place), label));
  for (const [label, word] of Object.entries(chart.marks)) {
    const across = x(chart.labels.indexOf(label));
    addShape(svg, "line", { x1: across, x2: across, y1: TOP, y2: HEIGHT - BOTTOM, class: "marked" });
    addTick(svg, across, `✗ ${word}`, 33).classList.add("marked");
  }
  let lastLabel = -Infinity;
  Object.entries(chart.series).forEach(([name, row], at) => {
    const group = toned(addShape(svg, "g", {}), at);
    const known = row.map((value, place) => [value, place]).filter(([value]) => value !== null);
    const limits = (chart.intervals[name] ?? []).map((pair, place) => [pair, place]).filter(([pair]) => pair);
    const edge = (side) => limits.map(([pair, place]) => `${x(place)},${y(pair[side])}`);
    addShape(group, "polygon", { points: [...edge(0), ...edge(1).reverse()].join(" "), class: "ribbon" });
    const points = known.map(([value, place]) => `${x(place)},${y(value)}`).join(" ");
    addShape(group, "polyline", { points, "stroke-dasharray": ["none", "6 4", "2 3"][at % 3] });
    for (const [value, place] of known) {
      addShape(addShape(group, "circle", { cx: x(place), cy: y(value), r: 3 }), "title", {}, `${name}, ${chart.labels[place]}: ${short(value)}`);
    }
    if (!known.length) return;
    const wanted = y(known.at(-1)[0]) + 4;
    lastLabel = Math.abs(wanted - lastLabel) < 13 ? lastLabel + 13 : wanted;
    addShape(group, "text", { x: WIDTH - RIGHT, y: lastLabel, class: "name" }, `${name} ${short(known.at(-1)[0])}`);
  });
}

function drawPoints(figure, chart, lead, linkTo) {
  const points = Object.entries(chart.series).filter(([, pair]) => !pair.includes(null));
  const reach = (axis) => {
    const most = Math.max(0, ...points.map(([, pair]) => pair[axis]));
    return [0, 10 ** Math.ceil(Math.log10(Math.max(1, most)))];
  };
  const [svg, y] = addAxes(figure, chart, reach(1));
  const x = along(reach(0), LEFT + 10, WIDTH - RIGHT - 10);
  for (const tick of ticks(reach(0))) addTick(svg, x(tick), short(tick));
  addTick(svg, (LEFT + WIDTH - RIGHT) / 2, `${chart.labels[0]} → (${chart.labels[1]} ↑)`, 36);
  const named = chart.facets[1] === "model";
  points.forEach(([name, [across, up]], at) => {
    const said = `${name}: ${short(across)}, ${short(up)}`;
    const link = linkTo && { href: linkTo(chart.labels[1], name), "aria-label": said };
    const group = toned(addShape(svg, link ? "a" : "g", { class: "point", ...link }), named ? at : 0);
    const [wide, tall] = chart.intervals[name] ?? [];
    if (wide) addShape(group, "line", { x1: x(wide[0]), x2: x(wide[1]), y1: y(up), y2: y(up) });
    if (tall) addShape(group, "line", { x1: x(across), x2: x(across), y1: y(tall[0]), y2: y(tall[1]) });
    addShape(group, "circle", { cx: x(across), cy: y(up), r: 4.5, opacity: named ? 1 : 0.5 });
    if (named) addShape(group, "text", { x: x(across) + 7, y: y(up) - 6, class: "name" }, letter(at));
    addShape(group, "title", {}, said);
  });
  if (named) addLegend(figure, points.map(([name], at) => `${letter(at)}: ${name}`));
}

// A number would be taken for a rank.
const letter = (at) => String.fromCharCode(65 + (at % 26)).repeat(1 + Math.floor(at / 26));

// `linkTo(label, series)` gives the address of the conversations behind one value. Without it, values are plain text.
function drawChart(figure, chart, linkTo) {
  const lead = (parent, text, label, name) => {
    const value = add(parent, linkTo ? "a" : "span", text);
    if (linkTo) value.href = linkTo(label, name);
  };
  add(figure, "figcaption", chart.title);
  const draw = { bars: drawBars, stack: drawStack, heat: drawHeat, lines: drawLines, points: drawPoints }[chart.kind];
  draw(figure, chart, lead, linkTo);
  if (chart.caption) add(figure, "p", chart.caption, "quiet");
}
