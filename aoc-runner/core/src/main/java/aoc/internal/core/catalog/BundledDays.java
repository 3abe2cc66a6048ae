package aoc.internal.core.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.PuzzleId;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds the bundled days and generators by their names, such as {@code year2021.Day05}.
 * ServiceLoader would load all of their classes just to list them, which takes longer than most
 * runs.
 */
final class BundledDays {
  private BundledDays() {}

  static <T> List<Class<? extends T>> in(Scope scope, Class<T> service) {
    ClassLoader loader = ServiceLists.BUNDLED;
    List<Class<? extends T>> days = new ArrayList<>();
    try {
      for (URL list :
          Collections.list(loader.getResources("META-INF/services/" + service.getName()))) {
        try (InputStream in = list.openStream()) {
          for (String name : new String(in.readAllBytes(), UTF_8).lines().toList()) {
            if (scope.contains(puzzleOf(name))) {
              days.add(Class.forName(name, false, loader).asSubclass(service));
            }
          }
        }
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("the installation is damaged", e);
    }
    return days;
  }

  private static PuzzleId puzzleOf(String className) {
    int at = className.lastIndexOf(".Day");
    return new PuzzleId(
        Integer.parseInt(className, at - 4, at, 10),
        Integer.parseInt(className, at + 4, at + 6, 10));
  }
}
