package aoc.tests;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the explorer's seed should be after any edits, undos and Backs, kept in plain lists. */
final class HistoryModel {
  static final int WIDTH = 4;

  private record Cell(int x, int y) {}

  /** The cells include those below the height. The serial number tells equal seeds apart. */
  private record Step(int serial, int height, Set<Cell> cells) {}

  /** Every line of steps from the start, the one shown last coming first. */
  private final List<List<Step>> lines = new ArrayList<>();

  private final List<Step> browser = new ArrayList<>();
  private int entry;

  HistoryModel(int height) {
    browser.add(new Step(0, height, Set.of()));
    lines.add(List.copyOf(browser));
  }

  int height() {
    return present().height();
  }

  String seed() {
    return IntStream.range(0, height()).mapToObj(this::row).collect(Collectors.joining("-"));
  }

  void flip(int x, int y) {
    Set<Cell> cells = new HashSet<>(present().cells());
    if (!cells.remove(new Cell(x, y))) {
      cells.add(new Cell(x, y));
    }
    edit(height(), cells);
  }

  void resize(int height) {
    edit(height, present().cells());
  }

  void clear() {
    edit(height(), Set.of());
  }

  /** Undo is -1, and Redo is 1. */
  void walk(int steps) {
    List<Step> line = lines.get(0);
    int index = line.indexOf(present()) + steps;
    if (index >= 0 && index < line.size()) {
      push(line.get(index));
    }
  }

  void changeView() {
    push(present());
  }

  /** Back is -1, and Forward is 1. False if the browser has no such entry. */
  boolean travel(int entries) {
    if (entry + entries < 0 || entry + entries >= browser.size()) {
      return false;
    }
    entry += entries;
    lines.add(0, lines.stream().filter(line -> line.contains(present())).findFirst().orElseThrow());
    return true;
  }

  private Step present() {
    return browser.get(entry);
  }

  private String row(int y) {
    return IntStream.range(0, WIDTH)
        .mapToObj(x -> present().cells().contains(new Cell(x, y)) ? "o" : ".")
        .collect(Collectors.joining());
  }

  private void edit(int height, Set<Cell> cells) {
    if (height != height() || !cells.equals(present().cells())) {
      Step step = new Step(lines.size(), height, cells);
      List<Step> line =
          new ArrayList<>(lines.get(0).subList(0, lines.get(0).indexOf(present()) + 1));
      line.add(step);
      lines.add(0, line);
      push(step);
    }
  }

  private void push(Step step) {
    browser.subList(++entry, browser.size()).clear();
    browser.add(step);
  }
}
