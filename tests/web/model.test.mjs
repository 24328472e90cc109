// The page's parts that need no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Sheet } from "../../ext/bindings/web/board/sheet.mjs";
import { readMap } from "../../ext/bindings/web/engine/maps.mjs";
import { optionsFor, queuesSql } from "../../ext/bindings/web/engine/script.mjs";
import { solve } from "../../ext/bindings/web/engine/solve.mjs";
import { drawingOf, firstPerson, resize } from "../../ext/bindings/web/model/drawing.mjs";
import { CLASSIC, inWholeMinutes } from "../../ext/bindings/web/model/rule.mjs";
import { SAMPLES } from "../../ext/bindings/web/model/samples.mjs";
import { follow, lengthAt, placeAt } from "../../ext/bindings/web/model/track.mjs";
import { openWasm } from "./shells.mjs";

const db = await openWasm();

test("people are played where fire_draw has them, under any rule", () => {
  let minutesChecked = 0;
  for (const [seed, level] of db.all(`SELECT * FROM fire_mazes(90, '{"fires":0, "exits":1}')`)) {
    const tiles = seed % 3 ? "..m~.w.m." : ".H.>.m.a.H.v.";
    const map = level.replace(/\./g, (_, at) => tiles[(at * seed) % tiles.length]);
    const diagonals = seed % 2 ? { moves: 8, diagonal_cost: 1.5, person_period: 2 } : {};
    const rule = { ...CLASSIC, ...diagonals, mud: 1 + (seed % 4) };
    const { tracks, verdict } = solve(db, drawingOf(map, rule, seed % 3 ? 1 : 2));
    const [minutes] = verdict.curve.minutes;
    assert.equal(tracks[0].out, minutes ?? Infinity);
    for (let minute = 0; minute <= (minutes ?? 3); minute++, minutesChecked++) {
      const [[drawn]] = db.all(`SELECT fire_draw(map, ${minute}, options) FROM drawing`);
      const { from = -1, part = 0 } = placeAt(tracks[0], minute) ?? {};
      const expected = [drawn.replaceAll("\n", "").indexOf("J"), 0];
      assert.deepEqual([from, part], expected, `seed ${seed}, minute ${minute}`);
    }
  }
  assert(minutesChecked > 500);
});

test("a route's text is followed to the same stops as fire_paths gives", () => {
  const routes = [];
  for (const [seed, level] of db.all(`SELECT * FROM fire_mazes(90, '{"fires":0, "exits":1}')`)) {
    // The second floor starts at character 136, so stairs meet.
    const tiles = seed % 3 ? ".H.m.G...Hk.K..." : ".H.m.G.a.Hk.Ka..";
    const map = level.replace(/\./g, (_, at) => tiles[((at % 136) * seed) % 16]);
    const diagonals = seed % 2 ? { moves: 8, diagonal_cost: 1.5, person_period: 2 } : {};
    const drawing = drawingOf(map, { ...CLASSIC, ...diagonals, delay: seed % 3, open: 6 }, 2);
    const { tracks, verdict } = solve(db, drawing);
    if (verdict.route === undefined) continue;
    assert.deepEqual(follow(drawing, firstPerson(drawing), verdict.route, seed % 3), tracks[0]);
    routes.push(verdict.route);
  }
  for (const move of "URDL9317+-([") assert(routes.join("").includes(move), move);
});

test("a near miss is too late on its tight cell by just its margin", () => {
  let misses = 0;
  for (const [seed, level] of db.all(`SELECT * FROM fire_mazes(150, '{"fires":2, "exits":1}')`)) {
    const map = level.replace(/\./g, (_, at) => "..m.G..k.K.C."[(at * seed) % 13]);
    const rule = { ...CLASSIC, delay: seed % 3, open: 3, close: 9 };
    const { why, cells } = solve(db, drawingOf(map.replace(".", "R"), rule));
    if (!(why?.margin < 0)) continue;
    const { track, stop, margin, fire } = why;
    const end = fire ? cells.fireTime[track.cells[stop]] : rule.close;
    assert.equal((track.arrivals[stop + 1] ?? track.out) + margin, end, `seed ${seed}`);
    misses++;
  }
  assert(misses > 30, `${misses} near misses`);
});

