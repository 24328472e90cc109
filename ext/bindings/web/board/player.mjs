// The clock: plays the minutes in a loop, pauses and scrubs.
import { find, reducedMotion } from "../dom.mjs";
import { clockOf } from "../words.mjs";

/** @import { History } from "../model/history.mjs" */
/** @import { Solver } from "../model/solver.mjs" */

const STEPS_A_SECOND = 3.5;
const LONGEST_FILM_SECONDS = 20;
/** How long the last minute stays before the film starts over. */
const REST_SECONDS = 1.5;

/**
 * @param {History} history
 * @param {Solver} solver
 * @param {(minute: number) => void} onMinute
 */
export function setUpPlayer(history, solver, onMinute) {
  const button = find("button", "play");
  const slider = find("input", "minute");
  const clock = find("label", "clock");
  let [minute, request] = [0, 0];

  const lastMinute = () => solver.solution?.lastMinute ?? 0;

  function show() {
    const shown = Math.min(minute, lastMinute());
    slider.max = String(lastMinute());
    slider.value = String(Math.floor(shown));
    const { rule } = history.drawing;
    const { number, span } = clockOf(rule);
    clock.textContent = rule.unit
      ? `${number(Math.floor(shown))} of ${span(lastMinute())}`
      : `Minute ${number(Math.floor(shown))} of ${number(lastMinute())}`;
    onMinute(reducedMotion.matches ? Math.floor(shown) : shown);
  }

  /** @param {number} before  When the last frame was. */
  function playFrom(before) {
    request = requestAnimationFrame((now) => {
      const usual = STEPS_A_SECOND * history.drawing.rule.person_period;
      const pace = Math.max(usual, lastMinute() / LONGEST_FILM_SECONDS);
      // A hidden tab gets no frames, and should not leap ahead when it is back.
      minute += pace * Math.max(0, Math.min((now - before) / 1000, 0.25));
      if (!solver.solution || minute > lastMinute() + pace * REST_SECONDS) minute = 0;
      if (solver.solution) show();
      playFrom(now);
    });
  }

  /**
   * @param {boolean} isPlaying
   * @param {number} from
   */
  function set(isPlaying, from) {
    cancelAnimationFrame(request);
    [minute, request] = [from, 0];
    button.textContent = isPlaying ? "Pause" : "Play";
    show();
    if (isPlaying) playFrom(performance.now());
  }

  button.onclick = () => {
    const now = slider.valueAsNumber;
    set(!request, !request && now === lastMinute() ? 0 : now);
  };
  slider.oninput = () => set(false, slider.valueAsNumber);
  solver.addEventListener("change", show);
  reducedMotion.addEventListener("change", () => set(false, slider.valueAsNumber));

  return {
    /** From minute 0, unless the visitor wants no motion. */
    start: () => set(!reducedMotion.matches, 0),
    /** At minute 0, where nothing hides the drawing. */
    rewind: () => set(false, 0),
  };
}
