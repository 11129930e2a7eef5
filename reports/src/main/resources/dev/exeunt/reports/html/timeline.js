// Draws one run: a lane per thread, a bar per activity, a dot per other event.
const PLOT = { width: 910, left: 150, right: 880, top: 26, track: 22, letter: 6.3, lanes: 48, tracks: 6 };

const millis = (micros) => (micros < 50 ? "<0.1" : (micros / 1000).toFixed(1)) + " ms";
const shorten = (text, length) => (text.length > length ? text.slice(0, length - 1) + "…" : text);

function lanesOf(run) {
  const lanes = new Map();
  const add = (thread, mark) => {
    if (!lanes.has(thread)) lanes.set(thread, []);
    lanes.get(thread).push(mark);
    return mark;
  };
  const running = new Map();
  for (const event of [...run.events].sort((a, b) => a.micros - b.micros)) {
    const [, activity, edge] = event.name.match(/^(.*) (started|finished)$/s) ?? [];
    const key = JSON.stringify([event.thread, activity]);
    if (edge === "started") {
      running.set(key, add(event.thread, { name: activity, from: event.micros, bar: true }));
    } else if (edge === "finished" && running.has(key)) {
      running.get(key).to = event.micros;
      running.delete(key);
    } else {
      add(event.thread, { name: event.name + (event.detail ? ": " + event.detail : ""), from: event.micros });
    }
  }
  const drawn = new Set([...lanes].filter(([, marks]) => marks.some((mark) => mark.bar)).map(([thread]) => thread));
  for (const hook of run.hooks.filter((each) => each.startMicros != null && !drawn.has(each.thread))) {
    const to = hook.micros == null ? undefined : hook.startMicros + hook.micros;
    add(hook.thread, { name: hook.type.split(".").pop() + (hook.thrown ? ", threw" : ""), from: hook.startMicros, to, bar: true });
  }
  return [...lanes];
}

// Hooks take microseconds and a JVM milliseconds, so by default each gap is drawn by its logarithm.
function positionsOf(times, toScale) {
  const offsets = [0];
  for (let i = 1; i < times.length; i++) {
    const gap = times[i] - times[i - 1];
    offsets.push(offsets[i - 1] + (toScale ? gap : 0.4 + Math.log1p(gap / 100)));
  }
  const span = offsets.at(-1);
  return new Map(times.map((time, i) => [time, PLOT.left + (span ? offsets[i] / span : 1) * (PLOT.right - PLOT.left)]));
}

// Puts each mark on the first track where its label is clear of the others. On a full lane it goes unlabelled.
function drawLane(marks, x, end, top) {
  const tracks = [];
  const shapes = marks.map((mark) => {
    const unfinished = mark.bar && mark.to === undefined;
    const from = x.get(mark.from);
    const to = mark.bar ? Math.max(from + 2, x.get(mark.to ?? end)) : from;
    const suffix = mark.bar ? ", " + (unfinished ? "never finished" : millis(mark.to - mark.from)) : "";
    const label = shorten(mark.name, 40) + suffix;
    const width = label.length * PLOT.letter;
    let labelAt = to - from > width + 10 ? from + 6 : to + 8;
    if (labelAt + width > PLOT.right) labelAt = Math.max(PLOT.left, from - 8 - width);
    const extent = [Math.min(from - 5, labelAt), Math.max(to + 5, labelAt + width)];
    let track = tracks.findIndex((taken) => taken <= extent[0]);
    if (track < 0 && tracks.length < PLOT.tracks) track = tracks.length;
    if (track >= 0) tracks[track] = extent[1];
    const y = top + 3 + (track < 0 ? PLOT.tracks : track) * PLOT.track + PLOT.track / 2;
    if (track < 0) tracks[PLOT.tracks] = Infinity;
    return svg("g", {},
      svg("title", {}, `${mark.name}${suffix}, at ${millis(mark.from)}`),
      mark.bar
        ? svg("rect", { class: unfinished ? "activity unfinished" : "activity", x: from, y: y - 9, width: to - from, height: 18, rx: 4 })
        : svg("circle", { class: "moment", cx: from, cy: y, r: 4 }),
      track >= 0 && svg("text", { x: labelAt, y: y + 4 }, label));
  });
  return { shapes, height: tracks.length * PLOT.track + 6 };
}

function drawRun(run, lanes, toScale) {
  const moments = lanes.flatMap(([, marks]) => marks.flatMap((mark) => [mark.from, mark.to ?? mark.from]));
  const trigger = run.events.find((event) => event.name === "trigger")?.micros;
  const times = [...new Set([...moments, trigger ?? run.micros, run.micros])].sort((a, b) => a - b);
  const end = times.at(-1);
  const x = positionsOf(times, toScale);
  const back = [];
  const front = [];
  let y = PLOT.top;
  lanes.forEach(([thread, marks], i) => {
    const lane = drawLane(marks, x, end, y);
    if (i % 2 === 0) back.push(svg("rect", { class: "lane", x: 0, y, width: PLOT.width, height: lane.height }));
    front.push(svg("text", { class: "thread", x: 10, y: y + 18 }, svg("title", {}, thread), shorten(thread, 20)), lane.shapes);
    y += lane.height;
  });
  const upright = (kind, at) => svg("line", { class: kind, x1: at, x2: at, y1: PLOT.top - 4, y2: y + 3 });
  let lastTick = -Infinity;
  for (const [time, at] of x) {
    if (time !== end && (at - lastTick < 70 || PLOT.right - at < 70)) continue;
    lastTick = at;
    back.push(upright("grid", at), svg("text", { class: "tick", x: at, y: y + 16, "text-anchor": "middle" }, millis(time)));
  }
  const ending = run.status == null ? "hung, so killed" : `end: status ${run.status}`;
  back.push(upright("end", PLOT.right), svg("text", { class: "end", x: PLOT.width - 8, y: 16, "text-anchor": "end" }, ending));
  if (trigger !== undefined) {
    const at = x.get(trigger);
    back.push(upright("trigger", at), svg("text", { class: "trigger", x: Math.min(at, PLOT.right - 125), y: 16, "text-anchor": "middle" }, "trigger"));
  }
  return svg("svg", { viewBox: `0 0 ${PLOT.width} ${y + 24}`, role: "img", "aria-label": "Timeline. The events below tell the same." }, back, front);
}

function timeline(run, passed) {
  const lanes = lanesOf(run);
  if (lanes.length === 0) return null;
  const shown = lanes.slice(0, PLOT.lanes);
  const toScale = html("input", { type: "checkbox" });
  const leftOut = lanes.length > shown.length ? ` ${lanes.length - shown.length} more threads are only in the list of events.` : "";
  const figure = html("figure", { class: passed ? "timeline" : "timeline FAIL" }, drawRun(run, shown, false),
    html("figcaption", { class: "spread" },
      html("span", {}, "Time since launch. Unless drawn to scale, long gaps are shortened." + leftOut),
      html("label", {}, toScale, " To scale")));
  toScale.addEventListener("change", () => figure.firstChild.replaceWith(drawRun(run, shown, toScale.checked)));
  return figure;
}