test("the queues hold everyone's waits, though only some of a crowd are played", () => {
  const [[map]] = db.all(`SELECT map FROM fire_mazes(1,
    '{"kind":"dungeon", "rows":40, "cols":40, "people":300, "fires":0, "exits":3}')`);
  const { tracks, queues, lastMinute } = solve(db, drawingOf(map, { ...CLASSIC, exit_headway: 2 }));
  let waited = 0;
  for (let minute = 0; minute <= lastMinute; minute++)
    for (const queue of queues) waited += lengthAt(queue, minute);
  assert.equal(tracks.length, 200);
  assert(waited > 1000);
  assert.deepEqual(db.all("SELECT sum(waited) FROM drawing, fire_evacuate(map, options)"), [
    [waited],
  ]);
});

test("a crowd's plan is made once, and agrees with the SQL that the page shows", (t) => {
  const [[map]] = db.all(`SELECT map FROM fire_mazes(1,
    '{"kind":"dungeon", "rows":40, "cols":40, "people":300, "fires":1, "exits":3}')`);
  const { mock } = t.mock.method(db, "statements");
  const { curve, queuing } = solve(db, drawingOf(map, { ...CLASSIC, exit_headway: 2 })).verdict;
  const plans = mock.calls.filter((call) => /fire_evacuate|fire_paths/.test(call.arguments[0]));
  assert.equal(plans.length, 1);

  const [[never], ...rows] = db.all(queuesSql(300));
  assert(never === null && rows.some(([, people]) => people > 1));
  assert.deepEqual(
    curve.minutes.map((minute, at) => [minute, curve.totals[at] - (curve.totals[at - 1] ?? 0)]),
    rows.map(([minute, people]) => [minute, people]),
  );
  assert.equal(queuing.longestWait, Math.max(...rows.map(([, , waited]) => waited)));
});

test("the people who are played come from all over the map", () => {
  const map = Array(200).fill("J".repeat(20)).join("\n");
  const starts = solve(db, drawingOf(map, CLASSIC)).tracks.map(({ cells }) => cells[0]);
  assert.equal(new Set(starts).size, 200);
  for (const isTop of [true, false])
    for (const isLeft of [true, false]) {
      const { length } = starts.filter((at) => at < 2000 === isTop && at % 20 < 10 === isLeft);
      assert(length > 30 && length < 70, `a quarter of the map has ${length}`);
    }
});

test("the board marks a tightest cell just where fire_svg does", () => {
  for (const [map, isMarked] of [
    ["F.J.E#.", true],
    ["F.J.E#D", false],
  ]) {
    const { why } = solve(db, drawingOf(map, CLASSIC));
    const [[svg]] = db.all("SELECT fire_svg(map, NULL, options) FROM drawing");
    assert.deepEqual([Boolean(why), svg.includes("to spare")], [isMarked, isMarked]);
  }
});

test("finer minutes keep the race the same at doors, exits and shutters too", () => {
  const rule = { ...CLASSIC, moves: 8, diagonal_cost: 1.5, close: 3, exit_headway: 5 };
  const minutes = (map, it) => solve(db, drawingOf(map, it)).verdict.curve.minutes;
  for (const map of ["JJ.C.E", "JJJD..E", "JJJE", "J.GE"]) {
    const straight = minutes(map, { ...rule, moves: 4 });
    assert(straight.length > 0);
    assert.deepEqual(
      minutes(map, inWholeMinutes(rule)),
      straight.map((minute) => 2 * minute),
    );
  }
  assert.equal(inWholeMinutes({ ...rule, headway: 600_000 }), undefined);
});

const read = (source, options) => {
  const { map, rule, floors } = readMap(db, source, { options, legend: "" });
  return drawingOf(map, rule, floors);
};

