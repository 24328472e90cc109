// Joins the parts. Edits go to the history, the solver follows it, and the rest show those two.
//
//   engine/   The workers: the module, its wrapper, and the SQL that they run.
//   model/    The drawing, its rule, its history and its saved form, with no DOM.
//   board/    The canvas: drawing, painting, zooming and playing.
//   panels/   The other controls, a module for each.
//   storage/  What the browser keeps between visits.
import { Board } from "./board/board.mjs";
import { setUpPainting } from "./board/painting.mjs";
import { setUpPlayer } from "./board/player.mjs";
import { setUpUndo } from "./board/undo.mjs";
import { setUpZooming } from "./board/zooming.mjs";
import { find } from "./dom.mjs";
import { Engine } from "./engine/engine.mjs";
import { bare, drawingOf } from "./model/drawing.mjs";
import { History } from "./model/history.mjs";
import { CLASSIC } from "./model/rule.mjs";
import { SAMPLES } from "./model/samples.mjs";
import { fromLink } from "./model/saved.mjs";
import { Solver } from "./model/solver.mjs";
import { attempt, tell } from "./notice.mjs";
import { setUpBehind } from "./panels/behind.mjs";
import { setUpCases } from "./panels/cases.mjs";
import { setUpChart } from "./panels/chart.mjs";
import { setUpConsole } from "./panels/console.mjs";
import { Editor } from "./panels/editor.mjs";
import { setUpLegend } from "./panels/legend.mjs";
import { setUpLevels, setUpSamples } from "./panels/levels.mjs";
import { setUpOpening } from "./panels/opening.mjs";
import { setUpReadout } from "./panels/readout.mjs";
import { setUpRecent } from "./panels/recent.mjs";
import { setUpRule } from "./panels/rule.mjs";
import { setUpSaving } from "./panels/saving.mjs";
import { setUpVerdict } from "./panels/verdict.mjs";
import { recall, setUpKeeping } from "./storage/keeping.mjs";

/** @import { Drawing } from "./model/drawing.mjs" */

const recalled = recall();
const engine = new Engine();
const history = new History(recalled.drawing ?? drawingOf(SAMPLES[0].map, CLASSIC));
const solver = new Solver(history);
const board = new Board(history, solver);
const chartAt = setUpChart(history, solver);
const player = setUpPlayer(history, solver, (minute) => {
  board.show({ minute });
  chartAt(minute);
});
const editor = new Editor();

/**
 * Puts another map on the board, as a step that can be undone.
 * @param {Drawing} drawing
 */
function load(drawing) {
  history.open(drawing);
  board.zoomBy(0);
  player.start();
  find("div", "frame").scrollIntoView({ block: "nearest" });
  if (drawing.floors === 1 && !drawing.fault && drawing.map.includes("H"))
    tell(
      "This map has stairs but one floor. To divide it, set Rows and Floors, and press Resize.",
      true,
    );
}

/** @type {(source: string, options: string) => Promise<void>} */
async function loadWithOptions(source, options) {
  const { map, rule, floors } = await engine.ask("readMap", source, { options, legend: "" });
  tell("The row’s options have set the rule too.");
  load(drawingOf(map, rule ?? CLASSIC, floors));
}

/** @param {string} source */
async function loadUnderBoardsRule(source) {
  const drawing = await engine.ask("readLike", source, bare(history.drawing));
  const kept = drawing.floors > 1 ? "rule and floors" : "rule";
  tell(`The board keeps its own ${kept}. To use the row’s, select one column named options.`);
  load(drawing);
}

async function followLink() {
  const link = location.hash.slice(1);
  if (!link) return;
  // Or a reload would bring the link's map back over later edits.
  window.history.replaceState(null, "", location.href.split("#")[0]);
  const { drawing, sql } = await fromLink(link).catch(() => {
    throw new Error("This link is damaged or cut short, so its map cannot be opened.");
  });
  load(drawing);
  if (!sql) return;
  offerQuery(sql, "This query came with the link, and has not been run.");
  tell("The link also has a query. It is below, for you to read and run.");
}

setUpVerdict(history, solver);
const onPoint = setUpReadout(history, solver);
setUpZooming(board, setUpPainting(history, board, { onPoint, rewind: player.rewind }));
setUpUndo(history);
setUpLegend(history, solver, board);
setUpLevels(engine, history, load);
setUpRule(history);
setUpOpening(engine, history, load, setUpCases(engine, history, solver, load));
setUpRecent(load);
setUpBehind(history);
const offerQuery = setUpConsole(history, editor, (map, options) =>
  attempt(() => (options ? loadWithOptions(map, options) : loadUnderBoardsRule(map))),
);
if (recalled.sql) editor.fill(recalled.sql);
setUpSaving(history, editor);
setUpKeeping(history, editor);

player.start();
attempt(() => Promise.all([followLink(), setUpSamples(engine, history, load)]));
addEventListener("hashchange", () => attempt(followLink));
