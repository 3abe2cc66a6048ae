package aoc.internal.core.worker;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The options that a second JVM needs in order to behave like this one. */
public final class JvmOptions {
  private JvmOptions() {}

  /** A command that starts this Java with the same options and class path. It may be added to. */
  public static List<String> command() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(inherited());
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    return command;
  }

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
