package aoc.internal.core.worker;

import java.lang.management.ManagementFactory;
import java.util.List;

/** The options that a second JVM needs in order to behave like this one. */
public final class JvmOptions {
  private JvmOptions() {}

  /** Heap, collector, archive and properties; not agents, whose ports are taken. */
  public static List<String> inherited() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(
            option ->
                !option.startsWith("-agent")
                    && !option.startsWith("-javaagent")
                    && !option.startsWith("-Xrunjdwp"))
        .filter(
            option ->
                !option.startsWith("-XX:DumpLoadedClassList")
                    && !option.startsWith("-XX:ArchiveClassesAtExit"))
        .toList();
  }
}