test("a map that is opened with options has the same answers on the board", () => {
  const answers = (map, options) =>
    db.all("SELECT * FROM fire_explain(:map, :options), fire_evacuate(:map, :options)", {
      map,
      options,
    });
  for (const [source, options, map] of [
    ["Jb#bx#xE", '{"exit":"E","tiles":{"x":{"link":"x"},"b":{"link":"b"}}}', "Jb#ba#aE"],
    ["Jx#xa#aE", '{"exit":"E","tiles":{"x":{"link":"x"},"a":{"link":"a"}}}', "Ja#ab#bE"],
    ["E>J<E", '{"exit":"E","tiles":{">":{"leave":"R"},"<":{"leave":"U"}}}', "E>J^E"],
    ["J.DCE", '{"exit":"E","tiles":{"D":{"close":10},"C":{"headway":7}}}', "J.CDE"],
    ["@@X", '{"person":"@","exit":"X","tiles":{"X":{"headway":3}}}', "JJE"],
    ["Fs/Js", '{"floors":2,"person_period":2,"tiles":{"s":{"stairs":true}}}', "FH/JH"],
    [
      "xJXyYE",
      '{"exit":"E","tiles":{"Y":{"needs":"y"},"X":{"needs":"x"},"x":{},"y":{}}}',
      "kJKqQE",
    ],
    [
      "c@oE",
      '{"exit":"E","person":"@","tiles":{"@":{"delay":2},"c":{"collect":true},"o":{"open":9}}}',
      "RJGE",
    ],
    ["JxxE", '{"exit":"E","budget":2,"tiles":{"x":{"toll":1,"burn":"never"}}}', "J%%E"],
  ]) {
    const drawing = read(source, options);
    assert.equal(drawing.map, map.replace("/", "\n"));
    assert.deepEqual(answers(drawing.map, optionsFor(drawing)), answers(source, options));
  }
  for (const { map, floors, rule } of SAMPLES) {
    const drawing = drawingOf(map, { ...CLASSIC, ...rule }, floors);
    assert.deepEqual(read(map, optionsFor(drawing)), drawing);
  }
});

test("options that the board cannot hold are refused", () => {
  for (const options of [
    '{"tiles":{"x":{"link":"y"},"y":{}}}',
    '{"tiles":{"x":{"link":"a"},"a":{"link":"a"}}}',
    '{"tiles":{"x":{"leave":"UR"}}}',
    '{"tiles":{"x":{"stairs":true,"close":5}}}',
    '{"tiles":{"x":{"headway":2},"y":{"headway":3}}}',
    '{"tiles":{"x":{"ignite":5}}}',
    '{"tiles":{"x":{"needs":"yz"},"y":{},"z":{}}}',
    '{"person":"JK","tiles":{"K":{"delay":3}}}',
    '{"tiles":{".":{"headway":2}}}',
    '{"floors":1,"tiles":{"J":{"stairs":true}}}',
    '{"person_period":2,"tiles":{"x":{"walk":3}}}',
    '{"wall":"~","tiles":{"~":{"burn":"never"}}}',
    '{"person":"Jm","tiles":{"m":{"walk":3}}}',
    '{"exit":"a","tiles":{"a":{"link":"a"}}}',
    '{"exit":"EX","tiles":{"E":{"headway":2}}}',
  ])
    assert.throws(() => read("J.", options), /The board has no tile like/, options);
  assert.throws(() => read("J.", '{"exit":"E"}'), /mark exits, but the map has none/);
});

test("each floor is resized by itself", () => {
  const drawing = drawingOf("J#\nF.\nEm\n~w", CLASSIC, 2);
  assert.equal(resize(drawing, { rows: 3, cols: 1, floors: 2 }).map, "J\nF\n.\nE\n~\n.");
  assert.equal(resize(drawing, { rows: 1, cols: 2, floors: 3 }).map, "J#\nEm\n..");
  assert.equal(resize(drawing, { rows: 4, cols: 2, floors: 1 }).map, drawing.map);
  assert.throws(() => resize(drawing, { rows: 501, cols: 2, floors: 2 }), /1002 × 2 with all/);
});

test("every cell has one spot on the sheet, however the floors are arranged", () => {
  for (const floors of [1, 2, 3, 5, 7, 40])
    for (const [rows, cols] of [
      [1, 1],
      [3, 20],
      [20, 3],
    ]) {
      const sheet = new Sheet({ rows: rows * floors, cols, floors });
      let found = 0;
      for (let row = -2; row < sheet.rows + 2; row++)
        for (let col = -2; col < sheet.cols + 2; col++) {
          const cell = sheet.cellOn({ row, col });
          if (cell) assert.deepEqual(sheet.spotOf(cell), { row, col });
          if (cell) found++;
        }
      assert.equal(found, rows * cols * floors);
    }
});
