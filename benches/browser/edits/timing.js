const SLOWDOWN = 4;
const RUNS = 11;
/** Before each edit, so that it finds the last one's workers and animations at rest. */
const PAUSE = 600;

/**
 * Runs in the page. Types, chooses, scrolls, presses a key or else clicks, and gives the
 * milliseconds to the end of the first frame in which the watched part differs.
 */
export async function timeEdit(control, { type, choose, scroll, key, watch }) {
  const state = () => Array.from(document.querySelectorAll(watch), (part) => part.value ?? part.textContent).join();
  const send = (event) => control.dispatchEvent(new Event(event, { bubbles: true }));
  const [before, start] = [state(), performance.now()];
  if (type !== undefined) {
    control.value = type;
    send("input");
  } else if (choose !== undefined) {
    control.selectedIndex = choose;
    send("change");
  } else if (scroll !== undefined) control.scrollTop = scroll;
  else if (key) control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  else control.click();
  do {
    await new Promise(requestAnimationFrame);
    if (performance.now() - start > 10_000) throw new Error(`${watch} did not change`);
  } while (state() === before);
  // The first task after the frame: a timer or a message could wait behind the page's own.
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - start;
}

/** The times of several edits on a slowed CPU. `prepare(run)` gives the control and what `timeEdit` is to do with it. */
export async function measure(page, prepare) {
  const devTools = await page.context().newCDPSession(page);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const [control, edit] = await prepare(run);
    await control.scrollIntoViewIfNeeded();
    await page.waitForTimeout(PAUSE);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    times.push(await control.evaluate(timeEdit, edit));
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  return times;
}
