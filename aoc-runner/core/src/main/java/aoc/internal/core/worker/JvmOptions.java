package aoc.internal.core.worker;

import aoc.internal.core.catalog.Assertions;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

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

  /**
   * The collector that starts soonest, for a JVM that takes none of our options. It is left out if
   * that JVM will find options in the environment, since Java refuses to be given two collectors.
   */
  public static List<String> quickCollector() {
    return Stream.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
            .allMatch(name -> System.getenv().getOrDefault(name, "").isBlank())
        ? List.of("-XX:+UseSerialGC")
        : List.of();
  }

  /** Heap, collector, archive and properties; not agents, whose ports are taken. */
  public static List<String> inherited() {
    return Stream.concat(
            ManagementFactory.getRuntimeMXBean().getInputArguments().stream(),
            Stream.of(Assertions.asOption()))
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
