package aoc.internal.core.host;

import aoc.api.Progress;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar that appears only once work has lasted a moment, so quick runs never load it. */
final class ProgressLine implements Progress {
  private static final int DELAY_MILLIS = 500;
  private static final int REDRAW_MILLIS = 150;
  private static final int WIDTH = 79;

  private final String task;
  private final boolean showsClock;
  private final StatusLine line;
  private final long start = System.nanoTime();
  private volatile long done;
  private volatile long total;
  private volatile String status = "";
  private boolean closed;

  private ProgressLine(String task, boolean showsClock, StatusLine line) {
    this.showsClock = showsClock;
    this.task = task;
    this.line = line;
  }

  static Progress start(String task, boolean showsClock, StatusLine line) {
    ProgressLine progress = new ProgressLine(task, showsClock, line);
    Thread painter = new Thread(progress::paintUntilClosed, "progress");
    painter.setDaemon(true);
    painter.start();
    return progress;
  }

  @Override
  public void update(long done, long total) {
    this.done = done;
    this.total = total;
  }

  @Override
  public void status(String text) {
    status = text;
  }

  @Override
  public synchronized void close() {
    closed = true;
    line.clear();
  }

  private synchronized boolean isOpen() {
    return !closed;
  }

  private void paintUntilClosed() {
    try {
      Thread.sleep(DELAY_MILLIS);
      if (!isOpen()) {
        return;
      }
      try (ProgressBar bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setStyle(ProgressBarStyle.ASCII)
              .hideEta()
              .continuousUpdate()
              .setUpdateIntervalMillis(REDRAW_MILLIS)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build()) {
        while (isOpen()) {
          bar.maxHint(Math.max(1, total)).stepTo(Math.min(done, total)).setExtraMessage(status);
          Thread.sleep(REDRAW_MILLIS);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Without a total there is no fraction to draw, so the clock shows that work goes on. */
  private synchronized void draw(String bar) {
    if (!closed) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
      String count = task + (done > 0 ? " " + done : "");
      String clock = showsClock ? " (" + seconds + " s) " : " ";
      String text = total > 0 ? bar : (count + clock + status).strip();
      line.show(text.substring(0, Math.min(text.length(), WIDTH)));
    }
  }
}
