package aoc.internal.day17.cost;

import aoc.api.Progress;

/** Turns the steps within each cycle into one progress count, cheaply enough for an inner loop. */
public final class Pace {
  private static final long TICKS_PER_CYCLE = 1000;

  private final Progress progress;
  private final int cycles;
  private int cycle;
  private long steps = 1;
  private long done;
  private long nextReport;

  public Pace(Progress progress, int cycles) {
    this.progress = progress;
    this.cycles = cycles;
  }

  /** Begins the next cycle, which will take about this many steps. */
  public void beginCycle(long steps) {
    this.steps = Math.max(1, steps);
    cycle++;
    done = 0;
    progress.status("cycle " + cycle + " of " + cycles);
    report();
  }

  /** Counts one step of this cycle. */
  public void step() {
    if (++done >= nextReport) {
      report();
    }
  }

  void advance(long moreSteps) {
    done += moreSteps;
    report();
  }

  /** Reports even if nothing has changed, which lets a time limit interrupt a long step. */
  public void report() {
    nextReport = done + steps / TICKS_PER_CYCLE;
    long ticks = Math.min(done, steps) * TICKS_PER_CYCLE / steps;
    progress.update(Math.max(0, cycle - 1) * TICKS_PER_CYCLE + ticks, cycles * TICKS_PER_CYCLE);
  }
}
